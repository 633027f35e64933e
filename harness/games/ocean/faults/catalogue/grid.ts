import type { Cell, Direction, Fish, Ocean } from "../../../../../reference/ocean/ocean.js";

export const upLeft: Direction = { name: "TOP LEFT", rows: -1, columns: -1 };
export const upRight: Direction = { name: "TOP RIGHT", rows: -1, columns: 1 };
export const downLeft: Direction = { name: "BOTTOM LEFT", rows: 1, columns: -1 };
export const downRight: Direction = { name: "BOTTOM RIGHT", rows: 1, columns: 1 };

/** The diagonal between two sides. */
export function between(one: Direction, other: Direction): Direction {
  const [rows, columns] = [one.rows + other.rows, one.columns + other.columns];
  return rows < 0 ? (columns < 0 ? upLeft : upRight) : columns < 0 ? downLeft : downRight;
}

/** The row or column that lies furthest in a direction. */
export function edgeName({ rows, columns }: Direction): string {
  return `the ${rows + columns < 0 ? "first" : "last"} ${rows === 0 ? "column" : "row"}`;
}

export function isOnEdge(ocean: Ocean, cell: Cell, direction: Direction): boolean {
  return ocean.neighbour(cell, direction) === undefined;
}

/** The neighbour in an ocean whose opposite edges meet. */
export function wrapped(ocean: Ocean, cell: Cell, { rows, columns }: Direction): Cell {
  const { side } = ocean;
  return ((ocean.rowOf(cell) + rows + side) % side) * side + ((ocean.columnOf(cell) + columns + side) % side);
}

/** The neighbour in one long array, where a row's end runs into the next row. */
export function spilled(ocean: Ocean, cell: Cell, { rows, columns }: Direction): Cell | undefined {
  const to = cell + rows * ocean.side + columns;
  return to >= 0 && to < ocean.cells.length ? to : undefined;
}

export function copyTo(ocean: Ocean, fish: Fish, at: Cell): void {
  ocean.cells[at] = { ...fish, at };
}
