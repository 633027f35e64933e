import { type Layout, type Size, sizes, water } from "../../../../reference/ocean/layout.js";
import { type Cell, Ocean } from "../../../../reference/ocean/ocean.js";
import { isPrey } from "../../../../reference/ocean/rules.js";
import { sides, type TermRules } from "../../../../reference/ocean/term-rules.js";
import { faultless, rulesOf } from "../faults/explanation.js";
import { perTerm } from "../per-term.js";
import type { Chance } from "./chance.js";

/** One decision of one fish in a 3×3 ocean, which has a cell for each way of lying near an edge. */
export interface Scene {
  at: Cell;
  /** What each cell may hold when that fish's turn comes. */
  cells: string[];
}

const anything = `${sizes.join("")}${water}`;
const preyOf = (size: Size): string => sizes.filter((other) => isPrey(size, other)).join("");
const empty = new Ocean(water.repeat(9));
const everyCell = empty.cells.map((_, cell) => cell);
const centre = 4;
const mostTries = 60;

export const scenesFor = perTerm((term): readonly Scene[] =>
  sizes.flatMap((size) => [
    ...lonePrey(size),
    ...choices(size),
    ...inedible(size),
    ...outOfReach(size),
    ...swims(size, term),
  ]),
);

export function isScene({ at, cells }: Scene, turn: { before: Layout; at: Cell }): boolean {
  return (
    at === turn.at &&
    cells.length === turn.before.length &&
    cells.every((held, cell) => held.includes(turn.before.charAt(cell)))
  );
}

/** A layout with few fish whose first sweep comes to the scene. The fish before it have their turns first. */
export function layoutFor(scene: Scene, chance: Chance, term: TermRules): Layout | undefined {
  const rules = rulesOf(faultless({ term }));
  for (let tries = 0; tries < mostTries; tries++) {
    const crowding = Math.min(0.8, tries / 12);
    const fill = (held: string): string =>
      held.includes(water) && chance.fraction() >= crowding ? water : chance.pick(Array.from(held));
    const layout = scene.cells.map(fill).join("");
    const world = { ocean: new Ocean(layout), rules, sweep: 1 };
    for (const cell of everyCell.slice(0, scene.at)) {
      const fish = world.ocean.cells[cell];
      if (fish !== undefined) rules.takeTurn(world, fish);
    }
    if (isScene(scene, { before: world.ocean.layout(), at: scene.at })) return layout;
  }
  return undefined;
}

/** The fish has no prey beside it, but for what `fixed` puts there. */
function scene(size: Size, at: Cell, fixed: Record<Cell, string>): Scene {
  const noPrey = Array.from(anything)
    .filter((held) => !preyOf(size).includes(held))
    .join("");
  const near = neighbours(at);
  return {
    at,
    cells: everyCell.map((cell) =>
      cell === at ? size : (fixed[cell] ?? (near.includes(cell) ? noPrey : anything)),
    ),
  };
}

function neighbours(at: Cell): Cell[] {
  return sides.flatMap((side) => empty.neighbour(at, side) ?? []);
}

function lonePrey(size: Size): Scene[] {
  return Array.from(preyOf(size)).flatMap((prey) =>
    everyCell.flatMap((at) => neighbours(at).map((cell) => scene(size, at, { [cell]: prey }))),
  );
}

function choices(size: Size): Scene[] {
  const prey = Array.from(preyOf(size));
  return neighbours(centre).flatMap((first, place, near) =>
    near
      .slice(place + 1)
      .flatMap((second) =>
        prey.flatMap((one) => prey.map((other) => scene(size, centre, { [first]: one, [second]: other }))),
      ),
  );
}

function inedible(size: Size): Scene[] {
  const others = sizes.filter((other) => !preyOf(size).includes(other));
  return others.flatMap((other) => neighbours(centre).map((cell) => scene(size, centre, { [cell]: other })));
}

/** Prey on a diagonal, two cells off, round the edge, or at the other end of the next row. */
function outOfReach(size: Size): Scene[] {
  const pairs = [[4, 0], [4, 2], [4, 6], [4, 8], [3, 5], [5, 3], [1, 7], [7, 1], [3, 2], [5, 6]] as const; // prettier-ignore
  return preyOf(size) === "" ? [] : pairs.map(([at, cell]) => scene(size, at, { [cell]: preyOf(size) }));
}

/** In each cell: with every way open, with the first blocked, and with both blocked. */
function swims(size: Size, { swimOrder }: TermRules): Scene[] {
  const blocker = sizes.filter((other) => !preyOf(size).includes(other)).join("");
  return everyCell.flatMap((at) => {
    const ways = swimOrder.flatMap((way) => empty.neighbour(at, way) ?? []);
    const blocking = (count: number): Scene =>
      scene(size, at, Object.fromEntries(ways.map((cell, place) => [cell, place < count ? blocker : water])));
    return [0, 1, 2].filter((count) => count <= ways.length).map(blocking);
  });
}
