import { isObservation } from "../drive/trial.js";
import { firstFew, poolFor } from "../drive/lively-oceans.js";
import { type SimulationRule, simulationRules } from "../rules.js";
import type { Means } from "../watch.js";
import { catalogueFor } from "./catalogue/catalogue.js";
import { type Explanation, reproduces, tellsApart, withFault } from "./explanation.js";

const triedKinds = 7;

/** The rules of which a break would have shown, in a program that has matched `base` on every ocean. */
export async function provedRules(base: Explanation, means: Means): Promise<Set<SimulationRule>> {
  const { layouts, reached } = means.fixtures;
  // The audit holds the fixtures to catching every known fault.
  if (base.faults.length === 0 && reached.filter(isObservation).length === layouts.length)
    return new Set(simulationRules);
  const proved = new Set<SimulationRule>();
  for (const rule of simulationRules) if (await isProved(rule, base, means)) proved.add(rule);
  return proved;
}

/**
 * Takes the commonest ways to break a rule. Of those that `base` leaves able to show, most must be ruled out by oceans
 * that the program has matched. It is steered to such oceans if need be.
 */
async function isProved(
  rule: SimulationRule,
  base: Explanation,
  { lab, steering, seed }: Means,
): Promise<boolean> {
  const general = catalogueFor(base.term).filter((fault) => fault.rule === rule && fault.general);
  const kinds = general.filter(
    (fault, at) =>
      fault.kind === "another order" || general.findIndex(({ kind }) => kind === fault.kind) === at,
  );
  const breaks = kinds.slice(0, triedKinds).map((fault) => withFault(base, fault));
  const isOpen = (broken: Explanation): boolean =>
    lab.observations.every((run) => reproduces(broken, run) || !reproduces(base, run));

  const open: Explanation[] = [];
  for (const [tried, broken] of breaks.entries()) {
    if (tried - open.length > breaks.length / 2) return true;
    if (isOpen(broken)) open.push(broken);
  }
  const telling = open.map((broken) =>
    firstFew(poolFor(seed, base.term), 3, (layout) => tellsApart(layout, base, broken)),
  );
  await steering.reach(telling.flat());
  const stillOpen = open.map(isOpen);
  const ruledOut = breaks.length - stillOpen.filter(Boolean).length;
  return ruledOut > stillOpen.filter((is, at) => is && telling[at]?.length).length;
}
