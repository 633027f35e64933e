import { type Layout, rowsOf, water } from "./layout.js";
import type { Cell, Direction } from "./ocean.js";
import type { Turn } from "./rules.js";

/** The whole output, in the handout's form. */
export function printRun(beginning: Layout, end: Layout): string {
  return `BEGINNING:\n${printLayout(beginning)}END:\n${printLayout(end)}`;
}

export function printLayout(layout: Layout): string {
  let text = "";
  for (const row of rowsOf(layout)) {
    for (const cell of row) text += cell === water ? "| __ " : `| ${cell} `;
    text += "|\n";
  }
  return text;
}

/** "the M at [1][1]". */
export function nameFish({ size, from }: Turn, side: number): string {
  return `the ${size} at ${nameCell(from, side)}`;
}

export function nameCell(cell: Cell, side: number): string {
  return `[${Math.floor(cell / side)}][${cell % side}]`;
}

/** "eats the S on its left and becomes an L". Call it right after the turn, before the fish acts again. */
export function tellTurn(turn: Turn): string {
  if (turn.action === "stay") return "stays";
  if (turn.action === "swim") return `swims ${wayName(turn.direction)}`;
  const growth = turn.fish.size === turn.size ? "" : ` and becomes an ${turn.fish.size}`;
  return `eats the ${turn.prey.size} ${placeName(turn.direction)}${growth}`;
}

/** "down". */
export function wayName({ name }: Direction): string {
  return ways[name] ?? "diagonally";
}

/** "below it". */
export function placeName({ name }: Direction): string {
  return places[name] ?? "diagonally next to it";
}

/** The names, with "then" before the last. */
export function tellOrder(order: readonly Direction[]): string {
  return order.map(({ name }, place) => (place === order.length - 1 ? `then ${name}` : name)).join(", ");
}

/** "second meal". */
export function mealName(number: number): string {
  return `${ordinals[number - 1]} meal`;
}

const ordinals = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const ways: Record<string, string> = { LEFT: "left", TOP: "up", RIGHT: "right", BOTTOM: "down" };
const places: Record<string, string> = {
  LEFT: "on its left",
  TOP: "above it",
  RIGHT: "on its right",
  BOTTOM: "below it",
};
