import type { TypedMove } from "../../../../reference/penguins/typed-move.js";
import type { Position, Side } from "../../../../reference/penguins/board.js";
import type { Move } from "../../../../reference/penguins/moves.js";
import type { Defect } from "../../../run/program.js";
import type { PlayedGame } from "./played-game.js";
import type { Exchange } from "../drive/session.js";
import type { RuleId } from "../rules.js";

/** One breach of one rule. */
export interface BoardBreach {
  rule: RuleId;
  /** The same words for everyone who has it. */
  fault: string;
  message: string;
  before?: Position;
  expected?: Position;
  /** The symbols that the program printed. */
  shown?: readonly string[];
  /** It rests on moves that no board showed, so another fault of the program's may explain it. */
  inferred?: boolean;
  /** The moves that a side had when it was treated as stuck. */
  overlooked?: { side: Side; moves: Move[] };
}

/** A breach, with the way to bring it about again. */
export interface GameBreach extends BoardBreach {
  /** The game of legal moves that it is in, or that an illegal one was slipped into. */
  game?: PlayedGame;
  clock: number;
  typedMoves: readonly TypedMove[];
  /** The game up to the breach. */
  log: readonly Exchange[];
  /** Where in `log` the part worth showing starts. */
  from: number;
  /** What the sanitizers make of it. */
  defect?: Defect;
}

/** Faults that others are told apart from, or explained by. */
export const keepsTile = "the tile left behind is not removed";
export const erasesPath = "erases the whole path";
export const exitsAtIllegalMove = "ends the game at an illegal move";
export const exitsMidGame = "exits in the middle of a game";

export const sideNames: Record<Side, string> = { player: "the player", ai: "the AI" };
