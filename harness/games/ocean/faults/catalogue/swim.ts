import {
  BOTTOM,
  type Cell,
  type Direction,
  type Fish,
  LEFT,
  type Ocean,
  RIGHT,
  TOP,
} from "../../../../../reference/ocean/ocean.js";
import { type Swim, swimOrder, swimTo, type World } from "../../../../../reference/ocean/rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { copyTo, downRight, isOnEdge, spilled, wrapped } from "./grid.js";
import { swimmers, swims, type Where } from "./where.js";

const { each, one } = faultsOf("swim");
const allSwimmers = swimmers.slice(0, 1);
const eitherWay = swims.filter((where) => where.who === "fish");

export const swimFaults: Fault[] = [
  ...trying(swimmers, "swim right before down", () => [RIGHT, BOTTOM]),
  ...trying(swimmers, "never swim right", () => [BOTTOM]),
  ...trying(swimmers, "never swim down", () => [RIGHT]),
  ...trying(swimmers, "never swim", () => []),
  ...trying(swimmers, "swim left in place of right", () => [BOTTOM, LEFT]),
  ...trying(allSwimmers, "swim up in place of down", () => [TOP, RIGHT]),
  ...trying(allSwimmers, "swim left when down and right are blocked", () => [BOTTOM, RIGHT, LEFT]),
  ...trying(swimmers, "swim diagonally in place of right", () => [BOTTOM, downRight]),
  ...trying(allSwimmers, "swim diagonally when down and right are blocked", () => [BOTTOM, RIGHT, downRight]),
  ...trying(swimmers, "do not swim right along the floor", (floor) => (floor ? [] : swimOrder)),
  ...trying(swimmers, "swim right only along the floor", (floor) => (floor ? [RIGHT] : [BOTTOM])),
  ...trying(allSwimmers, "do not swim down in the last column", (_, wall) => (wall ? [] : swimOrder)),
  ...trying(allSwimmers, "do not swim in the last row or column", (floor, wall) =>
    floor || wall ? [] : swimOrder,
  ),
  ...reaching(swims, "never swim into the last row or column", (ocean, cell, direction) => {
    const to = ocean.neighbour(cell, direction);
    return to === undefined || isOnEdge(ocean, to, direction) ? undefined : free(ocean, to);
  }),
  ...reaching(eitherWay, "swim over the edge and come back at the other side", (ocean, cell, direction) =>
    free(ocean, wrapped(ocean, cell, direction)),
  ),
  ...reaching(allSwimmers, "swim from the end of a row to the start of the next", (ocean, cell, direction) =>
    free(ocean, spilled(ocean, cell, direction)),
  ),
  ...reaching(swims, "swim onto other fish, which vanish", (ocean, cell, direction) =>
    ocean.neighbour(cell, direction),
  ),
  ...reaching(eitherWay, "look for water diagonally, and not where they swim", (ocean, cell, direction) => {
    const to = ocean.neighbour(cell, direction);
    return free(ocean, ocean.neighbour(cell, downRight) ?? to) === undefined ? undefined : to;
  }),
  ...reaching(eitherWay, "swim as far as the water goes in one turn", (ocean, cell, direction) => {
    let furthest: Cell | undefined;
    for (let next; (next = free(ocean, ocean.neighbour(furthest ?? cell, direction))) !== undefined;) {
      furthest = next;
    }
    return furthest;
  }),
  ...afterSwim(swims, "leave a copy of themselves behind when they swim", ({ ocean }, { fish, from }) =>
    copyTo(ocean, fish, from),
  ),
  ...afterSwim(eitherWay, "vanish when they swim", ({ ocean }, { to }) => {
    ocean.cells[to] = undefined;
  }),
  ...afterSwim(swimmers, "swim down and then right in one turn", (world, { fish, direction }) => {
    const second = direction === BOTTOM ? world.rules.findWater(world, fish, [RIGHT]) : undefined;
    if (second !== undefined) world.ocean.move(fish, second.to);
  }),
  ...afterSwim(swimmers, "swim both down and right, and become two fish", ({ ocean }, swim) => {
    const right = free(ocean, ocean.neighbour(swim.from, RIGHT));
    if (right !== undefined) copyTo(ocean, swim.fish, right);
  }),
  staleFlag("row", (world, cell) => `${world.sweep} ${world.ocean.rowOf(cell)}`),
  staleFlag("sweep", (world) => `${world.sweep}`),
  one("fish swim when they can, and eat only when they cannot", (base) => ({
    findPrey: (world, fish, directions) =>
      world.rules.findWater(world, fish, swimOrder) ? undefined : base.findPrey(world, fish, directions),
  })),
];

function trying(
  places: Where[],
  does: string,
  order: (floor: boolean, wall: boolean) => Direction[],
): Fault[] {
  const own = (ocean: Ocean, { at }: Fish): Direction[] =>
    order(isOnEdge(ocean, at, BOTTOM), isOnEdge(ocean, at, RIGHT));
  return each(places, does, (base, where) => ({
    findWater: (world, fish, directions) =>
      base.findWater(world, fish, where.has(fish) ? own(world.ocean, fish) : directions),
  }));
}

type Reach = (ocean: Ocean, from: Cell, direction: Direction) => Cell | undefined;

function reaching(places: Where[], does: string, reach: Reach): Fault[] {
  return each(places, does, (base, where) => ({
    findWater(world, fish, directions) {
      for (const direction of directions) {
        const to = where.has({ size: fish.size, direction })
          ? reach(world.ocean, fish.at, direction)
          : base.findWater(world, fish, [direction])?.to;
        if (to !== undefined) return swimTo(fish, to, direction);
      }
      return undefined;
    },
  }));
}

function afterSwim(places: Where[], does: string, sequel: (world: World, swim: Swim) => void): Fault[] {
  return each(places, does, (base, where) => ({
    swim(world, swim) {
      base.swim(world, swim);
      if (where.has(swim)) sequel(world, swim);
    },
  }));
}

/** The flag that says "it has eaten" is not cleared for the next fish. */
function staleFlag(stretch: string, stretchOf: (world: World, cell: Cell) => string): Fault {
  return one(`fish do not swim once any fish has eaten in that ${stretch}`, (base) => {
    let lastMeal = "";
    return {
      eat(world, meal) {
        lastMeal = stretchOf(world, meal.from);
        base.eat(world, meal);
      },
      findWater: (world, fish, directions) =>
        lastMeal === stretchOf(world, fish.at) ? undefined : base.findWater(world, fish, directions),
    };
  });
}

function free(ocean: Ocean, cell: Cell | undefined): Cell | undefined {
  return cell !== undefined && ocean.cells[cell] === undefined ? cell : undefined;
}
