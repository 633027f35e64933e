import type { Layout } from "./layout.js";
import { Ocean } from "./ocean.js";
import { defaultReading } from "./reading.js";
import { handoutRules, type Rules, type Turn, type World } from "./rules.js";
import { defaultTerm } from "./term-rules.js";

/** The END that follows from a BEGINNING. */
export function endOf(beginning: Layout, reading = defaultReading, term = defaultTerm): Layout {
  return simulate(beginning, handoutRules(reading, term)).ocean.layout();
}

/** Sweeps until the rules say stop. `watch` is called after every turn. */
export function simulate(beginning: Layout, rules: Rules, watch?: (turn: Turn, world: World) => void): World {
  const world = { ocean: new Ocean(beginning), rules, sweep: 0 };
  let lastSweep: Turn[] | undefined;

  while (!rules.isOver(world, lastSweep)) {
    const turns: Turn[] = [];
    world.sweep++;
    rules.scan(world, (cell) => {
      const fish = world.ocean.cells[cell];
      if (fish === undefined || !rules.mayAct(world, fish)) return undefined;
      fish.lastSweep = world.sweep;
      const turn = rules.takeTurn(world, fish);
      turns.push(turn);
      watch?.(turn, world);
      return turn;
    });
    lastSweep = turns;
  }
  return world;
}
