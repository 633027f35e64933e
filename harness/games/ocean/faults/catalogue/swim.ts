import { sizes } from "../../../../../reference/ocean/layout.js";
import {
  BOTTOM,
  type Cell,
  type Direction,
  type Ocean,
  RIGHT,
} from "../../../../../reference/ocean/ocean.js";
import { wayName } from "../../../../../reference/ocean/print.js";
import { type Swim, swimTo, type World } from "../../../../../reference/ocean/rules.js";
import { opposite, type TermRules } from "../../../../../reference/ocean/term-rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { between, copyTo, edgeName, isOnEdge, spilled, wrapped } from "./grid.js";
import { swimmers, swimsOf, type Where } from "./where.js";

const { each, one } = faultsOf("swim");
const allSwimmers = swimmers.slice(0, 1);

export function swimFaults(term: TermRules): Fault[] {
  return [...wrongWays(term), ...wrongMoves(term)];
}

export function swimmingInOrder(order: TermRules["swimOrder"]): Fault[] {
  return trying(allSwimmers, `swim ${order.map(wayName).join(", else ")}`, () => order);
}

function wrongWays({ swimOrder }: TermRules): Fault[] {
  const [first, second] = swimOrder;
  const [ahead, aside] = swimOrder.map(wayName);
  const [back, diagonal] = [opposite(second), between(first, second)];
  const along = `along ${first === BOTTOM ? "the floor" : edgeName(first)}`;
  const blocked = `when ${ahead} and ${aside} are blocked`;
  return [
    ...trying(swimmers, `swim ${aside} before ${ahead}`, () => [second, first]),
    ...trying(swimmers, `never swim ${aside}`, () => [first]),
    ...trying(swimmers, `never swim ${ahead}`, () => [second]),
    ...trying(swimmers, "never swim", () => []),
    ...trying(swimmers, `swim ${wayName(back)} in place of ${aside}`, () => [first, back]),
    ...trying(allSwimmers, `swim ${wayName(opposite(first))} in place of ${ahead}`, () => [
      opposite(first),
      second,
    ]),
    ...trying(allSwimmers, `swim ${wayName(back)} ${blocked}`, () => [first, second, back]),
    ...trying(swimmers, `swim diagonally in place of ${aside}`, () => [first, diagonal]),
    ...trying(allSwimmers, `swim diagonally ${blocked}`, () => [first, second, diagonal]),
    ...trying(swimmers, `do not swim ${aside} ${along}`, (isAt) => (isAt(first) ? [] : swimOrder)),
    ...trying(swimmers, `swim ${aside} only ${along}`, (isAt) => (isAt(first) ? [second] : [first])),
    ...trying(allSwimmers, `do not swim ${ahead} in ${edgeName(second)}`, (isAt) =>
      isAt(second) ? [] : swimOrder,
    ),
    ...trying(allSwimmers, `do not swim in ${farEdges(swimOrder)}`, (isAt) =>
      swimOrder.some(isAt) ? [] : swimOrder,
    ),
  ];
}

function wrongMoves(term: TermRules): Fault[] {
  const { swimOrder } = term;
  const [first, second] = swimOrder;
  const [ahead, aside] = swimOrder.map(wayName);
  const [swims, eitherWay] = [swimsOf([undefined, ...sizes], term), swimsOf([undefined], term)];
  const rowEnds = swimOrder.includes(RIGHT)
    ? "end of a row to the start of the next"
    : "start of a row to the end of the one above";
  return [
    ...reaching(swims, `never swim into ${farEdges(swimOrder)}`, (ocean, cell, direction) => {
      const to = ocean.neighbour(cell, direction);
      return to === undefined || isOnEdge(ocean, to, direction) ? undefined : free(ocean, to);
    }),
    ...reaching(eitherWay, "swim over the edge and come back at the other side", (ocean, cell, direction) =>
      free(ocean, wrapped(ocean, cell, direction)),
    ),
    ...reaching(allSwimmers, `swim from the ${rowEnds}`, (ocean, cell, direction) =>
      free(ocean, spilled(ocean, cell, direction)),
    ),
    ...reaching(swims, "swim onto other fish, which vanish", (ocean, cell, direction) =>
      ocean.neighbour(cell, direction),
    ),
    ...reaching(eitherWay, "look for water diagonally, and not where they swim", (ocean, cell, direction) => {
      const to = ocean.neighbour(cell, direction);
      return free(ocean, ocean.neighbour(cell, between(first, second)) ?? to) === undefined ? undefined : to;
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
    ...afterSwim(swimmers, `swim ${ahead} and then ${aside} in one turn`, (world, { fish, direction }) => {
      const next = direction === first ? world.rules.findWater(world, fish, [second]) : undefined;
      if (next !== undefined) world.ocean.move(fish, next.to);
    }),
    ...afterSwim(swimmers, `swim both ${ahead} and ${aside}, and become two fish`, ({ ocean }, swim) => {
      const other = free(ocean, ocean.neighbour(swim.from, second));
      if (other !== undefined) copyTo(ocean, swim.fish, other);
    }),
    staleFlag("row", (world, cell) => `${world.sweep} ${world.ocean.rowOf(cell)}`),
    staleFlag("sweep", (world) => `${world.sweep}`),
    one("fish swim when they can, and eat only when they cannot", (base) => ({
      findPrey: (world, fish, directions) =>
        world.rules.findWater(world, fish, swimOrder) ? undefined : base.findPrey(world, fish, directions),
    })),
  ];
}

/** "the last row or column". */
function farEdges(ways: readonly Direction[]): string {
  return ways
    .map(edgeName)
    .join(" or ")
    .replace(/^(the \w+)(.*) \1/, "$1$2");
}

function trying(
  places: Where[],
  does: string,
  order: (isAt: (edge: Direction) => boolean) => readonly Direction[],
): Fault[] {
  return each(places, does, (base, where) => ({
    findWater: (world, fish, directions) =>
      base.findWater(
        world,
        fish,
        where.has(fish) ? order((edge) => isOnEdge(world.ocean, fish.at, edge)) : directions,
      ),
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
