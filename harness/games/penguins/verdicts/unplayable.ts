import { legalMoves } from "../../../../reference/penguins/moves.js";
import type { Reply } from "../../../run/program.js";
import { candidatesFor } from "../drive/dialect/candidates.js";
import { type Opening, typeMove } from "../drive/dialect/dialect.js";
import { startsOf } from "../drive/dialect/learn-dialect.js";
import { linesFor } from "../drive/dialect/move-form.js";
import type { Checkpoint } from "../drive/dialect/form-tester.js";
import { mishapOf } from "../referee/played-game.js";
import type { Session } from "../drive/session.js";
import { learnFormat, loneMarks, sampleOf } from "../output/board-format.js";
import { promptOf, screenLines } from "../output/screen.js";
import { transcriptOf } from "./evidence.js";
import { type GameBreach, exitsMidGame } from "../referee/board-breach.js";
import { breachAt, mishapAtStart } from "../referee/starts.js";
import { everyRule, type Hearing, type Standing } from "./verdicts.js";

const offBoard = 7;

const inTheWay = (obstacle: string): Standing => ({ obstacle, cause: "program" });
const stateIt = "An instructor can state the dialect in the config, or mark this by hand.";

/** No board with two penguins was found. Says whether that is the program's fault, or may be ours. */
export async function withoutBoard(session: Session, clock: number): Promise<Hearing> {
  const reply = await session.start(clock);
  const begun = { clock, reply, log: session.log };
  const format = learnFormat(screenLines(reply.stdout));
  const mishap = mishapAtStart(begun);
  const isBare = (reply.stdout.match(/\d/g) ?? []).length < 16;
  const noBoard = breachAt(begun, {
    rule: "output",
    fault: "prints no board",
    message: "Yours ends without printing a board.",
  });

  if (mishap) {
    const breaches = [breachAt(begun, mishap), ...(reply.kind === "exited" && isBare ? [noBoard] : [])];
    return { breaches, standings: everyRule(inTheWay("The program never gets as far as a move.")) };
  }
  if (
    format &&
    loneMarks(sampleOf(format)).length === 1 &&
    /^[PA]$/.test(loneMarks(sampleOf(format)).join())
  ) {
    const message = "Only one penguin shows: both start on the same tile, or one starts off the board.";
    const breach = breachAt(begun, {
      rule: "start",
      fault: "both penguins can start on one tile",
      message,
      shown: sampleOf(format),
    });
    if (!/start|place/i.test(promptOf(reply.stdout))) {
      return { breaches: [breach], standings: everyRule(inTheWay("No game starts with two penguins.")) };
    }
  }
  const standings = everyRule({ obstacle: "No board could be read.", cause: "harness" });
  const obstacle = `The referee found no 6 × 6 board with two penguins in what the program prints. ${stateIt}`;
  return {
    breaches: [],
    standings: {
      ...standings,
      output: { obstacle, cause: "harness", evidence: [transcriptOf(session.log, 0)] },
    },
  };
}

/** Boards can be read, but nothing that was typed moved a penguin. */
export async function withoutMoves(
  session: Session,
  opening: Opening,
  clocks: readonly number[],
): Promise<Hearing> {
  const [checkpoint] = await startsOf(session, opening, clocks);
  const evidence = [transcriptOf(session.log, 0)];
  const { marks } = opening.reader;
  if (marks.player === marks.ai) {
    const message = `Yours draws both penguins as "${marks.ai}", so nobody can tell which is which.`;
    const breach = breachAt(session, { rule: "output", fault: "draws both penguins alike", message });
    return { breaches: [breach], standings: everyRule(inTheWay("The boards do not show who is where.")) };
  }
  const breach = checkpoint && (await fatalMove(session, opening, checkpoint));
  if (breach || checkpoint === undefined) {
    return {
      breaches: breach ? [breach] : [],
      standings: everyRule(inTheWay("The program never gets past the first move.")),
    };
  }
  const standings = everyRule({ obstacle: "No move could be typed.", cause: "harness" });
  const obstacle = `The referee found no way to type a move that the program accepts. ${stateIt}`;
  return { breaches: [], standings: { ...standings, output: { obstacle, cause: "harness", evidence } } };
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
    const respond = async (distance: number): Promise<Reply> => {
      await session.start(play.clock, play.lines);
      return (await typeMove(session, opening, linesFor(form, move.from, { ...move, distance }) ?? [])).reply;
    };
    const canGoOff = linesFor(form, move.from, { ...move, distance: offBoard }) !== undefined;
    const isRefused = canGoOff && (await respond(offBoard)).kind === "waiting";
    const reply = await respond(move.distance);
    if (reply.kind === "waiting") continue;
    const { fault, told } = mishapOf(reply) ?? { fault: exitsMidGame, told: "exits" };
    const typedMoves = [{ direction: move.direction, distance: move.distance }];
    const message = `At the first move, yours ${told}.`;
    const death: GameBreach = {
      rule: "finishes",
      fault,
      message,
      before: position,
      clock: play.clock,
      typedMoves,
      log: session.log,
      from: play.lines.length + 1,
    };
    if (isRefused || session.isSpent) return death;
    deaths.push(death);
  }
  return deaths.length === candidates.length ? deaths[0] : undefined;
}
