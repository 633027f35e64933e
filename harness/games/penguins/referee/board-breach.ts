import type { Position, Side } from "../../../../reference/penguins/board.js";
import type { Move } from "../../../../reference/penguins/moves.js";
import type { Breach } from "../../breach.js";
import type { RuleId } from "../rules.js";

/** A breach as the boards show it. Only the one that is reported is turned into evidence. */
export type BoardBreach = Pick<Breach<RuleId>, "rule" | "fault" | "message"> & Details;

interface Details {
  before?: Position;
  expected?: Position;
  /** The symbols that the program printed. */
  shown?: readonly string[];
  /** It rests on moves that no board showed, so another fault of the program's may explain it. */
  inferred?: boolean;
  /** The moves that a side had when it was treated as stuck. */
  overlooked?: { side: Side; moves: Move[] };
}

/** `did` reads on from "Your program". */
export function breachOf(rule: RuleId, fault: string, did: string, details: Details = {}): BoardBreach {
  return { rule, fault, message: `Your program ${did}.`, ...details };
}

/** Faults that others are told apart from, or explained by. */
export const keepsTile = "the tile left behind is not removed";
export const erasesPath = "erases the whole path";
export const skipsAi = "skips the AI, which can move";
export const skipsPlayer = "skips the player, who can move";
export const exitsAtIllegalMove = "ends the game at an illegal move";
export const exitsMidGame = "exits in the middle of a game";

export const sideNames: Record<Side, string> = { player: "the player", ai: "the AI" };
