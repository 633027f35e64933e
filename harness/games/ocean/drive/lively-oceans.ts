import { type Layout, water } from "../../../../reference/ocean/layout.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import { Chance } from "./chance.js";
import { shrink, sizeOf } from "./smaller.js";

const sides = [2, 3, 3, 3, 3, 4, 4, 4, 5];
const mixes = ["LMS.", "LMS...", "LMSS", "MSS.", "MSSS..", "LMMSSSS.", "LMMSSSS....", "MS.", "LLMMS.."].map(
  (mix) => Array.from(mix),
);

/** By the meals that growth takes. The line crosses itself, so a long one needs many more steps. */
const longestLine = [4, 5, 6, 12, 18];

/** A small ocean in which much happens. One in three starts with an M at the head of a line of S fish. */
export function livelyLayout(chance: Chance, { mealsToGrow }: TermRules): Layout {
  const usualSide = chance.pick(sides);
  const feast = chance.fraction() < 1 / 3;
  const side = feast && mealsToGrow > 3 ? usualSide + 1 : usualSide;
  const mix = feast ? [...chance.pick(mixes), ...water.repeat(8)] : chance.pick(mixes);
  const cells = Array.from({ length: side * side }, () => chance.pick(mix));
  if (feast) {
    let [row, column] = [chance.between(0, side - 1), chance.between(0, side - 1)];
    const head = row * side + column;
    for (let steps = chance.between(mealsToGrow, longestLine[mealsToGrow - 1] ?? 0); steps > 0; steps--) {
      const step = (from: number): number => Math.min(side - 1, Math.max(0, from + chance.pick([-1, 1])));
      if (chance.fraction() < 0.5) row = step(row);
      else column = step(column);
      cells[row * side + column] = "S";
    }
    cells[head] = "M";
  }
  return cells.join("");
}

let pool: { key: string; layouts: Layout[] } | undefined;

/** Lively oceans to aim with. They are the same for a whole class, so they are kept. */
export function poolFor(seed: string, term: TermRules): readonly Layout[] {
  const key = `${term.mealsToGrow} ${seed}`;
  if (pool?.key !== key) {
    const chance = new Chance(seed, "pool");
    pool = { key, layouts: Array.from({ length: 1000 }, () => livelyLayout(chance, term)) };
  }
  return pool.layouts;
}

/** Up to `wanted` of the candidates of which `holds` is true. */
export function firstFew(
  candidates: Iterable<Layout>,
  wanted: number,
  holds: (layout: Layout) => boolean,
): Layout[] {
  const found: Layout[] = [];
  for (const layout of candidates) {
    if (holds(layout) && found.push(layout) === wanted) break;
  }
  return found;
}

/** The smallest layout found of which `holds` is true, by shrinking the first few candidates that have it. */
export function smallestWitness(
  candidates: Iterable<Layout>,
  holds: (layout: Layout) => boolean,
): Layout | undefined {
  const shrunk = firstFew(candidates, 6, holds).map((layout) => shrink(layout, holds));
  return shrunk.sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}
