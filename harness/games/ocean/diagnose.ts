import { fishIn, type Layout } from "../../../reference/ocean/layout.js";
import { Chance } from "./drive/chance.js";
import { isObservation } from "./drive/trial.js";
import { firstFew, poolFor } from "./drive/lively-oceans.js";
import { rareOceans, withRareEvents } from "./drive/rare-events.js";
import {
  endsAnyTime,
  type Explanation,
  faultless,
  reproduces,
  tellsApart,
  without,
} from "./faults/explanation.js";
import { type Fit, fit, fitDefaultRules, fitFaultless, fitOne, plainest } from "./faults/fit.js";
import { provedRules } from "./faults/proof.js";
import { beginsFinished, ignoresBeginning, neverChanges } from "./referee/dependence.js";
import { type SimulationRule, simulationRules } from "./rules.js";
import { type Means, watch, type Watched } from "./watch.js";

export type Diagnosis = Finding & {
  /** True if the term has changed the rules, and the default ones give every END. */
  keepsDefaultRules?: boolean;
};

type Finding =
  /**
   * `base` gives every END. `turnKnown` is false if the other reading of a turn does as well. `watched` is there if
   * too few runs ended for that to prove every rule.
   */
  | { kind: "exact"; base: Explanation; turnKnown: boolean; proved: Set<SimulationRule>; watched?: Watched }
  | { kind: "watched"; watched: Watched }
  /** It cannot be watched, and nothing gives every END. `base` has the known faults that it seems to have. */
  | { kind: "unexplained"; base: Explanation }
  | { kind: "no-simulation"; because: "unchanged" | "unrelated" | "no-moves"; watched?: Watched }
  | { kind: "no-evidence"; because: "nothing-printed" | "no-fish" | "printed-late" };

const mostRounds = 4;
const mostRivals = 12;

export function watchedIn(diagnosis: Diagnosis): Watched | undefined {
  return "watched" in diagnosis ? diagnosis.watched : undefined;
}

/** Frames never fail such a rule. */
export function isProvedByEnds(rule: SimulationRule, diagnosis: Diagnosis): boolean {
  return diagnosis.kind === "exact" && diagnosis.proved.has(rule);
}

/** A program whose every END is right needs no more. Any other is watched, and failing that, fitted. */
export async function diagnose(means: Means): Promise<Diagnosis> {
  const { term, lab, seed } = means;
  const { observations } = lab;
  if (observations.every(({ beginning }) => fishIn(beginning) === 0)) {
    const watched = await watch(means);
    if (watched?.simulates) return { kind: "watched", watched };
    const hasFish = lab.trials.some(({ beginning = "" }) => fishIn(beginning) > 0);
    return {
      kind: "no-evidence",
      because: observations.length === 0 || hasFish ? "nothing-printed" : "no-fish",
    };
  }
  if (neverChanges(observations) && beginsFinished(observations))
    return { kind: "no-evidence", because: "printed-late" };

  const correct = await tested(fitFaultless, means);
  if (correct.exact.length > 0) {
    const exact = await exactly(correct, means);
    return exact.proved.size === simulationRules.length ? exact : { ...exact, watched: await watch(means) };
  }
  if (neverChanges(observations)) return { kind: "no-simulation", because: "unchanged" };
  if (await ignoresBeginning(lab, new Chance(seed, "dependence"), term))
    return { kind: "no-simulation", because: "unrelated" };

  const watched = await watch(means);
  if (watched?.simulates === false) return { kind: "no-simulation", because: "no-moves", watched };
  const byDefault = await tested(fitDefaultRules, means);
  if (byDefault.exact.length > 0) return withDefaultRules(byDefault, watched, means);
  // With a wrong END and no wrong turn, the frames have missed something.
  if (watched !== undefined && watched.wrong.length > 0) return withFewestRules(watched, means);

  const fitted = await tested(fit, means);
  // With too few runs to part them, faults under different rules may fit alike.
  if (lab.budget.isBinding && new Set(fitted.exact.map(rulesOf)).size > 1)
    return { kind: "unexplained", base: faultless({ term }) };
  if (fitted.exact.length > 0) return exactly(fitted, means);
  return { kind: "unexplained", base: plainest(fitted.near, term) };
}

