import { type Size, sizes } from "../../../../../reference/ocean/layout.js";
import type { Cell, Fish } from "../../../../../reference/ocean/ocean.js";
import { type Fault, faultsOf } from "./fault.js";
import { mealsOf, type Where } from "./where.js";

const { each, one } = faultsOf("food-chain");
const weight: Record<Size, number> = { L: 3, M: 2, S: 1 };

export const foodChainFaults: Fault[] = [
  ...sizes.flatMap((eater) => sizes.flatMap((prey) => onePair(eater, prey))),
  ...diet(mealsOf(undefined), "also eat fish of their own size", (eater, prey) => eater >= prey),
  ...diet(
    mealsOf(undefined),
    "of sizes L and M also eat their own size",
    (eater, prey) => eater >= Math.max(prey, 2),
  ),
  ...diet(mealsOf(undefined), "eat bigger fish in place of smaller ones", (eater, prey) => eater < prey),
  ...diet(mealsOf(undefined), "eat any fish of another size", (eater, prey) => eater !== prey),
  ...diet(mealsOf("M"), "eat fish of every size", () => true),
  ...diet(mealsOf("M"), "eat M fish in place of S fish", (_, prey) => prey === 2),
  ...diet(mealsOf("L").slice(0, 1), "never eat", () => false),
  ...diet(mealsOf(undefined).slice(0, 1), "never eat", () => false),
  one("fish that have been eaten still take their turn in that sweep, and come back", () => ({
    scan(world, visit) {
      for (const fish of world.ocean.cells.filter((cell) => cell !== undefined)) {
        if (world.ocean.cells[fish.at] === fish) visit(fish.at);
        else world.rules.takeTurn(world, fish);
      }
    },
  })),
  one("fish can still eat in the sweep in which they were eaten", (base) => {
    const eaten = new Map<Cell, Fish>();
    return {
      eat(world, meal) {
        if (meal.prey.lastSweep < world.sweep) eaten.set(meal.to, meal.prey);
        base.eat(world, meal);
      },
      scan(world, visit) {
        base.scan(world, (cell) => {
          const ghost = eaten.get(cell);
          const meal = ghost && world.rules.findPrey(world, ghost, world.rules.eatOrder(ghost));
          if (meal !== undefined) world.ocean.cells[meal.to] = undefined;
          return visit(cell);
        });
        eaten.clear();
      },
    };
  }),
];

function onePair(eater: Size, prey: Size): Fault[] {
  const allowed = weight[eater] > weight[prey];
  // An M that skips its only prey on one side is blind there, which is a fault of adjacency.
  const places = eater === "M" && allowed ? mealsOf(eater).slice(0, 1) : mealsOf(eater);
  return each(places, `${allowed ? "do not eat" : "eat"} ${prey} fish`, (base, where) => ({
    canEat: (fish, other, direction) =>
      other.size === prey && where.has({ size: fish.size, direction })
        ? !allowed
        : base.canEat(fish, other, direction),
  }));
}

function diet(places: Where[], does: string, eats: (eater: number, prey: number) => boolean): Fault[] {
  return each(places, does, (base, where) => ({
    canEat: (fish, prey, direction) =>
      where.has({ size: fish.size, direction })
        ? eats(weight[fish.size], weight[prey.size])
        : base.canEat(fish, prey, direction),
  }));
}
