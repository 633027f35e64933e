import { sizes } from "../../../../reference/ocean/layout.js";
import type { Cell, Direction, Fish } from "../../../../reference/ocean/ocean.js";
import {
  type Meal,
  type Rules,
  stay,
  swimOrder,
  swimTo,
  type Turn,
  type World,
} from "../../../../reference/ocean/rules.js";
import type { Fault } from "./catalogue/fault.js";
import { copyTo } from "./catalogue/grid.js";
import type { SimulationRule } from "../rules.js";

/** What a fish does in place of its turn. `base.takeTurn` is the right turn. */
type Deed = (world: World, fish: Fish, base: Rules) => Turn;
type Sequel = (world: World, fish: Fish, base: Rules) => unknown;
type Slip = [SimulationRule, Deed];

const anyWay: Direction = { name: "", rows: 0, columns: 0 };

/** All that sets a turn apart: the fish, its cell, its meals, and what it is due to do. */
export function situationOf(world: World, fish: Fish): string {
  const { rules } = world;
  const meal = rules.findPrey(world, fish, rules.eatOrder(fish));
  const move = meal ?? rules.findWater(world, fish, swimOrder);
  return `${fish.size} ${fish.at} ${fish.size === "M" ? fish.meals : ""} ${meal?.prey.size} ${move?.to}`;
}

/**
 * Everything else that a fish might do in the situation of `turn`, each filed under the rule that it breaks.
 * A slip is a fault in one situation only, so it needs no idea of the bug behind it.
 */
export function slipsAt(situation: string, turn: Turn, side: number): Fault[] {
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const within = (least: number, most: number): Cell[] =>
    cells.filter((cell) => {
      const distance =
        Math.abs(Math.floor(cell / side) - Math.floor(turn.from / side)) +
        Math.abs((cell % side) - (turn.from % side));
      return distance >= least && distance <= most;
    });

  const slips: Slip[] = [
    ...within(2, Infinity).map((cell): Slip => ["adjacency", eats(cell, true)]),
    ...within(1, 1).map((cell): Slip => ["food-chain", eats(cell, false)]),
    ...(turn.action === "eat" ? slipsOfMeal(turn, within(1, 1), within(1, 2)) : []),
    ...(turn.action === "swim" ? misplaced(turn.from, within(1, 2)).map((deed): Slip => ["swim", deed]) : []),
    ...(turn.action === "stay"
      ? [vanishes, ...within(1, Infinity).map(swims)].map((deed): Slip => ["swim", deed])
      : []),
    ...(turn.action === "stay" ? [] : slipsOfScan()),
    ...(turn.size === "M" ? slipsOfGrowth() : []),
  ];
  return slips.map(([rule, deed]) => ({
    rule,
    text: "",
    kind: "slip",
    general: false,
    change: (base) => ({
      takeTurn: (world, fish) =>
        fish.at === turn.from && situationOf(world, fish) === situation
          ? deed(world, fish, base)
          : base.takeTurn(world, fish),
    }),
  }));
}

function* slipsOfMeal(
  { direction, prey, from, to }: Meal,
  beside: readonly Cell[],
  near: readonly Cell[],
): Generator<Slip> {
  yield ["adjacency", ignoring((side) => side === direction)];
  yield ["adjacency", ignoring(() => true)];
  yield ["food-chain", ignoring((_, other) => other?.size === prey.size)];
  yield ["one-meal", andThen((world, fish, base) => base.takeTurn(world, fish))];
  yield ["one-meal", andThen(ignoring(() => true))];

  for (const cell of beside.filter((other) => other !== to)) {
    yield ["eat-order", eats(cell, true)];
    yield ["one-meal", andThen(eats(cell, true))];
    yield ["one-meal", andThen(({ ocean }, fish) => copyTo(ocean, fish, cell))];
    yield ["one-meal", andThen(({ ocean }) => (ocean.cells[cell] = undefined))];
  }

  for (const deed of misplaced(from, near)) yield ["eat-moves", deed];
  for (const cell of [from, to]) yield ["eat-moves", andThen(({ ocean }) => copyTo(ocean, prey, cell))];
  for (const size of sizes)
    yield [size === "L" ? "growth" : "eat-moves", andThen((_, fish) => (fish.size = size))];
}

function* slipsOfGrowth(): Generator<Slip> {
  for (const meals of [-9, -1, 1]) yield ["growth", andThen((_, fish) => (fish.meals += meals))];
  for (const size of ["L", "M"] as const) yield ["growth", andThen((_, fish) => (fish.size = size))];
}

/** The turn never comes, comes a sweep late, or is followed by another. */
function* slipsOfScan(): Generator<Slip> {
  const late = new WeakSet<World>();
  yield ["scan-order", (_, fish) => stay(fish)];
  yield [
    "scan-order",
    (world, fish, base) => {
      if (late.has(world)) return base.takeTurn(world, fish);
      late.add(world);
      // A swim on the spot keeps the simulation going.
      return swimTo(fish, fish.at, anyWay);
    },
  ];
  yield ["scan-order", andThen((world, fish) => (fish.lastSweep = world.sweep - 1))];
}

/** The fish ends its move in another cell, in two cells, or in none. */
function misplaced(from: Cell, elsewhere: readonly Cell[]): Deed[] {
  return [
    ...[from, ...elsewhere].flatMap((cell) => [
      andThen(({ ocean }, fish) => ocean.move(fish, cell)),
      andThen(({ ocean }, fish) => copyTo(ocean, fish, cell)),
    ]),
    ...elsewhere.map((cell) =>
      andThen(({ ocean }, fish) => {
        ocean.cells[cell] = undefined;
        copyTo(ocean, fish, from);
      }),
    ),
    vanishes,
  ];
}

const vanishes = andThen(({ ocean }, fish) => (ocean.cells[fish.at] = undefined));

function andThen(sequel: Sequel): Deed {
  return (world, fish, base) => {
    const turn = base.takeTurn(world, fish);
    sequel(world, fish, base);
    return turn;
  };
}

/** Eats the fish in `to`, if whether it is edible is as given. */
function eats(to: Cell, edible: boolean): Deed {
  return (world, fish, base) => {
    const prey = world.ocean.cells[to];
    if (prey === undefined || base.canEat(fish, prey, anyWay) !== edible) return base.takeTurn(world, fish);
    const meal = { ...swimTo(fish, to, anyWay), action: "eat", prey } as const;
    base.eat(world, meal);
    base.digest(world, meal);
    return meal;
  };
}

function swims(to: Cell): Deed {
  return ({ ocean }, fish) => {
    const swim = swimTo(fish, to, anyWay);
    ocean.move(fish, to);
    return swim;
  };
}

function ignoring(unseen: (side: Direction, prey: Fish | undefined) => boolean): Deed {
  return (world, fish, base) => {
    const seen = base
      .eatOrder(fish)
      .filter((side) => !unseen(side, world.ocean.cells[base.look(world, fish, side) ?? -1]));
    return base.takeTurn({ ...world, rules: { ...world.rules, eatOrder: () => seen } }, fish);
  };
}
