import { type Size, sizes } from "../../../../../reference/ocean/layout.js";
import { BOTTOM, type Direction, type Fish, LEFT, RIGHT, TOP } from "../../../../../reference/ocean/ocean.js";
import type { Turn } from "../../../../../reference/ocean/rules.js";
import { sides as everySide } from "../../../../../reference/ocean/term-rules.js";
import { inTwoPasses } from "./two-passes.js";
import { type Fault, faultsOf } from "./fault.js";
import { edgeName, isOnEdge } from "./grid.js";

const { one } = faultsOf("scan-order");
const moved = (turn: Turn): boolean => turn.action !== "stay";
const ate = (turn: Turn): boolean => turn.action === "eat";
const swam = (turn: Turn): boolean => turn.action === "swim";
const went = (direction: Direction) => (turn: Turn) => turn.action !== "stay" && turn.direction === direction;

export const scanOrderFaults: Fault[] = [
  path("goes column by column", (outer, inner) => [inner, outer]),
  path("goes from the bottom row up", (outer, inner, last) => [last - outer, inner]),
  path("goes through each row from right to left", (outer, inner, last) => [outer, last - inner]),
  path("goes backwards from the bottom right", (outer, inner, last) => [last - outer, last - inner]),
  path("goes up each column", (outer, inner, last) => [last - inner, outer]),
  path("goes column by column from the right", (outer, inner, last) => [inner, last - outer]),
  path("goes up each column from the right", (outer, inner, last) => [last - inner, last - outer]),
  path("turns round at the end of each row", (outer, inner, last) => [
    outer,
    outer % 2 ? last - inner : inner,
  ]),
  ...[...everySide.map((side) => [side]), [TOP, LEFT], [BOTTOM, RIGHT], everySide].map(skipEdges),
  cutShort("starts again after every move", moved, "sweep"),
  cutShort("starts again after every meal", ate, "sweep"),
  cutShort("skips the rest of the row after a move", moved, "row"),
  cutShort("skips the rest of the row after a meal", ate, "row"),
  cutShort("skips the rest of the row after a swim", swam, "row"),
  ...[[...sizes], sizes.toReversed()].flatMap((order) => [bySize(order), fromList(order)]),
  fromList(undefined),
  one("sweep lets every fish eat first, and only then lets the others swim", (base) =>
    inTwoPasses(base, false),
  ),
  secondTurn("after it eats, but not after it swims", ate),
  secondTurn("after it swims, but not after it eats", swam),
  secondTurn("after it moves down, but not after it moves right", went(BOTTOM)),
  secondTurn("after it moves right, but not after it moves down", went(RIGHT)),
  secondTurn("after any move but a swim to the right", (turn) => !(swam(turn) && went(RIGHT)(turn))),
  one("sweep skips a fish that ate LEFT or TOP in the sweep before", (base) => {
    const resting = new Set<Fish>();
    return {
      eat(world, meal) {
        if (meal.to < meal.from) resting.add(meal.fish);
        base.eat(world, meal);
      },
      mayAct: (world, fish) => !resting.delete(fish) && base.mayAct(world, fish),
    };
  }),
  one("sweep goes on from wherever a fish has moved to", () => ({
    scan({ ocean }, visit) {
      // Only a fault that makes fish move backwards for ever can use up these visits.
      for (
        let cell = 0, visits = ocean.cells.length ** 2;
        cell < ocean.cells.length && visits > 0;
        visits--
      ) {
        const turn = visit(cell);
        cell = (turn === undefined || turn.action === "stay" ? cell : turn.to) + 1;
      }
    },
  })),
];

function path(does: string, place: (outer: number, inner: number, last: number) => [number, number]): Fault {
  return one(
    `sweep ${does}`,
    (base) => ({
      scan(world, visit) {
        const { ocean } = world;
        base.scan(world, (step) => {
          const [row, column] = place(ocean.rowOf(step), ocean.columnOf(step), ocean.side - 1);
          return visit(row * ocean.side + column);
        });
      },
    }),
    "another path",
  );
}

function skipEdges(sides: readonly Direction[]): Fault {
  return one(
    `sweep leaves out ${sides.length === 4 ? "the outer rows and columns" : sides.map(edgeName).join(" and ")}`,
    (base) => ({
      mayAct: (world, fish) =>
        !sides.some((side) => isOnEdge(world.ocean, fish.at, side)) && base.mayAct(world, fish),
    }),
    "edges left out",
  );
}

/** A `break` or `return` in the scanning loops. */
function cutShort(does: string, after: (turn: Turn) => boolean, rest: "row" | "sweep"): Fault {
  return one(
    `sweep ${does}`,
    (base) => ({
      scan(world, visit) {
        let cutRow = -1;
        base.scan(world, (cell) => {
          const row = rest === "row" ? world.ocean.rowOf(cell) : 0;
          const turn = row === cutRow ? undefined : visit(cell);
          if (turn !== undefined && after(turn)) cutRow = row;
          return turn;
        });
      },
    }),
    `${rest} cut short`,
  );
}

function bySize(order: Size[]): Fault {
  return one(
    `sweep makes a separate pass for each size: ${order.join(", ")}`,
    (base) => ({
      scan(world, visit) {
        for (const size of order) {
          base.scan(world, (cell) => (world.ocean.cells[cell]?.size === size ? visit(cell) : undefined));
        }
      },
    }),
    "by size",
  );
}

function fromList(order: Size[] | undefined): Fault {
  const rank = (fish: Fish): number => order?.indexOf(fish.size) ?? 0;
  return one(
    `fish take turns in a fixed order${order ? ` (${order.join(", ")})` : ""}, wherever they have moved`,
    () => {
      let list: Fish[] | undefined;
      return {
        scan({ ocean }, visit) {
          list ??= ocean.cells.filter((fish) => fish !== undefined).sort((a, b) => rank(a) - rank(b));
          for (const fish of list) if (ocean.cells[fish.at] === fish) visit(fish.at);
        },
      };
    },
    "from a list",
  );
}

/** Half of one reading of a turn and half of the other. */
function secondTurn(when: string, again: (turn: Turn) => boolean): Fault {
  return one(
    `sweep gives a fish another turn ${when}`,
    (base) => {
      const lastTurns = new Map<Fish, Turn>();
      return {
        takeTurn(world, fish) {
          const turn = base.takeTurn(world, fish);
          lastTurns.set(fish, turn);
          return turn;
        },
        mayAct(world, fish) {
          const last = lastTurns.get(fish);
          return last === undefined || fish.lastSweep < world.sweep || again(last);
        },
      };
    },
    "mixed readings",
  );
}
