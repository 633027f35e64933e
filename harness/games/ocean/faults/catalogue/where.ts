import { type Size, sizes } from "../../../../../reference/ocean/layout.js";
import type { Direction } from "../../../../../reference/ocean/ocean.js";
import { eatOrder, swimOrder } from "../../../../../reference/ocean/rules.js";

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
export const meals = places([undefined, "L", "M"], eatOrder, preySide);
/** Meals after which there are sides left to try. */
export const earlyMeals = places([undefined, "L", "M"], eatOrder.slice(0, -1), preySide);
export const mediumMeals = places(["M"], eatOrder, preySide);
export const largeMeals = places(["L"], eatOrder, preySide);
export const swimmers = places([undefined, ...sizes], []);
export const swims = places([undefined, ...sizes], swimOrder, swimWay);
export const mediumSwims = places(["M"], swimOrder, swimWay);

export function mealsOf(size: Size | undefined): Where[] {
  return places([size], eatOrder, preySide);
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

function swimWay(direction: Direction): string {
  return `when swimming ${direction.rows === 0 ? "right" : "down"}`;
}
