import type { Size } from "./layout.js";
import type { Cell, Direction, Fish, Ocean } from "./ocean.js";
import type { Reading } from "./reading.js";
import type { TermRules } from "./term-rules.js";

/** The assignment, one decision at a time. */
export function handoutRules(reading: Reading, term: TermRules): Rules {
  return {
    term,

    isOver({ ocean }, lastSweep) {
      if (reading.stop === "all-large" && !ocean.has("M") && !ocean.has("S")) return true;
      return lastSweep !== undefined && lastSweep.every((turn) => turn.action === "stay");
    },

    scan({ ocean }, visit) {
      for (let cell = 0; cell < ocean.cells.length; cell++) visit(cell);
    },

    mayAct: ({ sweep }, fish) => reading.turn === "rescan" || fish.lastSweep < sweep,

    takeTurn(world, fish) {
      const { rules } = world;
      const meal = rules.findPrey(world, fish, rules.eatOrder(fish));
      if (meal !== undefined) {
        rules.eat(world, meal);
        rules.digest(world, meal);
        return meal;
      }

      const swim = rules.findWater(world, fish, term.swimOrder);
      if (swim !== undefined) rules.swim(world, swim);
      return swim ?? stay(fish);
    },

    eatOrder: () => term.eatOrder,

    look: ({ ocean }, fish, direction) => ocean.neighbour(fish.at, direction),

    canEat: (fish, prey) => isPrey(fish.size, prey.size),

    findPrey(world, fish, directions) {
      for (const direction of directions) {
        const to = world.rules.look(world, fish, direction);
        const prey = to === undefined ? undefined : world.ocean.cells[to];
        if (prey !== undefined && world.rules.canEat(fish, prey, direction)) {
          return { action: "eat", fish, size: fish.size, from: fish.at, to: prey.at, direction, prey };
        }
      }
      return undefined;
    },

    eat: ({ ocean }, { fish, to }) => ocean.move(fish, to),

    digest(_, { fish }) {
      fish.meals++;
      if (fish.size === "M" && fish.meals >= term.mealsToGrow) grow(fish);
    },

    findWater({ ocean }, fish, directions) {
      for (const direction of directions) {
        const to = ocean.neighbour(fish.at, direction);
        if (to !== undefined && ocean.cells[to] === undefined) return swimTo(fish, to, direction);
      }
      return undefined;
    },

    swim: ({ ocean }, { fish, to }) => ocean.move(fish, to),
  };
}

/** Whether a fish of `size` eats what a cell holds. */
export function isPrey(size: string, other: string): boolean {
  return size === "L" ? other === "M" || other === "S" : size === "M" && other === "S";
}

export function grow(fish: Fish): void {
  fish.size = "L";
  fish.meals = 0;
}

export function swimTo(fish: Fish, to: Cell, direction: Direction): Swim {
  return { action: "swim", fish, size: fish.size, from: fish.at, to, direction };
}

export function stay(fish: Fish): Turn {
  return { action: "stay", fish, size: fish.size, from: fish.at };
}

/** A wrong program is described by replacing one of these decisions. */
export interface Rules {
  readonly term: TermRules;
  /** Asked before each sweep. */
  isOver(world: World, lastSweep: readonly Turn[] | undefined): boolean;
  scan(world: World, visit: (cell: Cell) => Turn | undefined): void;
  mayAct(world: World, fish: Fish): boolean;
  takeTurn(world: World, fish: Fish): Turn;
  eatOrder(fish: Fish): readonly Direction[];
  look(world: World, fish: Fish, direction: Direction): Cell | undefined;
  canEat(fish: Fish, prey: Fish, direction: Direction): boolean;
  findPrey(world: World, fish: Fish, directions: readonly Direction[]): Meal | undefined;
  eat(world: World, meal: Meal): void;
  digest(world: World, meal: Meal): void;
  findWater(world: World, fish: Fish, directions: readonly Direction[]): Swim | undefined;
  swim(world: World, swim: Swim): void;
}

export interface World {
  ocean: Ocean;
  rules: Rules;
  /** How many sweeps have begun. */
  sweep: number;
}

/** `size` and `from` are the fish's when its turn began. */
type Action<Name> = { action: Name; fish: Fish; size: Size; from: Cell };
export type Meal = Action<"eat"> & { to: Cell; direction: Direction; prey: Fish };
export type Swim = Action<"swim"> & { to: Cell; direction: Direction };
export type Turn = Meal | Swim | Action<"stay">;
