import { fishIn, water } from "../../../../reference/ocean/layout.js";
import { changedCells } from "./geometry.js";
import type { Slip } from "./slips.js";
import type { History, Turn } from "./turn.js";

export const newHistory: History = { turns: [], meals: 0, hasGrown: false, isCounted: true, isSound: true };

const copying: readonly Slip[] = ["meal-leaves-copy", "swim-leaves-copy", "splits", "swaps"];
const countable: readonly Slip[] = [
  "eats-in-place",
  "swims-after-meal",
  "eats-after-swim",
  "swims-astray",
  "eats-afar",
];

/** Each fish's history, by cell, once `turn` is over. */
export function follow(turn: Turn): (History | undefined)[] {
  const { at, after, deed, histories, size } = turn;
  const own = histories[at] ?? newHistory;
  const next = [...histories];
  for (const cell of [at, ...changedCells(turn.before, after)].filter((cell) => cell !== deed.end))
    next[cell] =
      after[cell] === water
        ? undefined
        : { ...own, turns: [...own.turns, turn], isCounted: false, isSound: false };
  if (deed.end === undefined) return next;

  const isSound =
    own.isSound &&
    !makesCopies(turn) &&
    growthIn(turn) !== "early" &&
    growthIn(turn) !== "late" &&
    (size === "M" || after[deed.end] === size);
  next[deed.end] = {
    turns: [...own.turns, turn],
    meals: own.meals + deed.meals.length,
    hasGrown: own.hasGrown || after[deed.end] !== size,
    isCounted: isSound && own.isCounted && isCountable(turn),
    isSound,
  };
  for (const cell of deed.mayHaveEnded ?? [])
    next[cell] = { ...(next[cell] ?? own), isCounted: false, isSound: false };
  return next;
}

export function makesCopies({ deed, before, after }: Turn): boolean {
  return deed.slips.some((slip) => copying.includes(slip)) || fishIn(after) > fishIn(before);
}

export function isCountable({ deed }: Turn): boolean {
  return deed.slips.every((slip) => countable.includes(slip));
}

/** How an M's size after its turn goes with its meals. Undefined if it rightly stays an M. */
export function growthIn({
  term: { mealsToGrow },
  size,
  at,
  after,
  deed,
  histories,
}: Turn): "right" | "early" | "late" | undefined {
  if (size !== "M" || deed.end === undefined) return undefined;
  const earlier = histories[at]?.meals ?? 0;
  const isDue = earlier < mealsToGrow && earlier + deed.meals.length >= mealsToGrow;
  if (after[deed.end] !== "L") return isDue ? "late" : undefined;
  if (isDue) return "right";
  return earlier < mealsToGrow ? "early" : undefined;
}
