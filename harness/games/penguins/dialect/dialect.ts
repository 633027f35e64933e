import type { Reply } from "../../../run/program.js";
import type { Table } from "../play/table.js";
import { type Marks, sideDrawn } from "../reading/marks.js";
import { answerInPassing } from "../reading/questions.js";
import type { BoardReader, Screen } from "../reading/read-boards.js";
import { promptOf } from "../reading/screen.js";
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

/** All that followed a move, up to the next real question. */
export interface Response extends Screen {
  reply: Reply;
  prompt: string;
  /** Whether it answered before the whole move was typed. */
  isCutShort: boolean;
}

const mostPauses = 100;

/** Types a move, stopping short if one of its parts is refused, and then waves any pauses through. */
export async function typeMove(table: Table, opening: Opening, lines: readonly string[]): Promise<Response> {
  const from = table.log.length;
  const asked = promptOf(table.printed(from - 1));
  const [first = "", ...rest] = lines;
  let reply = await table.type(first);
  for (const line of rest) {
    const isAskedAgain = promptOf(reply.stdout) === asked && /\p{L}/u.test(asked);
    if (reply.kind !== "waiting" || isAskedAgain) break;
    reply = await table.type(line);
  }
  const isCutShort = table.log.length - from < lines.length;

  for (let pauses = 0; reply.kind === "waiting" && pauses < mostPauses; pauses++) {
    const prompt = promptOf(reply.stdout);
    const answer = prompt === opening.prompt ? undefined : answerInPassing(prompt);
    if (answer === undefined) break;
    reply = await table.type(answer);
  }
  const { boards, prose } = opening.reader.read(table.printed(from));
  const settled = boards.filter((symbols, at) => !isInPassing(symbols, boards[at + 1], opening.reader.marks));
  return { boards: settled, prose, reply, prompt: promptOf(reply.stdout), isCutShort };
}

/** A frame of an animation: a penguin stands on a tile that the next board shows again. */
function isInPassing(symbols: readonly string[], next: readonly string[] | undefined, marks: Marks): boolean {
  return (
    next !== undefined && symbols.some((symbol, cell) => sideDrawn(symbol, marks) && Number(next[cell]) > 0)
  );
}
