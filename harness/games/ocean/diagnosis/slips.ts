import { type Size, sizes } from "../../../../reference/ocean/layout.js";
import type { Cell, Fish, Ocean } from "../../../../reference/ocean/ocean.js";
import {
  eatOrder,
  grow,
  type Rules,
  stay,
  swimTo,
  type Turn,
  type World,
} from "../../../../reference/ocean/rules.js";
import type { Change, Fault } from "../faults/fault.js";
import { copyTo } from "../faults/grid.js";
import type { SimulationRule } from "../rules.js";

/** What the fish does in place of its turn. `base.takeTurn` is the right turn. */
type Deed = (world: World, fish: Fish, base: Rules) => Turn;

/**
 * Everything else that the fish in `turn` might have done, each filed under the rule that it would break.
 * A slip is a fault of one size of fish in one cell, so it needs no idea of the bug behind it.
 */
export function slipsAt(turn: Turn, side: number): Fault[] {
  const slips: Fault[] = [];
  const add = (rule: SimulationRule, deed: Deed): void => {
    slips.push({ rule, text: "", kind: "slip", general: false, change: at(turn, deed) });
  };
  const cells = Array.from({ length: side * side }, (_, cell) => cell).filter((cell) => cell !== turn.from);
  const near = cells.filter((cell) => distance(cell, turn.from, side) <= 2);

  for (const cell of cells) {
    const beside = distance(cell, turn.from, side) === 1;
    if (!beside) add("adjacency", eats(cell, true));
    if (beside) add("food-chain", eats(cell, false));
    if (beside && turn.action === "eat") add("eat-order", eats(cell, true));
  }

  if (turn.action === "eat") {
    const { direction, prey, from, to } = turn;
    add("adjacency", (world, fish, base) => ignoring(world, fish, base, (side) => side === direction));
    add("food-chain", (world, fish, base) =>
      ignoring(world, fish, base, (_, other) => other.size === prey.size),
    );
    add(
      "one-meal",
      andThen((world, fish, base) => base.takeTurn(world, fish)),
    );
    for (const cell of near.filter((other) => distance(other, from, side) === 1 && other !== to)) {
      add("one-meal", andThen(eats(cell, true)));
      add(
        "one-meal",
        andThen(({ ocean }, fish) => void (ocean.cells[cell] && copyTo(ocean, fish, cell))),
      );
      add(
        "one-meal",
        andThen(({ ocean }) => void (ocean.cells[cell] = undefined)),
      );
    }
    for (const deed of misplaced(from, near)) add("eat-moves", deed);
    add(
      "eat-moves",
      andThen(({ ocean }) => copyTo(ocean, prey, from)),
    );
    for (const size of sizes) add(size === "L" ? "growth" : "eat-moves", andThen(becomes(size)));
  } else {
    for (const deed of misplaced(turn.from, turn.action === "swim" ? near : [])) add("swim", deed);
    for (const cell of turn.action === "stay" ? cells : []) add("swim", swims(cell));
    add("swim", (_, fish) => stay(fish));
  }

  if (turn.size === "M") {
    for (const meals of [-9, -1, 1, 2])
      add("growth", (world, fish, base) => ((fish.meals += meals), base.takeTurn(world, fish)));
    add("growth", andThen(becomes("L")));
  }
  if (turn.action !== "stay") {
    add("scan-order", missesOnce());
    add(
      "scan-order",
      andThen((world, fish) => void (fish.lastSweep = world.sweep - 1)),
    );
  }
  return slips;
}

function at({ from, size }: Turn, deed: Deed): Change {
  return (base) => ({
    takeTurn: (world, fish) =>
      fish.at === from && fish.size === size ? deed(world, fish, base) : base.takeTurn(world, fish),
  });
}

function andThen(more: (world: World, fish: Fish, base: Rules) => unknown): Deed {
  return (world, fish, base) => {
    const turn = base.takeTurn(world, fish);
    more(world, fish, base);
    return turn;
  };
}

/** Eats the fish in `to`, if whether it is edible is as given. */
function eats(to: Cell, edible: boolean): Deed {
  return (world, fish, base) => {
    const prey = world.ocean.cells[to];
    const direction = { name: "", rows: 0, columns: 0 };
    if (prey === undefined || base.canEat(fish, prey, direction) !== edible)
      return base.takeTurn(world, fish);
    const meal = { ...swimTo(fish, to, direction), action: "eat", prey } as const;
    base.eat(world, meal);
    base.digest(world, meal);
    return meal;
  };
}

function swims(to: Cell): Deed {
  return ({ ocean }, fish) => {
    const swim = swimTo(fish, to, { name: "", rows: 0, columns: 0 });
    ocean.move(fish, to);
    return swim;
  };
}

function ignoring(
  world: World,
  fish: Fish,
  base: Rules,
  unseen: (side: unknown, prey: Fish) => boolean,
): Turn {
  const seen = eatOrder.filter((side) => {
    const prey = world.ocean.cells[base.look(world, fish, side) ?? -1];
    return prey === undefined || !unseen(side, prey);
  });
  return base.takeTurn({ ...world, rules: { ...world.rules, eatOrder: () => seen } }, fish);
}

/** The fish ends its move in another cell, in two cells, or in none. */
function misplaced(from: Cell, elsewhere: readonly Cell[]): Deed[] {
  const remove = (ocean: Ocean, fish: Fish): void => void (ocean.cells[fish.at] = undefined);
  return [
    ...[from, ...elsewhere].map((cell) => andThen(({ ocean }, fish) => ocean.move(fish, cell))),
    ...[from, ...elsewhere].map((cell) => andThen(({ ocean }, fish) => copyTo(ocean, fish, cell))),
    ...elsewhere.map((cell) =>
      andThen(({ ocean }, fish) => {
        ocean.cells[cell] = undefined;
        copyTo(ocean, fish, from);
      }),
    ),
    andThen(({ ocean }, fish) => remove(ocean, fish)),
  ];
}

function becomes(size: Size): (world: World, fish: Fish) => void {
  return (_, fish) => {
    if (size === "L") grow(fish);
    else fish.size = size;
  };
}

/** The turn comes a sweep late. It counts as a move, so that the simulation goes on. */
function missesOnce(): Deed {
  const late = new WeakSet<World>();
  return (world, fish, base) => {
    if (late.has(world)) return base.takeTurn(world, fish);
    late.add(world);
    return swimTo(fish, fish.at, { name: "", rows: 0, columns: 0 });
  };
}

function distance(a: Cell, b: Cell, side: number): number {
  return Math.abs(Math.floor(a / side) - Math.floor(b / side)) + Math.abs((a % side) - (b % side));
}
