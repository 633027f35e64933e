import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import { defaultRulesAsFaults, everyFaultFor } from "./catalogue/catalogue.js";
import {
  endsAnyTime,
  everyFaultless,
  type Explanation,
  faultless,
  reproduces,
  type Run,
  withFault,
  without,
} from "./explanation.js";
import { type Comparison, compare, improve } from "./improve.js";
import { smallestFirst } from "../drive/smaller.js";

export interface Fit {
  /** The explanations with the fewest faults that reproduce every run, the likeliest first. */
  exact: Explanation[];
  /** With no exact one: the explanations that were tried on the way, the nearest first. */
  near: Comparison[];
}

/** How many runs the search for near explanations looks at. Only an exact one is held against them all. */
const searchedRuns = 300;
/** Of three faults, one accounts for a good share of the wrong ENDs. One that leaves more than this share is not built on. */
const mostLeft = 0.85;

/** Finds the readings under which every END is right. */
export function fitFaultless(runs: readonly Run[], term: TermRules): Fit {
  return {
    exact: everyFaultless(term).filter((explanation) => runs.every((run) => reproduces(explanation, run))),
    near: [],
  };
}

/** Finds the readings under which the default rules give every END, and each way in which they differ has shown. */
export function fitDefaultRules(runs: readonly Run[], term: TermRules): Fit {
  const faults = defaultRulesAsFaults(term);
  const fitsAll = (explanation: Explanation): boolean => runs.every((run) => reproduces(explanation, run));
  const needsEach = (all: Explanation): boolean =>
    faults.every((fault) => !fitsAll(without(all, (other) => other === fault)));
  const candidates = faults.length === 0 ? [] : everyFaultless(term).map((base) => ({ ...base, faults }));
  return { exact: candidates.filter(fitsAll).filter(needsEach), near: [] };
}

/** Finds each single fault that reproduces every END, where some END is wrong. */
export function fitOne(observed: readonly Run[], term: TermRules): Fit {
  const runs = smallestFirst(observed);
  const near = nearestFirst(everyFaultless(term).map((explanation) => compare(explanation, runs)));
  return { exact: likeliestFirst(near.flatMap((base) => completions(base, runs))), near };
}

/** Finds the reading and the fewest faults, up to three, that reproduce every END, where some END is wrong. */
export function fit(observed: readonly Run[], term: TermRules): Fit {
  const single = fitOne(observed, term);
  if (single.exact.length > 0) return single;
  const [runs, correct] = [smallestFirst(observed), single.near];
  const fitsAll = (explanation: Explanation): boolean => runs.every((run) => reproduces(explanation, run));
  let exact: Explanation[] = [];

  // A rare fault shows in few runs, so the failures are kept apart from the sample of the rest.
  const { missed = [], matched = [] } = correct[0] ?? {};
  const chosen = new Set([...spread(missed, searchedRuns / 2), ...spread(matched, searchedRuns / 2)]);
  const searched = runs.filter((run) => chosen.has(run));
  const bases = correct.map(({ explanation }) => compare(explanation, searched));

  const tried = [...bases];
  for (let [faults, widened] = [2, bases]; faults <= 3; faults++) {
    const promising: Comparison[] = [];
    for (const base of widened) {
      if (exact.length > 0) break;
      const nearer = improve(base, searched, everyFaultFor(term));
      tried.push(...nearer);
      promising.push(...nearer.filter(({ missed }) => missed.length <= base.missed.length * mostLeft));
      exact = nearer.flatMap((next) => completions(next, runs));
    }
    widened = nearestFirst(promising).slice(0, 2);
  }
  // The search stops at the first reading that fits, so ask whether the other does too.
  const twins = exact.slice(0, 1).flatMap((found) =>
    everyFaultless(term)
      .filter(({ turn }) => turn !== found.turn)
      .map(({ turn }) => ({ ...found, turn })),
  );
  return { exact: likeliestFirst([...exact, ...twins.filter(fitsAll)]), near: nearestFirst(tried) };
}

/**
 * The nearest explanation is often nonsense. A known fault is kept only if it mends a good share of the
 * failures and spoils next to none of the runs that matched without it, and the whole gives most ENDs.
 */
export function plainest(near: readonly Comparison[], term: TermRules): Explanation {
  const isPlain = ({ explanation, missed }: Comparison): boolean => {
    if (explanation.faults.length === 0) return true;
    if (endsAnyTime(explanation)) return false;
    const parent = near.find(
      ({ explanation: { turn, faults } }) =>
        turn === explanation.turn &&
        faults.length === explanation.faults.length - 1 &&
        faults.every((fault, index) => fault === explanation.faults[index]),
    );
    if (parent === undefined || !isPlain(parent)) return false;
    const before = new Set(parent.missed);
    const spoiled = missed.filter((run) => !before.has(run)).length;
    const mended = parent.missed.length - missed.length + spoiled;
    return mended >= Math.max(5, parent.missed.length * 0.3) && spoiled <= mended * 0.03;
  };
  const isNear = ({ matched, missed }: Comparison): boolean => matched.length >= 2 * missed.length;
  return near.filter(isNear).find(isPlain)?.explanation ?? faultless({ term });
}

/** Each fault that makes `base` exact. A run that has refuted one fault is tried first on the next. */
function completions(base: Comparison, runs: readonly Run[]): Explanation[] {
  const refuters = base.missed.slice(0, 3);
  return everyFaultFor(base.explanation.term)
    .map((fault) => withFault(base.explanation, fault))
    .filter((explanation) => {
      const refutes = (run: Run): boolean => !reproduces(explanation, run);
      if (refuters.some(refutes)) return false;
      const refuter = base.missed.find(refutes) ?? runs.find(refutes);
      if (refuter !== undefined) refuters.push(refuter);
      return refuter === undefined;
    });
}

/** Evenly over all but the largest oceans, which are slow to simulate and tell least. */
function spread(runs: readonly Run[], wanted: number): Run[] {
  const step = Math.max(1, (runs.length * 0.9) / wanted);
  return Array.from({ length: wanted }, (_, index) => runs[Math.floor(index * step)] ?? []).flat();
}

function likeliestFirst(explanations: Explanation[]): Explanation[] {
  return explanations.toSorted((a, b) => oddness(a) - oddness(b));
}

function nearestFirst(comparisons: Comparison[]): Comparison[] {
  return comparisons.toSorted((a, b) => a.missed.length - b.missed.length);
}

/** Fewer rules broken, then faults that say more, then faults that apply everywhere. */
function oddness({ faults }: Explanation): number {
  const rules = new Set(faults.map((fault) => fault.rule)).size;
  return (
    rules * 100 + faults.reduce((sum, fault) => sum + (fault.endsAnyTime ? 10 : fault.general ? 0 : 1), 0)
  );
}
