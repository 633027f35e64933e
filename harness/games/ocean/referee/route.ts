import { type Layout, sideOf, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import { sides, type TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Visit } from "../drive/watching/visits.js";
import type { Recording } from "../drive/watching/watcher.js";
import { evenly } from "../samples.js";
import { beside, changedCells, dueCell } from "./geometry.js";

/** The way that a program's sweep goes through the cells. */
export interface Route {
  /** The cell that a visit is to. Always undefined where visits are not by cell, as with a list of fish. */
  cellOf(visit: Visit, side: number): Cell | undefined;
  /** A cell's place in the sweep. */
  rankOf(cell: Cell, side: number): number;
  /** For a route that is not row by row from the top left: "column by column". */
  name?: string;
}

/** Where the route is not known, it is taken to be the right one. */
export const unknownRoute: Route = { cellOf: () => undefined, rankOf: (cell) => cell };

/** By whether the route is by columns, and whether its outer and its inner loop count down. */
const names = [
  undefined,
  "through each row from right to left",
  "from the bottom row up",
  "backwards from the bottom right",
  "column by column",
  "up each column",
  "column by column from the right",
  "up each column from the right",
];
const fewestMoves = 10;
const mostMovesTried = 300;

/** The route on which nearly every change could be by the fish whose cell was being visited. */
export function learnRoute(recordings: readonly Recording[], hasRows: boolean): Route {
  const moves = movesIn(recordings);
  const offsets = [0, 1, -1];
  const routes = offsets.flatMap((outer) =>
    offsets.flatMap((inner) => names.map((_, form) => routeOf(form, hasRows, outer, inner))),
  );
  const fits = (route: Route): boolean => {
    let spare = moves.length * 0.05;
    return moves.every(
      ({ visit, side, actors }) => actors.includes(route.cellOf(visit, side) ?? -1) || --spare >= 0,
    );
  };
  return (moves.length >= fewestMoves ? routes.find(fits) : undefined) ?? unknownRoute;
}

/** Whose turn made a change. Without a route, it is one of the fish that the change makes most sense for. */
export function actorsOf(term: TermRules, before: Layout, after: Layout, visited: Cell | undefined): Cell[] {
  if (visited !== undefined && before[visited] !== water) return [visited];
  const changed = changedCells(before, after);
  const arrivals = changed.map((cell) => after.charAt(cell)).filter((size) => size !== water);
  const likelihood = (cell: Cell): number => {
    const size = before.charAt(cell);
    if (size === water) return -1;
    const arrives = arrivals.includes(size) || (size === "M" && arrivals.includes("L"));
    const hasLeft = after[cell] === water ? 2 : Number(changed.includes(cell)) / 2;
    return (
      hasLeft + (arrives ? 1 + hasLeft : 0) + (changed.includes(dueCell(term, before, cell) ?? -1) ? 2.5 : 0)
    );
  };
  const likelihoods = Array.from(before, (_, cell) => likelihood(cell));
  const most = Math.max(...likelihoods);
  return likelihoods.flatMap((value, cell) => (value === most && most >= 0 ? cell : []));
}

function routeOf(form: number, hasRows: boolean, outerOffset: number, innerOffset: number): Route {
  const [byColumns, outerDown, innerDown] = [form & 4, form & 2, form & 1];
  const along = (place: number, down: number, side: number): number => (down ? side - 1 - place : place);
  return {
    name: names[form],
    cellOf({ row, step }, side) {
      const flat = step + innerOffset;
      const [outer, inner] = hasRows ? [row + outerOffset, flat] : [Math.floor(flat / side), flat % side];
      if (Math.min(outer, inner) < 0 || Math.max(outer, inner) >= side) return undefined;
      const [major, minor] = [along(outer, outerDown, side), along(inner, innerDown, side)];
      return byColumns ? minor * side + major : major * side + minor;
    },
    rankOf(cell, side) {
      const [row, column] = [Math.floor(cell / side), cell % side];
      return (
        along(byColumns ? column : row, outerDown, side) * side +
        along(byColumns ? row : column, innerDown, side)
      );
    },
  };
}

/** A spread of the visits that changed something, each with the fish whose turn it may have been. */
function movesIn(recordings: readonly Recording[]): { visit: Visit; side: number; actors: Cell[] }[] {
  const spread = evenly(
    recordings.flatMap(({ changes }) => changes),
    mostMovesTried,
  );
  return spread.map(({ visit, before, after }) => {
    const changed = changedCells(before, after);
    const movers = changed.filter(
      (from) => after[from] === water && changed.some((to) => after[to] === before[from]),
    );
    const near = changed.flatMap((cell) => [
      cell,
      ...sides.flatMap((side) => beside(before, cell, side) ?? []),
    ]);
    return {
      visit,
      side: sideOf(before),
      actors: movers.length > 0 ? movers : near.filter((cell) => before[cell] !== water),
    };
  });
}
