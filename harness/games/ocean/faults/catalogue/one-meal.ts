import type { Direction } from "../../../../../reference/ocean/ocean.js";
import type { Meal, World } from "../../../../../reference/ocean/rules.js";
import type { TermRules } from "../../../../../reference/ocean/term-rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { copyTo } from "./grid.js";
import { inTwoPasses } from "./two-passes.js";
import { earlyMealsIn, eaters, meals, type Where } from "./where.js";

const { each, one } = faultsOf("one-meal");

export function oneMealFaults(term: TermRules): Fault[] {
  const earlyMeals = earlyMealsIn(term);
  return [
    ...afterMeal(earlyMeals, "go on to the remaining sides after a meal, and can eat again", eatOnwards),
    ...afterMeal(meals, "swim in the same turn as a meal", swimOn),
    ...afterMeal(eaters, "go on to eat again and to swim after a meal", (world, meal, where) => {
      eatOnwards(world, meal, where);
      swimOn(world, meal);
    }),
    ...afterMeal(eaters, "keep eating in one turn until no prey is near", (world, { fish }) => {
      const { rules, ocean } = world;
      for (let left = ocean.cells.length; left > 0; left--) {
        const next = rules.findPrey(world, fish, rules.eatOrder(fish));
        if (next === undefined) return;
        rules.eat(world, next);
        rules.digest(world, next);
      }
    }),
    ...aroundOldCell(
      earlyMeals,
      "eat several neighbours in one turn, and end up in the last one's cell",
      (world, meal) => {
        world.ocean.move(meal.fish, meal.to);
        world.rules.digest(world, meal);
      },
    ),
    ...aroundOldCell(
      eaters,
      "eat several neighbours in one turn, and end up in the first one's cell",
      (world, meal) => {
        world.ocean.cells[meal.to] = undefined;
        world.rules.digest(world, meal);
      },
    ),
    ...aroundOldCell(eaters, "wipe out their other prey in the same turn as a meal", ({ ocean }, { to }) => {
      ocean.cells[to] = undefined;
    }),
    ...aroundOldCell(
      earlyMeals,
      "eat several neighbours in one turn, and a copy takes each one's cell",
      (world, meal) => {
        const copy = { ...meal.fish, at: meal.to };
        world.ocean.cells[meal.to] = copy;
        world.rules.digest(world, { ...meal, fish: copy });
      },
    ),
    ...afterMeal(eaters, "also swim from their old cell after a meal, which copies them", (world, meal) => {
      const swim = world.rules.findWater(world, { ...meal.fish, at: meal.from }, term.swimOrder);
      if (swim !== undefined) copyTo(world.ocean, meal.fish, swim.to);
    }),
    one("fish all eat in one pass and all swim in another, so a fish does both in one sweep", (base) =>
      inTwoPasses(base, true),
    ),
    one("fish can eat right after a swim, in the same turn", (base) => ({
      takeTurn(world, fish) {
        const { rules } = world;
        const turn = base.takeTurn(world, fish);
        const meal = turn.action === "swim" ? rules.findPrey(world, fish, rules.eatOrder(fish)) : undefined;
        if (meal === undefined) return turn;
        rules.eat(world, meal);
        rules.digest(world, meal);
        return meal;
      },
    })),
  ];
}

type Sequel = (world: World, meal: Meal, where: Where) => void;

function afterMeal(places: Where[], does: string, sequel: Sequel): Fault[] {
  return each(places, does, (base, where) => ({
    takeTurn(world, fish) {
      const turn = base.takeTurn(world, fish);
      if (turn.action === "eat" && where.has(turn)) sequel(world, turn, where);
      return turn;
    },
  }));
}

/** A missing `break` or `else`, in a program that follows the fish to its new cell. */
function eatOnwards(world: World, meal: Meal, where: Where): void {
  const next = world.rules.findPrey(world, meal.fish, sidesAfter(world, meal));
  if (next === undefined) return;
  world.rules.eat(world, next);
  world.rules.digest(world, next);
  if (where.has({ ...next, size: meal.size })) eatOnwards(world, { ...next, size: meal.size }, where);
}

/** The same slip, in a program that goes on looking from the cell where the turn began. */
function aroundOldCell(places: Where[], does: string, eat: (world: World, meal: Meal) => void): Fault[] {
  const sequel: Sequel = (world, meal, where) => {
    const { fish, size, from } = meal;
    const found = world.rules.findPrey(world, { ...fish, size, at: from }, sidesAfter(world, meal));
    if (found === undefined) return;
    const next = { ...found, fish };
    eat(world, next);
    if (where.has(next)) sequel(world, next, where);
  };
  return afterMeal(places, does, sequel);
}

function swimOn(world: World, { fish }: Meal): void {
  const swim = world.rules.findWater(world, fish, world.rules.term.swimOrder);
  if (swim !== undefined) world.rules.swim(world, swim);
}

function sidesAfter({ rules }: World, { fish, size, direction }: Meal): Direction[] {
  const order = rules.eatOrder({ ...fish, size });
  const place = order.indexOf(direction);
  return place < 0 ? [] : order.slice(place + 1);
}
