import { sideOf, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import { mealName, nameCell, placeName, tellTurn, wayName } from "../../../../reference/ocean/print.js";
import { count } from "../../../count.js";
import { sideTowards } from "../referee/geometry.js";
import { growthIn } from "../referee/history.js";
import type { Slip } from "../referee/slips.js";
import { isIdle, type Turn } from "../referee/turn.js";
import { dueIn, type WrongTurn } from "../referee/wrong-turn.js";

/** What the fish did, and what it should have done. */
export function tellWrongTurn(wrong: WrongTurn): string {
  const { rule, turn, dueAt } = wrong;
  const fish = fishName(turn, turn.at);
  if (turn.isPastEnd)
    return `Your simulation ended after ${count(turn.sweep, "sweep")}, when the ${fish} could still ${dueAs(wrong, present)}.`;
  if (dueAt !== undefined)
    return `Your ${fish} ${tellDeed(turn)} before the ${fishName(turn, dueAt)} had its turn. That one comes first, and should have ${dueAs(wrong, past)}.`;

  const growth = rule === "growth" ? growthIn(turn) : undefined;
  const meals = (turn.histories[turn.at]?.meals ?? 0) + turn.deed.meals.length;
  if (growth === "late")
    return `Your ${fish} ${tellDeed(turn)}, which was its ${mealName(turn.term.mealsToGrow)}, and stayed an M.`;
  if (growth === "early")
    return `Your ${fish} ${tellDeed(turn)}, with ${meals === 0 ? "no meal" : `only ${count(meals, "meal")}`} behind it.`;

  const due = dueAs(wrong, past);
  const did = tellDeed(turn);
  if (!did.replace(/^ate/, "eaten").replace(/^swam/, "swum").startsWith(due.replace(" and become an L", "")))
    return `Your ${fish} ${did}, and should have ${due}.`;
  return `Your ${fish} ${did}. It should only have ${turn.deed.meals.length > 0 ? "moved into its prey's cell" : due}.`;
}

/** "ate the S on its left and stayed in its own cell". */
export function tellDeed(turn: Turn): string {
  const { deed, size, after, at } = turn;
  if (isIdle(turn)) return "stayed where it was";
  const [prey] = deed.meals;
  const acts = [
    ...(deed.swim === undefined ? [] : [`swam ${swimTo(turn, deed.swim)}`]),
    ...(prey === undefined ? [] : [`ate ${fishAt(turn, prey)}`]),
    ...deed.slips.flatMap((slip) => sequels[slip]?.(turn) ?? []),
  ];
  const newSize = after.charAt(deed.end ?? at);
  if (deed.end !== undefined && newSize !== size) acts.push(`became an ${newSize}`);
  return acts.join(" and ");
}

export function fishName({ before }: Turn, cell: Cell): string {
  return `${before.charAt(cell)} at ${nameCell(cell, sideOf(before))}`;
}

const endCell = ({ deed, before, at }: Turn): string => nameCell(deed.end ?? at, sideOf(before));
const leftBehind = ({ after, at }: Turn): string => `left an ${after.charAt(at)} in its old cell`;

const sequels: Partial<Record<Slip, (turn: Turn) => string>> = {
  "eats-again": (turn) =>
    turn.deed.meals
      .slice(1)
      .map((cell) => `the ${fishName(turn, cell)}`)
      .join(" and ") + " too",
  "swims-after-meal": (turn) =>
    turn.deed.end === turn.at ? "then swam back" : `then swam to ${endCell(turn)}`,
  "eats-in-place": ({ deed, at }) =>
    deed.end === at ? "stayed in its own cell" : "never took its prey's cell",
  "moves-others": () => "moved other fish too",
  "meal-leaves-copy": leftBehind,
  "swim-leaves-copy": leftBehind,
  "lands-astray": (turn) => `ended up at ${endCell(turn)}`,
  swaps: leftBehind,
  "vanishes-with-prey": () => "vanished",
  "vanishes-for-meal": () => "vanished",
  vanishes: () => "vanished",
  splits: () => "turned up in another cell too",
};

function fishAt(turn: Turn, cell: Cell): string {
  const side = sideTowards(turn.before, turn.at, cell);
  return side ? `the ${turn.before.charAt(cell)} ${placeName(side)}` : `the ${fishName(turn, cell)}`;
}

function swimTo(turn: Turn, cell: Cell): string {
  const { before, at } = turn;
  if (before[cell] !== water) return `onto ${fishAt(turn, cell)}`;
  const side = sideTowards(before, at, cell);
  return side ? wayName(side) : `to ${nameCell(cell, sideOf(before))}`;
}

const past: Record<string, string> = {
  eats: "eaten",
  swims: "swum",
  stays: "stayed where it was",
  becomes: "become",
};
const present: Record<string, string> = { eats: "eat", swims: "swim", stays: "stay", becomes: "become" };

function dueAs(wrong: WrongTurn, verbs: Record<string, string>): string {
  return tellTurn(dueIn(wrong).due).replace(/\b(eats|swims|stays|becomes)\b/g, (verb) => verbs[verb] ?? verb);
}
