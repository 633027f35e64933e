import { legalMoves } from "../../../../reference/penguins/moves.js";
import type { Reply } from "../../../run/program.js";
import { candidatesFor } from "../drive/dialect/candidates.js";
import { type Opening, typeMove } from "../drive/dialect/dialect.js";
import type { Checkpoint } from "../drive/dialect/form-tester.js";
import { startsOf } from "../drive/dialect/learn-dialect.js";
import { linesFor } from "../drive/dialect/move-form.js";
import type { Session } from "../drive/session.js";
import { learnFormat, loneMarks, sampleOf } from "../output/board-format.js";
import { promptOf, screenLines } from "../output/screen.js";
import { breachOf } from "../referee/board-breach.js";
import { breachAtStart, type GameBreach, unfinished } from "../referee/played-game.js";
import { endedEarly, lonePenguin } from "../referee/starts.js";
import { transcriptOf } from "./evidence.js";
import { everyRule, type Observed } from "./observed.js";

const offBoard = 7;

/** No board with two penguins was found. Says whether that is the program's fault, or may be ours. */
export async function withoutBoard(session: Session, clock: number): Promise<Observed> {
  const reply = await session.start({ clock, lines: [] });
  const early = endedEarly(reply);
  if (early) {
    const isBare = reply.kind === "exited" && (reply.stdout.match(/\d/g) ?? []).length < 16;
    const noBoard = isBare ? [breachOf("output", "prints no board", "ended without printing a board")] : [];
    const breaches = [early, ...noBoard].map((breach) => breachAtStart(session, breach));
    return blocked(breaches, "Your program never got as far as a move.");
  }
  const format = learnFormat(screenLines(reply.stdout));
  const shown = format ? sampleOf(format) : [];
  if (/^[PA]$/.test(loneMarks(shown).join()) && !/start|place/i.test(promptOf(reply.stdout)))
    return blocked([breachAtStart(session, lonePenguin(shown))], "No game started with two penguins.");
  return notUnderstood(
    session,
    "no 6 × 6 board with two penguins in what your program prints",
    "No board could be read.",
  );
}

/** Boards can be read, but nothing that was typed moved a penguin. */
export async function withoutMoves(
  session: Session,
  opening: Opening,
  clocks: readonly number[],
): Promise<Observed> {
  const [start] = await startsOf(session, opening, clocks);
  const { marks } = opening.reader;
  if (marks.player === marks.ai) {
    const did = `drew both penguins as "${marks.ai}", so nobody can tell which is which`;
    const breach = breachAtStart(session, breachOf("output", "draws both penguins alike", did));
    return blocked([breach], "The boards do not show who is where.");
  }
  const unread = notUnderstood(
    session,
    "no way to type a move that your program accepts",
    "No move could be typed.",
  );
  const breach = start && (await fatalMove(session, opening, start));
  return start && !breach
    ? unread
    : blocked(breach ? [breach] : [], "Your program never got past the first move.");
}

/** Moves are learned, and illegal ones tried, by repeating games. */
export function withoutRepeats(): Observed {
  const message =
    "Your program draws its random numbers from a source that the referee cannot replay, so a person must play it.";
  return { breaches: [], coverage: everyRule({ cause: "harness", message }) };
}

function blocked(breaches: GameBreach[], message: string): Observed {
  return {
    breaches,
    coverage: everyRule({ cause: "program", message, waitsFor: ["finishes", "output", "start"] }),
  };
}

function notUnderstood({ log }: Session, found: string, forOtherRules: string): Observed {
  const message = `The referee found ${found}. An instructor can state the dialect in the config, or mark this by hand.`;
  const coverage = everyRule({ cause: "harness", message: forOtherRules });
  coverage.output = { cause: "harness", message, evidence: [transcriptOf(log, 0)] };
  return { breaches: [], coverage };
}

/**
 * A program may die of a line that it does not understand, which is no fault. It is one if it dies of every line, or
 * of a legal move though it refuses an illegal one that is typed the same way.
 */
async function fatalMove(
  session: Session,
  opening: Opening,
  { play, position }: Checkpoint,
): Promise<GameBreach | undefined> {
  const [move] = legalMoves(position, "player");
  if (move === undefined) return undefined;
  const deaths: GameBreach[] = [];
  const candidates = candidatesFor(opening.prose.join("\n"), opening.prompt).slice(0, 40);
  for (const { form } of candidates) {
    if (!session.budget.allowsMore()) break;
    const respond = async (distance: number): Promise<Reply> => {
      await session.start(play);
      return (await typeMove(session, opening, linesFor(form, move.from, { ...move, distance }) ?? [])).reply;
    };
    const canGoOff = linesFor(form, move.from, { ...move, distance: offBoard }) !== undefined;
    const isRefused = canGoOff && (await respond(offBoard)).kind === "waiting";
    const reply = await respond(move.distance);
    if (reply.kind === "waiting") continue;
    const breach = breachAtStart(session, unfinished(reply, "at the first move", position));
    const death = { ...breach, typedMoves: [move], from: play.lines.length + 1 };
    if (isRefused || session.hasRunAway) return death;
    deaths.push(death);
  }
  return deaths.length === candidates.length ? deaths[0] : undefined;
}
