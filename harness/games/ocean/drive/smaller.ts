import { fishIn, type Layout, rowsOf, sideOf, water } from "../../../../reference/ocean/layout.js";

/** Fewer fish first, then a smaller ocean. */
export function sizeOf(layout: Layout): number {
  return fishIn(layout) * 100 + sideOf(layout);
}

export function smallestFirst<Item extends { beginning: Layout }>(items: readonly Item[]): Item[] {
  const sized = items.map((item) => ({ item, size: sizeOf(item.beginning) }));
  return sized.sort((a, b) => a.size - b.size).map(({ item }) => item);
}

/** The layout less one row and one column, then less one fish. */
export function oneStepSmaller(layout: Layout): Layout[] {
  const rows = rowsOf(layout);
  const smaller = new Set<Layout>();
  for (let row = 0; rows.length > 1 && row < rows.length; row++) {
    for (let column = 0; column < rows.length; column++) {
      const kept = rows.toSpliced(row, 1).map((text) => text.slice(0, column) + text.slice(column + 1));
      smaller.add(kept.join(""));
    }
  }
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell] !== water) smaller.add(layout.slice(0, cell) + water + layout.slice(cell + 1));
  }
  return [...smaller];
}

/** Takes away fish, rows and columns for as long as `holds` stays true. */
export function shrink(layout: Layout, holds: (layout: Layout) => boolean): Layout {
  const next = oneStepSmaller(layout).find(holds);
  return next === undefined ? layout : shrink(next, holds);
}
