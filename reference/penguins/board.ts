import seedrandom from "seedrandom";

export const size = 6;

/** A place on the board, counted row by row from 0 at the top left. */
export type Cell = number;

export type Side = "player" | "ai";

export const sides: readonly Side[] = ["player", "ai"];

export interface Start {
  player: Cell;
  ai: Cell;
}

export interface Position extends Start {
  /** The fish on each cell: null for a gap, and under a penguin. */
  tiles: readonly (number | null)[];
}

export const cells: readonly Cell[] = Array.from({ length: size * size }, (_, cell) => cell);

/** The course's board: 1 on the border, rising to 3 in the middle. */
export const publishedValues: readonly number[] = cells.map((cell) => 1 + depthOf(cell));

export function rowOf(cell: Cell): number {
  return Math.floor(cell / size);
}

export function columnOf(cell: Cell): number {
  return cell % size;
}

/** Undefined off the board. */
export function cellAt(row: number, column: number): Cell | undefined {
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
}

export function isBorder(cell: Cell): boolean {
  return depthOf(cell) === 0;
}

export function randomStart(seed: string): Start {
  const random = seedrandom(seed);
  const free = cells.filter(isBorder);
  const take = (): Cell => free.splice(Math.floor(random() * free.length), 1)[0] ?? 0;
  return { player: take(), ai: take() };
}

export function openingPosition({ player, ai }: Start, values: readonly number[]): Position {
  return { player, ai, tiles: values.map((value, cell) => (cell === player || cell === ai ? null : value)) };
}

/** The tile that the mover leaves is already null, so it becomes a gap. */
export function withPenguinAt({ player, ai, tiles }: Position, side: Side, cell: Cell): Position {
  // A copy is several times faster than `tiles.with`, and this is the referee's innermost step.
  const next = { player, ai, tiles: tiles.slice() };
  next[side] = cell;
  next.tiles[cell] = null;
  return next;
}

/** What the handout draws on a cell. */
export function symbolAt(position: Position, cell: Cell): string {
  if (cell === position.player) return "P";
  if (cell === position.ai) return "A";
  return String(position.tiles[cell] ?? ".");
}

export function inRows<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: size }, (_, row) => items.slice(row * size, (row + 1) * size));
}

function depthOf(cell: Cell): number {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  return Math.min(row, column, size - 1 - row, size - 1 - column);
}
