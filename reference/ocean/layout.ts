import seedrandom from "seedrandom";

/** An ocean as text: its cells row by row, each `L`, `M`, `S` or `.` for water. */
export type Layout = string;

export const sizes = ["L", "M", "S"] as const;
export type Size = (typeof sizes)[number];
export type Counts = Record<Size, number>;

export const water = ".";
export const largestSide = 1000;

/** Every arrangement is equally likely, and one seed always gives the same one. */
export function seededLayout(counts: Counts, side: number, seed: string): Layout {
  return randomLayout(counts, side, seedrandom(seed));
}

export function randomLayout(counts: Counts, side: number, random: () => number): Layout {
  const fish = sizes.map((size) => size.repeat(counts[size])).join("");
  if (fish.length > side * side) throw new RangeError(`${fish.length} fish do not fit in ${side}×${side}.`);

  const cells = new Array<string>(side * side).fill(water);
  for (const size of fish) {
    let cell: number;
    do cell = Math.floor(random() * cells.length);
    while (cells[cell] !== water);
    cells[cell] = size;
  }
  return cells.join("");
}

export function sideOf(layout: Layout): number {
  // As an integer, since arithmetic on cells is several times slower with a float.
  return Math.sqrt(layout.length) | 0;
}

export function rowsOf(layout: Layout): string[] {
  const side = sideOf(layout);
  return Array.from({ length: side }, (_, row) => layout.slice(row * side, (row + 1) * side));
}

export function countsOf(layout: Layout): Counts {
  const counts = { L: 0, M: 0, S: 0 };
  for (const cell of layout) if (cell !== water) counts[cell as Size]++;
  return counts;
}

export function fishIn(layout: Layout): number {
  let fish = 0;
  for (const cell of layout) if (cell !== water) fish++;
  return fish;
}
