import { type Position, withPenguinAt } from "../../../../reference/penguins/board.js";
import type { Move } from "../../../../reference/penguins/moves.js";
import type { Reply } from "../../../run/program.js";
import type { GameBreach, BoardBreach } from "./board-breach.js";
import type { Referee } from "./referee.js";
import type { Exchange } from "../drive/session.js";

export interface Turn {
  before: Position;
  move: Move;
  /** Where its exchanges start in the log. */
  from: number;
  /** The position when the next move was asked for. Missing unless this move worked, and the game went on. */
  after?: Position;
}

/** One game of legal moves. */
export interface PlayedGame {
  clock: number;
  start: Position;
  turns: Turn[];
  log: Exchange[];
  referee: Referee;
  breaches: GameBreach[];
  /** `over`: the program ended it. `died`: it crashed or ran away. `abandoned`: we could not go on. */
  end: "over" | "died" | "abandoned";
  /** Whether it went on only by what we typed for a stuck player, so that its end proves little. */
  askedStuckPlayer: boolean;
  /** Whether it was abandoned at a board that could not be read. */
  wasUnreadable?: boolean;
  /** The prose that followed each move but the last. */
  asides: string[][];
  /** The prose that followed the last move. */
  ending: string[];
}

/** The position at the end, with a last move that no board showed. */
export function lastPosition({ referee: { position, asked } }: PlayedGame): Position {
  return asked ? withPenguinAt(position, "player", asked.to) : position;
}

/** Places a breach at the game's latest move. */
export function breachIn(game: PlayedGame, breach: BoardBreach): GameBreach {
  const typedMoves = game.turns.map(({ move: { direction, distance } }) => ({ direction, distance }));
  return {
    ...breach,
    game,
    clock: game.clock,
    typedMoves,
    log: [...game.log],
    from: game.turns.at(-1)?.from ?? 0,
  };
}

/** How a reply ended badly, as it reads on from "It". */
export function mishapOf(reply: Reply): { fault: string; told: string } | undefined {
  if (reply.kind === "crashed") return { fault: "crashes", told: `crashes with ${reply.error}` };
  if (reply.kind !== "stopped") return undefined;
  const faults = { output: "prints without end", memory: "runs out of memory", disk: "fills the disk" };
  const fault = reply.limit in faults ? faults[reply.limit as keyof typeof faults] : "hangs";
  return { fault, told: `${fault}, and is stopped at the limit of ${reply.allowed}` };
}

export function refusalOf({ before, move }: Turn): BoardBreach {
  const message = `Going ${move.direction} ${move.distance} is legal here, but the player's penguin stays where it is.`;
  return {
    rule: "legal-moves",
    fault: "refuses a legal move",
    message,
    before,
    expected: withPenguinAt(before, "player", move.to),
  };
}

/** Moves what the referee has found, and one more breach, into the record. */
export function collect(game: PlayedGame, another?: BoardBreach): void {
  const breaches = [...game.referee.breaches.splice(0), ...(another ? [another] : [])];
  game.breaches.push(...breaches.map((breach) => breachIn(game, breach)));
}
