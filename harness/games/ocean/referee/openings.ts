import type { Direction } from "../../../../reference/ocean/ocean.js";
import { beside, contentBeside, openWays, preySides } from "./geometry.js";
import { isIdle, type Turn } from "./turn.js";

/** A meal or a swim that was open to a fish, with nothing open before it that the fish took. */
export interface Opening {
  turn: Turn;
  side: Direction;
  /** Undefined for a swim. */
  prey?: string;
  isTaken: boolean;
}

/** The openings of a turn, in order, as far as the one that it took. A fish that went astray shows none of that kind. */
export function openingsOf(turn: Turn): Opening[] {
  const { term, before, at, deed } = turn;
  const upTo = (sides: readonly Direction[], taken: number | undefined, isMeal: boolean): Opening[] => {
    const place = sides.findIndex((side) => beside(before, at, side) === taken);
    if (taken !== undefined && place < 0) return [];
    return sides.slice(0, taken === undefined ? undefined : place + 1).map((side, index) => ({
      turn,
      side,
      prey: isMeal ? contentBeside(before, at, side) : undefined,
      isTaken: index === place,
    }));
  };
  if (deed.swim === undefined && deed.meals.length > 0)
    return upTo(preySides(term, before, at), deed.meals[0], true);
  if (deed.swim === undefined && !isIdle(turn)) return [];
  return [
    ...upTo(preySides(term, before, at), undefined, true),
    ...upTo(openWays(term, before, at), deed.swim, false),
  ];
}
