import { logEvents } from "../../../../run/program.js";
import type { Place } from "../../../judgement.js";
import { isObservation, type Trial } from "../../drive/trial.js";
import { eventOf, spotOf, spotsIn } from "../../drive/watching/visits.js";
import { sample } from "../../samples.js";
import type { Survey } from "../../survey.js";
import { everyEnd, isRight } from "./simulation-places.js";
import { logOf } from "./start-places.js";
import { apart, likeliestPlaces } from "./suspects.js";
import { type Check, tryEdits } from "./try-edits.js";

/** How far back from a crash its cause is looked for, in log entries. */
const crashReach = 60;

/** The loop that does not end, or the line that crashes. `others` are more runs that did not finish. */
export async function unfinishedPlaces(
  trial: Trial,
  others: readonly Trial[],
  survey: Survey,
): Promise<Place[]> {
  const { outcome } = trial;
  const { log, spots } = await logOf(trial, survey.lab);
  if (outcome.kind === "exited") return [];
  if (outcome.kind === "stopped") {
    const loop = spots[endlessLoop(log) ?? -1];
    return apart(loop ? [{ ...loop, proved: true }] : outcome.at ? [{ ...outcome.at, proved: false }] : []);
  }

  const mayBeWrong = survey.diagnosis.kind !== "exact" || survey.diagnosis.base.faults.length > 0;
  const ends = (like: Trial): Check => ({
    like,
    holds: (run) =>
      isObservation(run) &&
      [run.beginning, undefined].includes(like.beginning) &&
      (mayBeWrong || isRight(run, survey)),
  });
  const mended = await tryEdits(survey.lab, {
    lines: spotsIn(log.slice(-crashReach).reverse()).flatMap((spot) => spots[spot] ?? []),
    failing: [trial, ...sample(others, 7)].map(ends),
    passing: sample(survey.lab.observations, 14).map((like) => ({
      like,
      holds: ({ end }) => end === like.end,
    })),
    proof: mayBeWrong ? undefined : [...others.map(ends), ...everyEnd(survey)],
  });
  const causes = likeliestPlaces(
    mended.filter(({ worth }) => worth === 1),
    [],
  );
  return apart([...(outcome.at ? [{ ...outcome.at, proved: true }] : []), ...causes]);
}

/** The innermost loop that was still going round at the end, and had been through half of the run without a new start. */
function endlessLoop(log: Int32Array): number | undefined {
  const loops = new Map<number, { began: number; passed: number; passes: number }>();
  for (const [at, entry] of log.entries()) {
    const loop = loops.get(spotOf(entry));
    if (eventOf(entry) === logEvents.loopBegan)
      loops.set(spotOf(entry), { began: at, passed: at, passes: 0 });
    else if (eventOf(entry) === logEvents.reached && loop !== undefined)
      Object.assign(loop, { passed: at, passes: loop.passes + 1 });
  }
  const running = [...loops].filter(
    ([, { began, passed, passes }]) => passes > 3 && began < log.length / 2 && passed > log.length * 0.75,
  );
  return running.sort(([, a], [, b]) => b.began - a.began)[0]?.[0];
}