/**
 * One bug can leave the program's data at odds with what it prints, and its later turns then seem to break other rules.
 * So where one known fault gives every END, only that fault's rule is charged.
 */
async function withFewestRules(watched: Watched, means: Means): Promise<Diagnosis> {
  const isSeveral = watched.wrong.some(({ rule }) => rule !== watched.wrong[0]?.rule);
  const single = isSeveral ? await tested(fitOne, means) : undefined;
  const rule = single?.exact[0]?.faults[0]?.rule;
  if (single === undefined || rule === undefined) return { kind: "watched", watched };
  const wrong = watched.wrong.filter((turn) => turn.rule === rule);
  return wrong.length > 0 ? { kind: "watched", watched: { ...watched, wrong } } : exactly(single, means);
}

/** Just the rules that differ are charged. They are told by its turns if those show all nine, and else by its ENDs. */
async function withDefaultRules(found: Fit, watched: Watched | undefined, means: Means): Promise<Diagnosis> {
  const broken = found.exact[0]?.faults.map(({ rule }) => rule) ?? [];
  const wrong = watched?.wrong.filter(({ rule }) => broken.includes(rule)) ?? [];
  const isSeen = (rule: SimulationRule): boolean | undefined =>
    broken.includes(rule) ? wrong.some((turn) => turn.rule === rule) : watched?.shown.has(rule);
  if (watched !== undefined && simulationRules.every(isSeen))
    return { kind: "watched", watched: { ...watched, wrong }, keepsDefaultRules: true };
  return { ...(await exactly(found, means)), keepsDefaultRules: true };
}

function rulesOf({ faults }: Explanation): string {
  return simulationRules.filter((rule) => faults.some((fault) => fault.rule === rule)).join();
}

async function exactly({ exact }: Fit, means: Means): Promise<Diagnosis & { kind: "exact" }> {
  const [base = faultless(means)] = exact;
  const turnKnown = exact.every(({ turn }) => turn === base.turn);
  return { kind: "exact", base, turnKnown, proved: await provedRules(base, means) };
}

/** Fits the runs so far, tests the fit on oceans aimed at its weak points, and fits again until it holds. */
async function tested(fitting: typeof fit, { term, lab, steering, seed }: Means): Promise<Fit> {
  let { exact, near } = fitting(lab.observations, term);
  for (let round = 0, leader; round < mostRounds && (leader = exact[0]) !== undefined; round++) {
    const fresh = (await steering.reach(aim(leader, exact.slice(1), seed))).filter(isObservation);
    exact = exact.filter((explanation) => fresh.every((run) => reproduces(explanation, run)));
    if (exact[0] === leader) break;
    if (exact.length === 0) ({ exact, near } = fitting(lab.observations, term));
  }
  return { exact, near };
}

/** Oceans with the rules' rare events, oceans where each fault should show, and oceans that part rivals. */
function aim(leader: Explanation, rivals: readonly Explanation[], seed: string): Layout[] {
  const pool = poolFor(seed, leader.term);
  const doubts = [
    ...leader.faults.map((fault) => without(leader, (other) => other === fault)),
    ...rivals.slice(0, mostRivals),
  ];
  const parting = endsAnyTime(leader)
    ? []
    : doubts.flatMap((doubt) => firstFew(pool, 5, (layout) => tellsApart(layout, leader, doubt)));
  return [
    ...rareOceans(leader, seed),
    ...(leader.faults.length > 0 ? withRareEvents(pool.slice(0, 200), leader) : []),
    ...parting,
  ];
}
