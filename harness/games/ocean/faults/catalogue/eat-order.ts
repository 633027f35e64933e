import type { Size } from "../../../../../reference/ocean/layout.js";
import type { Direction } from "../../../../../reference/ocean/ocean.js";
import type { TermRules } from "../../../../../reference/ocean/term-rules.js";
import { permutations } from "../../permutations.js";
import { type Fault, faultsOf } from "./fault.js";
import { eaters } from "./where.js";

const { each, one } = faultsOf("eat-order");

export function eatOrderFaults(term: TermRules): Fault[] {
  const others = permutations(term.eatOrder).slice(1);
  return [...others.flatMap((order) => eatingInOrder(order, term)), favourite("M", "S"), favourite("S", "M")];
}

export function eatingInOrder(order: readonly Direction[], term: TermRules): Fault[] {
  const faults = each(eaters, `try ${tell(order, term)}`, (base, where) => ({
    eatOrder: (fish) => (where.has(fish) ? order : base.eatOrder(fish)),
  }));
  return faults.map((fault) => ({ ...fault, kind: "another order" }));
}

/** "TOP before LEFT" for two neighbours swapped, else the whole order. */
function tell(order: readonly Direction[], { eatOrder }: TermRules): string {
  const moved = order.filter((direction, place) => direction !== eatOrder[place]);
  const adjacent = moved.length === 2 && order[order.findIndex((side) => side === moved[0]) + 1] === moved[1];
  return adjacent ? moved.map(({ name }) => name).join(" before ") : order.map(({ name }) => name).join(", ");
}

function favourite(first: Size, second: Size): Fault {
  return one(
    `L fish look on every side for an ${first} before they take an ${second}`,
    (base) => ({
      findPrey(world, fish, directions) {
        const meals = directions.map((direction) => base.findPrey(world, fish, [direction]));
        return meals.find((meal) => meal?.prey.size === first) ?? meals.find((meal) => meal !== undefined);
      },
    }),
    "favourite prey",
  );
}
