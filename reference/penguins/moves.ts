import { type Cell, cellAt, cells, columnOf, type Position, rowOf, type Side, size } from "./board.js";

/** Rows down and columns right, for one step. */
export const offsets = {
  UP: [-1, 0],
  DOWN: [1, 0],
  LEFT: [0, -1],
  RIGHT: [0, 1],
  UPLEFT: [-1, -1],
  UPRIGHT: [-1, 1],
  DOWNLEFT: [1, -1],
  DOWNRIGHT: [1, 1],
} as const;

export type Direction = keyof typeof offsets;

export const directions = Object.keys(offsets) as Direction[];

export interface Line {
  direction: Direction;
  distance: number;
}

export interface Move extends Line {
  from: Cell;
  to: Cell;
}

export function cellAlong(from: Cell, direction: Direction, distance: number): Cell | undefined {
  const step = offsets[direction];
  return cellAt(rowOf(from) + step[0] * distance, columnOf(from) + step[1] * distance);
}

/** Undefined unless the offset lies along one of the eight directions. */
export function lineOf(down: number, right: number): Line | undefined {
  const distance = Math.max(Math.abs(down), Math.abs(right));
  const direction = directions.find(
    (name) => offsets[name][0] * distance === down && offsets[name][1] * distance === right,
  );
  return distance > 0 && direction !== undefined ? { direction, distance } : undefined;
}

export function moveBetween(from: Cell, to: Cell): Move | undefined {
  const line = lineOf(rowOf(to) - rowOf(from), columnOf(to) - columnOf(from));
  return line && { direction: line.direction, distance: line.distance, from, to };
}

/** The cells that a move passes over, without its two ends. */
export function cellsCrossed({ from, to, distance }: Move): Cell[] {
  const crossed: Cell[] = [];
  for (let step = 1; step < distance; step++) crossed.push(from + ((to - from) / distance) * step);
  return crossed;
}

/** For each cell and direction, the moves that stay on the board, shortest first. */
const rays = cells.map((from) =>
  directions.map((direction) => {
    const ray: Move[] = [];
    for (let distance = 1; distance < size; distance++) {
      const to = cellAlong(from, direction, distance);
      if (to !== undefined) ray.push({ direction, distance, from, to });
    }
    return ray;
  }),
);

export function legalMoves(position: Position, side: Side): Move[] {
  const moves: Move[] = [];
  for (const ray of rays[position[side]] ?? []) {
    for (const move of ray) {
      if (position.tiles[move.to] === null) break;
      moves.push(move);
    }
  }
  return moves;
}

export function isStuck(position: Position, side: Side): boolean {
  return !rays[position[side]]?.some((ray) => ray[0] && position.tiles[ray[0].to] !== null);
}

export function fishAt(position: Position, cell: Cell): number {
  return position.tiles[cell] ?? 0;
}

/** Those of `moves` that land on the highest value. */
export function richest(position: Position, moves: readonly Move[]): Move[] {
  const most = Math.max(...moves.map((move) => fishAt(position, move.to)));
  return moves.filter((move) => fishAt(position, move.to) === most);
}
