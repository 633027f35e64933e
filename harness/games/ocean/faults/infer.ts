import { isObservation, type Lab, type Observation, type Trial } from "../drive/lab.js";
import { type SimulationRule, simulationRules } from "../rules.js";
import type { Steering } from "../drive/steering/steering.js";
import { endsAnyTime, type Explanation, reproduces } from "./explanation.js";
import { type Attempt, attempt, sample } from "./improve.js";
import { shrinkFailures } from "../drive/shrink-failures.js";
import { smallestFirst } from "../drive/smaller.js";
import { type Suspicion, suspicions } from "./suspects.js";

/** The likeliest account of a program that no explanation fits exactly. */
export interface Inference {
  /** The reading, with the known faults that the program plainly has. */
  base: Explanation;
  /** The rules blamed for the rest, each with the failures that point to it, smallest first. */
  blamed: Map<SimulationRule, Observation[]>;
}

/** What a failure that a rule does not account for costs that rule. */
const floor = 0.002;
/** What a second rule must add to the mean log suspicion before it is blamed too. */
const priceOfRule = 1.1;

/** `near` is what the fit tried, the nearest first. */
export async function infer(near: readonly Attempt[], lab: Lab, steering: Steering): Promise<Inference> {
  const plain = plainest(near);
  const fails = (run: Trial): run is Observation => isObservation(run) && !reproduces(plain, run);
  const shrunk = await shrinkFailures(
    steering,
    sample(smallestFirst(lab.observations.filter(fails)), 16),
    fails,
  );

  const runs = smallestFirst(lab.observations);
  const failures = [...new Set([...shrunk, ...runs.filter(fails).slice(0, 6)])];
  const found = suspicions(attempt(plain, runs), failures);
  const rules = likeliestRules(found, new Set(plain.faults.map((fault) => fault.rule)));

  const pointingTo = (rule: SimulationRule): Observation[] => {
    const own = failures.filter((_, index) =>
      rules.every((other) => (found[index]?.[rule] ?? 0) >= (found[index]?.[other] ?? 0)),
    );
    return smallestFirst(own.length > 0 ? own : failures);
  };
  return { base: plain, blamed: new Map(rules.map((rule) => [rule, pointingTo(rule)])) };
}

/**
 * The nearest explanation is often nonsense. A known fault is kept only if it mends a good share of the
 * failures and spoils next to none of the runs that matched without it.
 */
function plainest(near: readonly Attempt[]): Explanation {
  const isPlain = ({ explanation, missed }: Attempt): boolean => {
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
  return near.find(isPlain)?.explanation ?? { turn: "rescan", faults: [] };
}

/** The one or two rules that best account for the failures. A rule that is broken anyway costs nothing. */
function likeliestRules(found: readonly Suspicion[], broken: ReadonlySet<SimulationRule>): SimulationRule[] {
  const choices = simulationRules.flatMap((rule, index) => [
    [rule],
    ...simulationRules.slice(index + 1).map((other) => [rule, other]),
  ]);
  // Had it only stopped too soon, the fit would have been exact.
  const scored = choices
    .filter((rules) => rules.join() !== "stop")
    .map((rules) => {
      const total = found.reduce(
        (sum, one) => sum + Math.log(Math.max(floor, ...rules.map((rule) => one[rule]))),
        0,
      );
      const price = priceOfRule * rules.filter((rule) => !broken.has(rule)).length + 0.01 * rules.length;
      return { rules, score: total / found.length - price };
    });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).rules;
}
