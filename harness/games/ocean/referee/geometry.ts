import { type Layout, sideOf, water } from "../../../../reference/ocean/layout.js";
import type { Cell, Direction } from "../../../../reference/ocean/ocean.js";
import { isPrey } from "../../../../reference/ocean/rules.js";
import { sides, type TermRules } from "../../../../reference/ocean/term-rules.js";

/** Undefined past the edge. */
export function beside(layout: Layout, cell: Cell, { rows, columns }: Direction): Cell | undefined {
  const side = sideOf(layout);
  const [row, column] = [Math.floor(cell / side) + rows, (cell % side) + columns];
  return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : undefined;
}

/** What is beside a cell: a size, water, or nothing past the edge. */
export function contentBeside(layout: Layout, cell: Cell, direction: Direction): string {
  return layout.charAt(beside(layout, cell, direction) ?? -1);
}

/** The side of `from` on which `to` lies, if they are neighbours. */
export function sideTowards(layout: Layout, from: Cell, to: Cell): Direction | undefined {
  return sides.find((side) => beside(layout, from, side) === to);
}

/** The sides on which a fish of `size` at `cell` has prey, in the order in which it should try them. */
export function preySides(
  term: TermRules,
  layout: Layout,
  cell: Cell,
  size = layout.charAt(cell),
): Direction[] {
  return term.eatOrder.filter((side) => isPrey(size, contentBeside(layout, cell, side)));
}

/** The ways that a fish at `cell` could swim, the right one first. */
export function openWays(term: TermRules, layout: Layout, cell: Cell): Direction[] {
  return term.swimOrder.filter((way) => contentBeside(layout, cell, way) === water);
}

export function changedCells(before: Layout, after: Layout): Cell[] {
  const changed: Cell[] = [];
  for (let cell = 0; cell < before.length; cell++) if (before[cell] !== after[cell]) changed.push(cell);
  return changed;
}

/** Where the fish at `cell` should go on its turn. */
export function dueCell(term: TermRules, layout: Layout, cell: Cell): Cell | undefined {
  const way = preySides(term, layout, cell)[0] ?? openWays(term, layout, cell)[0];
  return way && beside(layout, cell, way);
}

/** Where a fish at `cell` should swim, if it has no prey. */
export function dueSwim(term: TermRules, layout: Layout, cell: Cell): Cell | undefined {
  const [way] = openWays(term, layout, cell);
  return way && beside(layout, cell, way);
}

export function isSwim(term: TermRules, layout: Layout, from: Cell, to: Cell): boolean {
  return term.swimOrder.some((way) => beside(layout, from, way) === to);
}
