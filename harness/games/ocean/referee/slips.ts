import { placeName } from "../../../../reference/ocean/print.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { SimulationRule } from "../rules.js";

/** The things that no turn may do, each with its rule. `fault` follows "Your fish". */
export const slips = {
  "eats-inedible": { rule: "food-chain", fault: "eat fish that are not their prey" },
  "eats-afar": { rule: "adjacency", fault: "eat fish that are not next to them" },
  "eats-again": { rule: "one-meal", fault: "eat more than one fish in a turn" },
  "swims-after-meal": { rule: "one-meal", fault: "swim in the same turn as a meal" },
  "eats-after-swim": { rule: "one-meal", fault: "eat in the same turn as a swim" },
  "eats-in-place": { rule: "eat-moves", fault: "stay in their own cell after a meal" },
  "meal-leaves-copy": { rule: "eat-moves", fault: "leave a fish behind in their old cell after a meal" },
  "lands-astray": { rule: "eat-moves", fault: "end a meal in another cell than their prey's" },
  swaps: { rule: "eat-moves", fault: "swap places with their prey" },
  "vanishes-with-prey": { rule: "eat-moves", fault: "vanish along with their prey" },
  "vanishes-for-meal": { rule: "eat-moves", fault: "vanish when they should eat" },
  "resized-by-meal": { rule: "eat-moves", fault: "arrive in their prey's cell as another size" },
  "swims-astray": { rule: "swim", fault: "swim to another cell than the one" },
  "swims-onto-fish": { rule: "swim", fault: "swim onto other fish" },
  "swim-leaves-copy": { rule: "swim", fault: "leave a fish behind in their old cell when they swim" },
  splits: { rule: "swim", fault: "swim two ways at once, and become two fish" },
  "moves-others": { rule: "swim", fault: "move other fish when they swim" },
  vanishes: { rule: "swim", fault: "vanish on a turn without a meal" },
  "resized-by-swim": { rule: "swim", fault: "change size when they swim" },
} as const satisfies Record<string, { rule: SimulationRule; fault: string }>;

export type Slip = keyof typeof slips;

/** It follows "Your". */
export function faultOf(slip: Slip, { swimOrder }: TermRules): string {
  const places = swimOrder.map((way) => placeName(way).replace(/ it$/, "").replace("its", "the"));
  return `fish ${slips[slip].fault}${slip === "swims-astray" ? ` ${places.join(" or ")}` : ""}`;
}
