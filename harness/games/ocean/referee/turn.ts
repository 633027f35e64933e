import type { Size } from "../../../../reference/ocean/layout.js";
import type { Recording } from "../drive/watching/watcher.js";
import type { Change, Deed } from "./deeds.js";

/** One fish's turn, as seen. A fish that the sweep passes has a turn, even if the program gives it none. */
export interface Turn extends Change {
  recording: Recording;
  sweep: number;
  /** Its index in the recording's visits. A turn in which nothing changed may have none. */
  visit?: number;
  size: Size;
  deed: Deed;
  /** Of each fish, by cell, as the turn began. */
  histories: readonly (History | undefined)[];
  /** The turns before it in the recording that changed something. */
  earlier: readonly Turn[];
  /** True if the simulation may have been over by then, so that doing nothing breaks no rule but `stop`. */
  isPastEnd: boolean;
  /** True if the sweep was seen to leave its cell out. */
  isSkipped?: boolean;
}

/** What the frames have shown of one fish. */
export interface History {
  /** Those in which it did something. */
  turns: readonly Turn[];
  meals: number;
  hasGrown: boolean;
  /** False once a slip has left it unclear what the program should count as its meals. */
  isCounted: boolean;
  /**
   * False for a copy of a fish, its original, a fish that may be another, and one that grew wrongly. What the program holds of such a fish may
   * not be what it prints, so another rule is not blamed for what it does.
   */
  isSound: boolean;
}

export function isIdle({ before, after }: Change): boolean {
  return before === after;
}

/** Whether its fish has already acted in this sweep. */
export function isSecondTurn({ histories, at, sweep }: Turn): boolean {
  return histories[at]?.turns.at(-1)?.sweep === sweep;
}
