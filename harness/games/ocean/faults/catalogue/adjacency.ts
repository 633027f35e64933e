import { BOTTOM, type Direction, LEFT, RIGHT, TOP } from "../../../../../reference/ocean/ocean.js";
import { sides as everySide } from "../../../../../reference/ocean/term-rules.js";
import { type Fault, faultsOf } from "./fault.js";
import { downLeft, downRight, edgeName, isOnEdge, spilled, upLeft, upRight, wrapped } from "./grid.js";
import { eaters } from "./where.js";

const { each, one } = faultsOf("adjacency");
const single = everySide.map((direction) => [direction]);
const pairs = [
  [LEFT, TOP],
  [RIGHT, BOTTOM],
  [LEFT, RIGHT],
  [TOP, BOTTOM],
];
const diagonals = [upLeft, upRight, downLeft, downRight];
const clockwise = [upLeft, upRight, downRight, downLeft];

export const adjacencyFaults: Fault[] = [
  ...[...single, ...pairs].flatMap(blind),
  ...[...single, ...pairs, everySide].flatMap(blindToEdge),
  ...[...single, everySide].flatMap(blindOnEdge),
  ...everySide.flatMap(wronglyGuarded),
  ...[everySide, ...single, ...pairs].flatMap(wrapAround),
  ...[[LEFT, RIGHT], [LEFT], [RIGHT]].map(spillOver),
  ...seeing("also eat diagonally", (order) => [...order, ...diagonals]),
  ...seeing("also eat diagonally, going clockwise", (order) =>
    order.flatMap((side) => [side, clockwise[everySide.indexOf(side)] ?? side]),
  ),
  ...seeing("look at all eight cells around them, row by row", () => [
    ...[upLeft, TOP, upRight, LEFT],
    ...[RIGHT, downLeft, BOTTOM, downRight],
  ]),
  ...seeing("also eat fish two cells away", (order) => [...order, ...order.map(doubled)]),
  ...diagonals.map((diagonal) =>
    one(
      `fish also eat diagonally, at the ${diagonal.name}`,
      (base) => ({ eatOrder: (fish) => [...base.eatOrder(fish), diagonal] }),
      "one diagonal",
    ),
  ),
  ...everySide.flatMap(lookAskew),
  ...each(eaters, "stop looking for prey at the first side that is past the edge", (base, where) => ({
    findPrey(world, fish, directions) {
      const edge = directions.findIndex((direction) => isOnEdge(world.ocean, fish.at, direction));
      return base.findPrey(
        world,
        fish,
        where.has(fish) && edge >= 0 ? directions.slice(0, edge) : directions,
      );
    },
  })),
  ...each(eaters, "look only at the first side that is inside the ocean", (base, where) => ({
    findPrey(world, fish, directions) {
      const inside = directions.filter((direction) => !isOnEdge(world.ocean, fish.at, direction));
      return base.findPrey(world, fish, where.has(fish) ? inside.slice(0, 1) : directions);
    },
  })),
  ...each(eaters, "stop looking at the first neighbour, even one that they cannot eat", (base, where) => ({
    findPrey(world, fish, directions) {
      const taken = directions.filter((side) => world.ocean.cells[base.look(world, fish, side) ?? -1]);
      return base.findPrey(world, fish, where.has(fish) ? taken.slice(0, 1) : directions);
    },
  })),
];

function blind(sides: readonly Direction[]): Fault[] {
  return each(eaters, `never see prey on the ${names(sides)}`, (base, where) => ({
    look: (world, fish, side) =>
      where.has(fish) && sides.includes(side) ? undefined : base.look(world, fish, side),
  }));
}

/** `column - 1 > 0` for `>= 0`, and its kin. */
function blindToEdge(sides: readonly Direction[]): Fault[] {
  return each(eaters, `looking ${names(sides)} do not see prey in ${edges(sides)}`, (base, where) => ({
    look(world, fish, side) {
      const cell = base.look(world, fish, side);
      const missed = cell !== undefined && sides.includes(side) && isOnEdge(world.ocean, cell, side);
      return missed && where.has(fish) ? undefined : cell;
    },
  }));
}

function blindOnEdge(sides: readonly Direction[]): Fault[] {
  return each(eaters.slice(0, 1), `see no prey while they are in ${edges(sides)}`, (base) => ({
    look: (world, fish, side) =>
      sides.some((edge) => isOnEdge(world.ocean, fish.at, edge)) ? undefined : base.look(world, fish, side),
  }));
}

/** One side's block keeps the bounds check of the block that it was pasted from. */
function wronglyGuarded(side: Direction): Fault[] {
  return everySide
    .filter((edge) => edge !== side)
    .map((edge) =>
      one(
        `fish in ${edgeName(edge)} never see prey on the ${side.name}`,
        (base) => ({
          look: (world, fish, other) =>
            other === side && isOnEdge(world.ocean, fish.at, edge)
              ? undefined
              : base.look(world, fish, other),
        }),
        "wrong guard",
      ),
    );
}

function wrapAround(sides: readonly Direction[]): Fault[] {
  const places = sides.length === 2 ? eaters.slice(0, 1) : eaters;
  return each(
    places,
    `looking ${names(sides)} past the edge eat fish at the opposite edge`,
    (base, where) => ({
      look(world, fish, side) {
        const cell = base.look(world, fish, side);
        const wraps = cell === undefined && where.has(fish) && sides.includes(side);
        return wraps ? wrapped(world.ocean, fish.at, side) : cell;
      },
    }),
  );
}

function spillOver(sides: readonly Direction[]): Fault {
  return one(
    `fish looking ${names(sides)} past the end of a row eat fish in the next row up or down`,
    (base) => ({
      look: (world, fish, side) =>
        sides.includes(side) ? spilled(world.ocean, fish.at, side) : base.look(world, fish, side),
    }),
    "spill",
  );
}

function lookAskew(side: Direction): Fault[] {
  const beside = diagonals.filter((other) => other.name.includes(side.name));
  return beside.map((diagonal) =>
    one(
      `fish look diagonally, at the ${diagonal.name}, in place of the ${side.name}`,
      (base) => ({ eatOrder: (fish) => base.eatOrder(fish).map((own) => (own === side ? diagonal : own)) }),
      "askew",
    ),
  );
}

function seeing(does: string, widen: (order: readonly Direction[]) => Direction[]): Fault[] {
  return each(eaters, does, (base, where) => ({
    eatOrder: (fish) => (where.has(fish) ? widen(base.eatOrder(fish)) : base.eatOrder(fish)),
  }));
}

function doubled({ name, rows, columns }: Direction): Direction {
  return { name, rows: 2 * rows, columns: 2 * columns };
}

function names(sides: readonly Direction[]): string {
  return sides.length === 4 ? "any way" : sides.map((side) => side.name).join(" or ");
}

function edges(sides: readonly Direction[]): string {
  return sides.length === 4 ? "the outer rows and columns" : sides.map(edgeName).join(" or ");
}
