import type { Side } from "../../../../../reference/penguins/board.js";
import { moveBetween } from "../../../../../reference/penguins/moves.js";
import type { Reply } from "../../../../run/program.js";
import type { MoveHistory } from "../../referee/move-history.js";
import { printedIn, type Session } from "../session.js";
import { type Marks, sideDrawn } from "../../output/marks.js";
import { answerInPassing, asksForTile } from "../../output/questions.js";
import type { BoardReader, Screen } from "../../output/read-boards.js";
import { promptOf } from "../../output/screen.js";
import type { MoveForm } from "./move-form.js";

/** How to bring one program to its first move, and how to read it. */
export interface Opening {
  /** What to type before the game. */
  answers: string[];
  /** The prompts that those answer. */
  questions: string[];
  /** How it asks for a move. */
  prompt: string;
  /** All that it says before the first move. */
  prose: string[];
  reader: BoardReader;
}

export interface Dialect extends Opening {
  form: MoveForm;
}

/** A program whose dialect is known, ready to be played. */
export interface Opponent {
  session: Session;
  dialect: Dialect;
  history: MoveHistory;
}

/** All that followed a move, up to the next real question. */
export interface Response extends Screen {
  reply: Reply;
  prompt: string;
  /** Whether it answered before the whole move was typed. */
  isCutShort: boolean;
}

const mostPauses = 100;

/** Whether the player picks a starting tile. Some ask for it in the words that they use for a move. */
export function asksForStart({ questions, prompt }: Opening): boolean {
  return questions.some((question) => asksForTile(question) || question === prompt);
}

/** Types a move, stopping short if one of its parts is refused, and then waves any pauses through. */
export async function typeMove(
  session: Session,
  opening: Opening,
  lines: readonly string[],
): Promise<Response> {
  const from = session.log.length;
  const asked = promptOf(printedIn(session, from - 1));
  const [first = "", ...rest] = lines;
  let reply = await session.type(first);
  for (const line of rest) {
    const isAskedAgain = promptOf(reply.stdout) === asked && /\p{L}/u.test(asked);
    if (reply.kind !== "waiting" || isAskedAgain) break;
    reply = await session.type(line);
  }
  const isCutShort = session.log.length - from < lines.length;

  for (let pauses = 0; reply.kind === "waiting" && pauses < mostPauses; pauses++) {
    const prompt = promptOf(reply.stdout);
    const answer = prompt === opening.prompt ? undefined : answerInPassing(prompt);
    if (answer === undefined) break;
    reply = await session.type(answer);
  }
  const { boards, prose } = opening.reader.read(printedIn(session, from));
  const settled = boards.filter((_, at) => !isInPassing(boards, at, opening.reader.marks));
  return { boards: settled, prose, reply, prompt: promptOf(reply.stdout), isCutShort };
}

/** A frame of an animation: a penguin on its way stands on a tile that the next board shows again. */
function isInPassing(boards: readonly string[][], at: number, marks: Marks): boolean {
  const place = (side: Side, board: number): number =>
    boards[board]?.findIndex((symbol) => sideDrawn(symbol, marks) === side) ?? -1;
  const isShownAgain = (side: Side): boolean => Number(boards[at + 1]?.[place(side, at)]) > 0;
  if (isShownAgain("player")) return true;
  // The AI may move many times in a row, so its frames must also be steps along one line.
  const [before = -1, now = -1, next = -1] = isShownAgain("ai")
    ? [at - 1, at, at + 1].map((board) => place("ai", board))
    : [];
  return before >= 0 && next - now === now - before && moveBetween(now, next)?.distance === 1;
}
