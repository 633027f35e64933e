import { sample } from "../samples.js";
import type { Fault } from "./catalogue/fault.js";
import { type Explanation, reproduces, type Run, withFault } from "./explanation.js";

/** An explanation, with the runs that it does and does not reproduce, in the order given. */
export interface Comparison<Kept extends Run = Run> {
  explanation: Explanation;
  matched: Kept[];
  missed: Kept[];
}

const shortlist = 8;

export function compare<Kept extends Run>(explanation: Explanation, runs: readonly Kept[]): Comparison<Kept> {
  const result: Comparison<Kept> = { explanation, matched: [], missed: [] };
  for (const run of runs) (reproduces(explanation, run) ? result.matched : result.missed).push(run);
  return result;
}

/** The few faults that bring `base` nearest to `runs`, which come smallest first. Samples thin the field. */
export function improve(base: Comparison, runs: readonly Run[], faults: readonly Fault[]): Comparison[] {
  let field = faults.map((fault) => withFault(base.explanation, fault));
  field = best(field, sample(base.missed, 10), [], 80);
  field = best(field, sample(base.missed, 25), sample(base.matched, 15), 20);
  field = best(field, sample(base.missed, 50), sample(base.matched, 50), shortlist);
  return field
    .map((explanation) => compare(explanation, runs))
    .filter(({ missed }) => missed.length < base.missed.length);
}

function best(field: readonly Explanation[], missed: Run[], matched: Run[], wanted: number): Explanation[] {
  const scored = field.flatMap((explanation) => {
    const mended = missed.filter((run) => reproduces(explanation, run)).length;
    if (mended === 0) return [];
    const spoiled = matched.filter((run) => !reproduces(explanation, run)).length;
    return [{ explanation, score: mended - 2 * spoiled }];
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, wanted)
    .map(({ explanation }) => explanation);
}
