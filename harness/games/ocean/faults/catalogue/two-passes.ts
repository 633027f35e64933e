import type { Fish } from "../../../../../reference/ocean/ocean.js";
import type { Rules } from "../../../../../reference/ocean/rules.js";

/** One pass through the ocean for meals, and then one for swims. */
export function inTwoPasses(base: Rules, eatersSwim: boolean): Partial<Rules> {
  let isSwimming = false;
  return {
    scan(world, visit) {
      const eaters = new Set<Fish>();
      isSwimming = false;
      base.scan(world, (cell) => {
        const turn = visit(cell);
        if (turn?.action === "eat") eaters.add(turn.fish);
        return turn;
      });
      isSwimming = true;
      for (const fish of world.ocean.cells) if (fish !== undefined) fish.lastSweep = world.sweep - 1;
      base.scan(world, (cell) =>
        eatersSwim || !eaters.has(world.ocean.cells[cell] as Fish) ? visit(cell) : undefined,
      );
    },
    findPrey: (...given) => (isSwimming ? undefined : base.findPrey(...given)),
    findWater: (...given) => (isSwimming ? base.findWater(...given) : undefined),
  };
}
