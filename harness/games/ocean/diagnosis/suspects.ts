import { sideOf } from "../../../../reference/ocean/layout.js";
import type { Turn } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import { catalogue } from "../faults/catalogue.js";
import type { Fault } from "../faults/fault.js";
import { endsTooSoon } from "../faults/stop.js";
import { type SimulationRule, simulationRules } from "../rules.js";
import { predict, reproduces, rulesOf, type Run, withFault } from "./explanation.js";
import { type Attempt, sample } from "./improve.js";
import { slipsAt } from "./slips.js";

/** For one failure: how well a break of each rule accounts for it, from 0 to 1. */
export type Suspicion = Record<SimulationRule, number>;

/** A slip can be made to measure, so it counts for less than a known fault that holds on other oceans too. */
const slipWeight = 0.3;
const largestForSlips = 5;

/** Asks of each failure which known faults and which single slips would give the END that was printed. */
export function suspicions(base: Attempt, failures: readonly Run[]): Suspicion[] {
  const trust = new Map<Fault, number>();
  const checks = { missed: sample(base.missed, 40), matched: sample(base.matched, 120) };

  return failures.map((failure) => {
    const suspicion = bySlips(base, failure);
    for (const fault of [...catalogue, endsTooSoon]) {
      if (!reproduces(withFault(base.explanation, fault), failure)) continue;
      const weight = trust.get(fault) ?? reliability(base, fault, checks);
      trust.set(fault, weight);
      suspicion[fault.rule] = Math.max(suspicion[fault.rule], weight);
    }
    return suspicion;
  });
}

/** High for a fault that mends many failures and spoils few matches. */
function reliability(base: Attempt, fault: Fault, checks: Pick<Attempt, "matched" | "missed">): number {
  const explanation = withFault(base.explanation, fault);
  const recall = checks.missed.filter((run) => reproduces(explanation, run)).length / checks.missed.length;
  const spoiled =
    checks.matched.filter((run) => !reproduces(explanation, run)).length / Math.max(1, checks.matched.length);
  const mended = recall * base.missed.length;
  return (mended / (mended + spoiled * base.matched.length + 1)) ** 0.5 * recall ** 0.5;
}

/** Of the slips under a rule that change END, the share that give the END that was printed. */
function bySlips({ explanation }: Attempt, failure: Run): Suspicion {
  const { beginning } = failure;
  const suspicion = Object.fromEntries(simulationRules.map((rule) => [rule, 0])) as Suspicion;
  if (sideOf(beginning) > largestForSlips) return suspicion;

  const turns = new Map<string, Turn>();
  simulate(beginning, rulesOf(explanation), (turn) =>
    turns.set(`${turn.size} ${turn.from} ${turn.action}`, turn),
  );
  const slips = [...turns.values()].flatMap((turn) => slipsAt(turn, sideOf(beginning)));
  const expected = predict(explanation, beginning);

  for (const rule of simulationRules) {
    const slipped = slips.filter((slip) => slip.rule === rule).map((slip) => withFault(explanation, slip));
    const telling = slipped.filter((other) => predict(other, beginning) !== expected);
    const fitting = telling.filter((other) => reproduces(other, failure));
    suspicion[rule] = (slipWeight * fitting.length) / (telling.length + 1);
  }
  return suspicion;
}
