import { catalogue } from "./catalogue/catalogue.js";
import type { Lab } from "../drive/lab.js";
import type { SimulationRule } from "../rules.js";
import type { Steering } from "../drive/steering/steering.js";
import { type Explanation, reproduces, type Run, tellsApart, withFault } from "./explanation.js";
import { firstFew, poolFor } from "../drive/lively-oceans.js";

const triedKinds = 3;

/**
 * Whether the program matched `base` on an ocean where breaking `rule` as well would have shown. If it has met
 * no such ocean, it is steered to some.
 */
export async function isProved(
  rule: SimulationRule,
  base: Explanation,
  lab: Lab,
  steering: Steering,
  seed: string,
): Promise<boolean> {
  const breaks = catalogue
    .filter((fault) => fault.rule === rule && fault.general)
    .map((fault) => withFault(base, fault));
  const refuted = (broken: Explanation): boolean =>
    lab.observations.some((run: Run) => !reproduces(broken, run) && reproduces(base, run));

  const textbook = breaks.slice(0, triedKinds);
  if (textbook.some(refuted)) return true;
  await steering.reach(
    textbook.flatMap((broken) => firstFew(poolFor(seed), 3, (layout) => tellsApart(layout, base, broken))),
  );
  return breaks.some(refuted);
}
