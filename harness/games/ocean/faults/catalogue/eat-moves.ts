import type { Ocean } from "../../../../../reference/ocean/ocean.js";
import type { Meal } from "../../../../../reference/ocean/rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { copyTo } from "./grid.js";
import { eaters, largeMeals, meals, type Where } from "./where.js";

const { each } = faultsOf("eat-moves");

export const eatMovesFaults: Fault[] = [
  ...eating(meals, "stay in their own cell after a meal", (ocean, { to }) => {
    ocean.cells[to] = undefined;
  }),
  ...eating(meals, "leave a copy of themselves behind after a meal", (ocean, { fish, from, to }) => {
    ocean.move(fish, to);
    copyTo(ocean, fish, from);
  }),
  ...eating(meals, "vanish along with their prey", (ocean, { from, to }) => {
    ocean.cells[from] = ocean.cells[to] = undefined;
  }),
  ...eating(meals, "vanish when they should eat, and the prey stays", (ocean, { from }) => {
    ocean.cells[from] = undefined;
  }),
  ...eating(eaters, "swap places with their prey", (ocean, { fish, prey, from, to }) => {
    ocean.move(fish, to);
    copyTo(ocean, prey, from);
  }),
  ...eating(meals, "move away from the prey that they eat", (ocean, { fish, from, to, direction }) => {
    const behind = ocean.neighbour(from, {
      ...direction,
      rows: -direction.rows,
      columns: -direction.columns,
    });
    ocean.cells[to] = undefined;
    ocean.move(fish, behind ?? from);
  }),
  ...eating(largeMeals, "arrive in their prey's cell as an M", (ocean, { fish, to }) => {
    ocean.move(fish, to);
    fish.size = "M";
    fish.meals = -1;
  }),
];

function eating(places: Where[], does: string, eat: (ocean: Ocean, meal: Meal) => void): Fault[] {
  return each(places, does, (base, where) => ({
    eat: (world, meal) => (where.has(meal) ? eat(world.ocean, meal) : base.eat(world, meal)),
  }));
}
