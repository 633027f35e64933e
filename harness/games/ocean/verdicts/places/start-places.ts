/** Where a program goes wrong outside its turns: in placing its fish, and in printing. */
import { logEvents, type Spot } from "../../../../run/program.js";
import type { Place } from "../../../judgement.js";
import type { Lab } from "../../drive/lab.js";
import { isObservation, type Trial } from "../../drive/trial.js";
import { eventOf, spotOf, spotsIn } from "../../drive/watching/visits.js";
import { sample } from "../../samples.js";
import { apart, likeliestPlaces } from "./suspects.js";
import { type Check, tryEdits } from "./try-edits.js";

/** `wrong` are runs with the wrong numbers of fish. */
export async function setupPlaces(
  wrong: readonly Trial[],
  hasCounts: Check["holds"],
  lab: Lab,
): Promise<Place[]> {
  const [first] = wrong;
  if (first === undefined) return [];
  const { log, spots } = await logOf(first, lab);
  const drawing = doing("draws", log, spots);
  const lastDraw = log.findLastIndex(
    (entry) => eventOf(entry) === logEvents.reached && spots[spotOf(entry)]?.does === "draws",
  );
  const printing = log.findIndex((entry, at) => at > lastDraw && eventOf(entry) === logEvents.stdout);
  const hasRightCounts = (like: Trial): Check => ({ like, holds: hasCounts });
  const begun = lab.trials.filter(isObservation);
  const mended = await tryEdits(lab, {
    lines: spotsIn(log.slice(0, printing < 0 ? undefined : printing)).flatMap((spot) => spots[spot] ?? []),
    failing: sample(wrong, 12).map(hasRightCounts),
    passing: sample(begun.filter(hasCounts), 8).map(hasRightCounts),
    proof: begun.map(hasRightCounts),
  });
  return likeliestPlaces(
    mended,
    drawing.map((place, at) => ({ ...place, suspicion: 1 / (1 + at) })),
  );
}

/** The lines of one run that draw or print, those that do so most first. */
export async function placesThat(
  does: NonNullable<Spot["does"]>,
  trial: Trial | undefined,
  lab: Lab,
): Promise<Place[]> {
  if (trial === undefined) return [];
  const { log, spots } = await logOf(trial, lab);
  return apart(doing(does, log, spots));
}

function doing(does: Spot["does"], log: Int32Array, spots: readonly Spot[]): Place[] {
  const times = new Map<Spot, number>();
  for (const entry of log) {
    const spot = eventOf(entry) === logEvents.reached ? spots[spotOf(entry)] : undefined;
    if (spot !== undefined && spot.does === does) times.set(spot, (times.get(spot) ?? 0) + 1);
  }
  return [...times].sort(([, a], [, b]) => b - a).map(([{ file, line }]) => ({ file, line, proved: false }));
}

export async function logOf(like: Trial, lab: Lab): Promise<{ log: Int32Array; spots: readonly Spot[] }> {
  const spots = lab.codeMap()?.spots;
  const [logged] = spots ? await lab.watch([{ like, watch: { log: true } }]) : [];
  return { log: logged?.outcome.log ?? new Int32Array(), spots: spots ?? [] };
}
