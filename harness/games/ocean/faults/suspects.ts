import { type Layout, sideOf } from "../../../../reference/ocean/layout.js";
import type { Turn } from "../../../../reference/ocean/rules.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import { everyFault } from "./catalogue/catalogue.js";
import type { Fault } from "./catalogue/fault.js";
import { type SimulationRule, simulationRules } from "../rules.js";
import { type Explanation, predict, reproduces, rulesOf, type Run, withFault } from "./explanation.js";
import { type Attempt, sample } from "./improve.js";
import { situationOf, slipsAt } from "./slips.js";

/** For one failure: how well a break of each rule accounts for it, from 0 to 1. */
export type Suspicion = Record<SimulationRule, number>;

/** A slip can be made to measure, so it counts for less than a known fault that holds on other oceans too. */
const slipWeight = 0.6;
/** What is left of a slip's weight after one matching run has contradicted it. */
const doubt = 0.3;
const largestForSlips = 5;

/** Asks of each failure which known faults and which single slips would give the END that was printed. */
export function suspicions(base: Attempt, failures: readonly Run[]): Suspicion[] {
  const trust = new Map<Fault, number>();
  const checks = { missed: sample(base.missed, 40), matched: sample(base.matched, 120) };

  const matchedIn = bySituation(base);

  return failures.map((failure) => {
    const suspicion = bySlips(base, failure, matchedIn);
    for (const fault of everyFault) {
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
  return (mended / (mended + spoiled * base.matched.length + 1)) * Math.sqrt(recall);
}

/**
 * Of the slips under a rule that change END, the share that give the END that was printed. A slip counts for
 * less with each matching run that met the same situation and would have shown it.
 */
function bySlips({ explanation }: Attempt, failure: Run, matchedIn: ReadonlyMap<string, Run[]>): Suspicion {
  const { beginning } = failure;
  const suspicion = Object.fromEntries(simulationRules.map((rule) => [rule, 0])) as Suspicion;
  if (sideOf(beginning) > largestForSlips) return suspicion;

  const expected = predict(explanation, beginning);
  const telling = { ...suspicion };
  for (const [situation, turn] of situationsIn(explanation, beginning)) {
    const alike = matchedIn.get(`${beginning.length} ${situation}`)?.slice(0, 12) ?? [];
    for (const slip of slipsAt(situation, turn, sideOf(beginning))) {
      const slipped = withFault(explanation, slip);
      if (predict(slipped, beginning) === expected) continue;
      telling[slip.rule]++;
      if (reproduces(slipped, failure))
        suspicion[slip.rule] += doubt ** alike.filter((run) => !reproduces(slipped, run)).length;
    }
  }
  for (const rule of simulationRules) suspicion[rule] *= slipWeight / Math.sqrt(telling[rule] + 1);
  return suspicion;
}

function bySituation({ explanation, matched }: Attempt): Map<string, Run[]> {
  const runs = new Map<string, Run[]>();
  for (const run of matched.filter(({ beginning }) => sideOf(beginning) <= largestForSlips)) {
    for (const situation of situationsIn(explanation, run.beginning).keys()) {
      const key = `${run.beginning.length} ${situation}`;
      if (runs.get(key)?.push(run) === undefined) runs.set(key, [run]);
    }
  }
  return runs;
}

function situationsIn(explanation: Explanation, beginning: Layout): Map<string, Turn> {
  const turns = new Map<string, Turn>();
  const rules = rulesOf(explanation);
  simulate(beginning, {
    ...rules,
    takeTurn(world, fish) {
      const situation = situationOf(world, fish);
      const turn = rules.takeTurn(world, fish);
      turns.set(situation, turn);
      return turn;
    },
  });
  return turns;
}
