import { type Size, sizes } from "../../../../../reference/ocean/layout.js";
import type { Direction } from "../../../../../reference/ocean/ocean.js";
import { wayName } from "../../../../../reference/ocean/print.js";
import { sides, type TermRules } from "../../../../../reference/ocean/term-rules.js";

/** Beginners paste a block per size and per direction, and slip in just one. */
export interface Where {
  /** "fish", "M fish". */
  who: string;
  /** Empty, or " (only for prey on the LEFT)". */
  when: string;
  has(move: { size: Size; direction?: Direction }): boolean;
}

/** Each list starts with its widest place. */
export const eaters = places([undefined, "L", "M"], []);
export const meals = places([undefined, "L", "M"], sides, preySide);
export const mediumMeals = places(["M"], sides, preySide);
export const largeMeals = places(["L"], sides, preySide);
export const swimmers = places([undefined, ...sizes], []);

/** Meals after which there are sides left to try. */
export function earlyMealsIn({ eatOrder }: TermRules): Where[] {
  return places([undefined, "L", "M"], eatOrder.slice(0, -1), preySide);
}

export function swimsOf(who: readonly (Size | undefined)[], { swimOrder }: TermRules): Where[] {
  return places(who, swimOrder, (way) => `when swimming ${wayName(way)}`);
}

export function mealsOf(size: Size | undefined): Where[] {
  return places([size], sides, preySide);
}

function places(
  who: readonly (Size | undefined)[],
  directions: readonly Direction[],
  tell?: (direction: Direction) => string,
): Where[] {
  return [undefined, ...directions].flatMap((direction) =>
    who.map((size): Where => ({
      who: size === undefined ? "fish" : `${size} fish`,
      when: direction === undefined ? "" : ` (only ${tell?.(direction)})`,
      has: (move) =>
        (size === undefined || move.size === size) &&
        (direction === undefined || move.direction === direction),
    })),
  );
}

function preySide(direction: Direction): string {
  return `for prey on the ${direction.name}`;
}
