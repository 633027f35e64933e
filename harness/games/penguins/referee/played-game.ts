import { type Position, withPenguinAt } from "../../../../reference/penguins/board.js";
import type { Line, Move } from "../../../../reference/penguins/moves.js";
import type { TypedMove } from "../../../../reference/penguins/typed-move.js";
import type { Defect, Play, Reply, RunLimit } from "../../../run/program.js";
import { type BoardBreach, breachOf, exitsMidGame } from "./board-breach.js";
import type { Referee } from "./referee.js";

/** A typed line, or null for the end of input, and what came of it. The opening has no line. */
export interface Exchange {
  line?: string | null;
  reply: Reply;
}

/** All that was typed and printed in one run. */
export interface Run {
  clock: number;
  log: readonly Exchange[];
}

export interface Turn {
  before: Position;
  move: Move;
  /** Where its exchanges start in the log. */
  from: number;
  /** The position when the next move was asked for. Missing unless this move worked, and the game went on. */
  after?: Position;
}

/** One game of legal moves. */
export interface PlayedGame extends Run {
  start: Position;
  turns: Turn[];
  referee: Referee;
  breaches: GameBreach[];
  /** `over`: the program ended it. `died`: it crashed or ran away. `abandoned`: we could not go on. */
  end: "over" | "died" | "abandoned";
  /** Whether it went on only by what we typed for a stuck player, so that its end proves little. */
  askedStuckPlayer?: boolean;
  /** Whether it was abandoned at a board that could not be read. */
  wasUnreadable?: boolean;
  /** The prose that followed each move but the last. */
  asides: string[][];
  /** The prose that followed the last move. */
  ending: string[];
}

/** A breach, with the run up to it and the way to bring it about again. */
export interface GameBreach extends BoardBreach, Run {
  /** The game of legal moves that it is in, or that an illegal one was slipped into. */
  game?: PlayedGame;
  typedMoves: readonly TypedMove[];
  /** Where in `log` the part worth showing starts. */
  from: number;
  /** What the sanitizers make of it. */
  defect?: Defect;
}

/** What repeats a run, or its first exchanges. */
export function playOf({ clock, log }: Run, exchanges = log.length): Play {
  return { clock, lines: log.slice(0, exchanges).flatMap(({ line }) => (line === undefined ? [] : [line])) };
}

export function movesOf(turns: readonly Turn[]): Line[] {
  return turns.map(({ move: { direction, distance } }) => ({ direction, distance }));
}

/** The position at the end, with a last move that no board showed. */
export function lastPosition({ referee: { position, asked } }: PlayedGame): Position {
  return asked ? withPenguinAt(position, "player", asked.to) : position;
}

/** Places a breach at the game's latest move. */
export function breachIn(game: PlayedGame, breach: BoardBreach): GameBreach {
  const { clock, log, turns } = game;
  return { ...breach, game, clock, typedMoves: movesOf(turns), log: [...log], from: turns.at(-1)?.from ?? 0 };
}

/** Places a breach before the first move. */
export function breachAtStart({ clock, log }: Run, breach: BoardBreach): GameBreach {
  return { ...breach, clock, log, typedMoves: [], from: 0 };
}

/** Moves what the referee has found, and one more breach, into the record. */
export function collect(game: PlayedGame, another?: BoardBreach): void {
  const breaches = [...game.referee.breaches.splice(0), ...(another ? [another] : [])];
  game.breaches.push(...breaches.map((breach) => breachIn(game, breach)));
}

const runaways: Partial<Record<RunLimit, [fault: string, did: string]>> = {
  output: ["prints without end", "kept printing"],
  memory: ["runs out of memory", "kept taking memory"],
  disk: ["fills the disk", "kept writing files"],
};

/** How a reply ended badly, if it did. */
export function mishapOf(reply: Reply): { fault: string; did: string } | undefined {
  if (reply.kind === "crashed") return { fault: "crashes", did: `crashed with ${reply.error}` };
  if (reply.kind !== "stopped") return undefined;
  const [fault, did] = runaways[reply.limit] ?? ["hangs", "hung"];
  return { fault, did: `${did} until it was stopped at the limit of ${reply.allowed}` };
}

/** For a reply that should have gone on to ask for a move. `when` opens with a preposition. */
export function unfinished(reply: Reply, when: string, before?: Position, exit = exitsMidGame): BoardBreach {
  const { fault, did } = mishapOf(reply) ?? { fault: exit, did: "exited" };
  return breachOf("finishes", fault, `${did}, ${when}`, { before });
}

export function refusalOf({ before, move }: Turn): BoardBreach {
  const did = `did not make the legal move ${move.direction} ${move.distance}`;
  const expected = withPenguinAt(before, "player", move.to);
  return breachOf("legal-moves", "refuses a legal move", did, { before, expected });
}
