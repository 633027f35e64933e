import { turnReadings } from "../../../../reference/ocean/reading.js";
import { everyFault } from "../faults/catalogue.js";
import { type Explanation, reproduces, type Run, withFault } from "./explanation.js";
import { type Attempt, attempt, improve } from "./improve.js";
import { smallestFirst } from "./smaller.js";

export interface Fit {
  /** The explanations with the fewest faults that reproduce every run, the likeliest first. */
  exact: Explanation[];
  /** With no exact one: the explanations that were tried on the way, the nearest first. */
  near: Attempt[];
}

/** How many of the nearest explanations with one fault, and then with two, get one more. */
const breadths = [8, 2];

/** Finds the reading and the fewest faults, up to three, that reproduce every END. */
export function fit(observed: readonly Run[]): Fit {
  const runs = smallestFirst(observed);
  const correct = turnReadings.map((turn): Explanation => ({ turn, faults: [] }));
  let exact = correct.filter((explanation) => runs.every((run) => reproduces(explanation, run)));
  let level = exact.length > 0 ? [] : correct.map((explanation) => attempt(explanation, runs));
  const near = [...level];

  for (let depth = 0; exact.length === 0; depth++) {
    exact = level.flatMap((base) => completions(base, runs));
    const breadth = breadths[depth];
    if (exact.length > 0 || breadth === undefined) break;
    const bases = nearestFirst(level).slice(0, 2);
    level = nearestFirst(bases.flatMap((base) => improve(base, runs, everyFault))).slice(0, breadth);
    near.push(...level);
  }
  return { exact: exact.sort((a, b) => oddness(a) - oddness(b)), near: nearestFirst(near) };
}

/** Each fault that makes `base` exact. A run that has refuted one fault is tried first on the next. */
function completions(base: Attempt, runs: readonly Run[]): Explanation[] {
  const refuters = base.missed.slice(0, 3);
  return everyFault
    .map((fault) => withFault(base.explanation, fault))
    .filter((explanation) => {
      const refutes = (run: Run): boolean => !reproduces(explanation, run);
      if (refuters.some(refutes)) return false;
      const refuter = base.missed.find(refutes) ?? runs.find(refutes);
      if (refuter !== undefined) refuters.push(refuter);
      return refuter === undefined;
    });
}

function nearestFirst(attempts: Attempt[]): Attempt[] {
  return attempts.toSorted((a, b) => a.missed.length - b.missed.length);
}

/** Fewer rules broken, then faults that say more, then faults that apply everywhere. */
function oddness({ faults }: Explanation): number {
  const rules = new Set(faults.map((fault) => fault.rule)).size;
  return (
    rules * 100 + faults.reduce((sum, fault) => sum + (fault.endsAnyTime ? 10 : fault.general ? 0 : 1), 0)
  );
}
