import { type Layout, sideOf } from "../../../../../reference/ocean/layout.js";
import type { Chance } from "../chance.js";
import type { Lab } from "../lab.js";
import { cellsInOrder, sizeOrders, type Style } from "./styles.js";

const tapeLength = 12;
const largestMeasured = 12;

/**
 * Steers a program that spends a few draws on each fish, however it turns them into a cell: `% A`, a walled
 * array, a draw thrown away. It runs oceans of one fish, and notes which draws lead to which cell.
 */
export class Measurements {
  private readonly drawsBySide = new Map<number, Map<number, number[]>>();

  readonly styles: Style[] = sizeOrders.map((order) => (layout) => {
    const draws = this.drawsBySide.get(sideOf(layout));
    return cellsInOrder(layout, order).flatMap((cell) => draws?.get(cell) ?? []);
  });

  constructor(
    private readonly lab: Lab,
    private readonly chance: Chance,
  ) {}

  async prepare(layouts: readonly Layout[]): Promise<void> {
    for (const side of new Set(layouts.map(sideOf))) {
      if (side <= largestMeasured && !this.drawsBySide.has(side))
        this.drawsBySide.set(side, await this.measure(side));
    }
  }

  private async measure(side: number): Promise<Map<number, number[]>> {
    const cells = side * side;
    const draws = new Map<number, number[]>();
    for (let round = 0; round < 10 && draws.size < cells; round++) {
      const cases = Array.from({ length: 2 * cells }, () => ({
        args: [1, 0, 0, side] as const,
        seed: 0,
        tape: this.chance.tape(tapeLength),
      }));
      for (const trial of await this.lab.try(cases, true)) {
        const cell = trial.beginning?.search(/[LMS]/) ?? -1;
        const used = trial.outcome.bounds?.length ?? Infinity;
        if (cell >= 0 && used <= tapeLength) draws.set(cell, trial.case.tape?.slice(0, used) ?? []);
      }
      if (draws.size === 0) break;
    }
    return draws;
  }
}
