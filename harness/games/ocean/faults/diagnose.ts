import type { Layout } from "../../../../reference/ocean/layout.js";
import { Chance } from "../drive/chance.js";
import { isObservation, type Lab } from "../drive/lab.js";
import type { Steering } from "../drive/steering/steering.js";
import { beginsFinished, ignoresBeginning, neverChanges } from "../referee/dependence.js";
import { endsAnyTime, type Explanation, reproduces, tellsApart, without } from "./explanation.js";
import { fit } from "./fit.js";
import { infer, type Inference } from "./infer.js";
import { rareOceans, withRareEvents } from "../drive/rare-events.js";
import { firstFew, poolFor } from "../drive/lively-oceans.js";

export type Diagnosis =
  /** It reproduces every END. `turnKnown` is false if the other reading of a turn does as well. */
  | { kind: "exact"; base: Explanation; turnKnown: boolean }
  | ({ kind: "inferred" } & Inference)
  | { kind: "no-simulation"; because: "unchanged" | "unrelated" }
  | { kind: "no-evidence"; because: "nothing-printed" | "no-fish" | "printed-late" };

const mostRounds = 4;
const mostRivals = 12;

/** Fits the runs so far, tests the fit on oceans aimed at its weak points, and fits again until it holds. */
export async function diagnose(lab: Lab, steering: Steering, seed: string): Promise<Diagnosis> {
  const { observations } = lab;
  if (observations.length === 0) return { kind: "no-evidence", because: "nothing-printed" };
  if (observations.every(({ beginning }) => !/[LMS]/.test(beginning)))
    return { kind: "no-evidence", because: "no-fish" };
  if (neverChanges(observations) && beginsFinished(observations))
    return { kind: "no-evidence", because: "printed-late" };

  let { exact, near } = fit(observations);
  if (neverChanges(observations) && exact[0]?.faults.length !== 0)
    return { kind: "no-simulation", because: "unchanged" };

  for (let round = 0, leader; round < mostRounds && (leader = exact[0]) !== undefined; round++) {
    const fresh = (await steering.reach(aim(leader, exact.slice(1), seed))).filter(isObservation);
    exact = exact.filter((explanation) => fresh.every((run) => reproduces(explanation, run)));
    if (exact[0] === leader) break;
    if (exact.length === 0) ({ exact, near } = fit(observations));
  }

  const [base] = exact;
  if (base === undefined && (await ignoresBeginning(lab, new Chance(seed, "dependence"))))
    return { kind: "no-simulation", because: "unrelated" };
  if (base === undefined) return { kind: "inferred", ...(await infer(near, lab, steering)) };
  return { kind: "exact", base, turnKnown: exact.every(({ turn }) => turn === base.turn) };
}

/** Oceans with the rules' rare events, oceans where each fault should show, and oceans that part rivals. */
function aim(leader: Explanation, rivals: readonly Explanation[], seed: string): Layout[] {
  const pool = poolFor(seed);
  const doubts = [
    ...leader.faults.map((fault) => without(leader, (other) => other === fault)),
    ...rivals.slice(0, mostRivals),
  ];
  const parting = endsAnyTime(leader)
    ? []
    : doubts.flatMap((doubt) => firstFew(pool, 5, (layout) => tellsApart(layout, leader, doubt)));
  return [
    ...rareOceans(leader.turn, seed),
    ...(leader.faults.length > 0 ? withRareEvents(pool.slice(0, 200), leader) : []),
    ...parting,
  ];
}
