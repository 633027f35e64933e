import { type Layout, sideOf, type Size, water } from "./layout.js";

/** row × side + column. */
export type Cell = number;

export interface Direction {
  name: string;
  rows: number;
  columns: number;
}

export const LEFT: Direction = { name: "LEFT", rows: 0, columns: -1 };
export const TOP: Direction = { name: "TOP", rows: -1, columns: 0 };
export const RIGHT: Direction = { name: "RIGHT", rows: 0, columns: 1 };
export const BOTTOM: Direction = { name: "BOTTOM", rows: 1, columns: 0 };

export interface Fish {
  size: Size;
  at: Cell;
  meals: number;
  /** The sweep in which it last had a turn. */
  lastSweep: number;
}

/** A square of cells, each with one fish or none. */
export class Ocean {
  readonly side: number;
  readonly cells: (Fish | undefined)[] = [];

  constructor(layout: Layout) {
    this.side = sideOf(layout);
    for (let at = 0; at < layout.length; at++) {
      const size = layout.charAt(at);
      this.cells.push(size === water ? undefined : { size: size as Size, at, meals: 0, lastSweep: 0 });
    }
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.side);
  }

  columnOf(cell: Cell): number {
    return cell % this.side;
  }

  /** Undefined past the edge. */
  neighbour(cell: Cell, direction: Direction): Cell | undefined {
    const row = this.rowOf(cell) + direction.rows;
    const column = this.columnOf(cell) + direction.columns;
    const inside = row >= 0 && row < this.side && column >= 0 && column < this.side;
    return inside ? row * this.side + column : undefined;
  }

  /** Whatever was in `to` is gone. */
  move(fish: Fish, to: Cell): void {
    this.cells[fish.at] = undefined;
    this.cells[to] = fish;
    fish.at = to;
  }

  has(size: Size): boolean {
    return this.cells.some((fish) => fish?.size === size);
  }

  layout(): Layout {
    let layout = "";
    for (const fish of this.cells) layout += fish?.size ?? water;
    return layout;
  }
}
