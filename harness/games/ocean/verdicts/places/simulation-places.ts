import type { Place } from "../../../judgement.js";
import { isObservation, type Observation, type Trial } from "../../drive/trial.js";
import { sizeOf, smallestFirst } from "../../drive/smaller.js";
import { spotOf } from "../../drive/watching/visits.js";
import type { Recording } from "../../drive/watching/watcher.js";
import { faultless, reproduces } from "../../faults/explanation.js";
import { evenly, sample } from "../../samples.js";
import { dueIn, type WrongTurn } from "../../referee/wrong-turn.js";
import type { SimulationRule } from "../../rules.js";
import type { Survey } from "../../survey.js";
import type { Watched } from "../../watch.js";
import { likeliestPlaces } from "./suspects.js";
import { type Check, editsInAll, tryEdits } from "./try-edits.js";
import { suspectsFor } from "./turn-suspects.js";

const failingChecks = 8;
const passingChecks = 14;

/** Where a rule that was seen broken goes wrong. `brokenRules` counts those of the simulation, with this one. */
export async function watchedPlaces(
  rule: SimulationRule,
  watched: Watched,
  survey: Survey,
  brokenRules: number,
): Promise<Place[]> {
  const spots = survey.lab.codeMap()?.spots ?? [];
  const own = watched.wrong.filter((wrong) => wrong.rule === rule);
  const found = suspectsFor(rule, own, watched, spots);
  // A fish that is never visited runs no line at all.
  const suspects = found.length > 0 ? found : suspectsFor("scan-order", own, watched, spots);

  const firsts = new Map<Recording, WrongTurn>();
  for (const wrong of own.toSorted((a, b) => b.turn.earlier.length - a.turn.earlier.length))
    firsts.set(wrong.turn.recording, wrong);
  const withOthers = new Set(
    watched.wrong.filter((wrong) => wrong.rule !== rule).map(({ turn }) => turn.recording),
  );
  const bySize = [...firsts].sort(([a], [b]) => sizeOf(a.trial.beginning) - sizeOf(b.trial.beginning));
  const byEnd = bySize.flatMap(([recording]) => {
    const { trial } = recording;
    return withOthers.has(recording) || !isObservation(trial) || isRight(trial, survey)
      ? []
      : endIsRight(trial, survey);
  });
  const byTurn = bySize.flatMap(([, wrong]) => turnIsRight(wrong, watched) ?? []);
  const failing = sample(byEnd.length >= failingChecks / 2 ? byEnd : [...byEnd, ...byTurn], failingChecks);

  const untouched = [...watched.played.keys()]
    .filter((recording) => !firsts.has(recording))
    .map(({ trial }) => trial)
    .filter(isObservation);
  const passing = evenly(untouched, passingChecks).map((like) => ({
    like,
    holds: (run: Trial) => run.end === like.end || endIsRight(like, survey).holds(run),
  }));
  // Tables of directions are filled before the first turn.
  const reached = bySize
    .slice(0, 3)
    .flatMap(([{ visits, opening }]) => [
      ...new Set(visits.flatMap(({ path }) => path.spots)),
      ...opening.toReversed(),
    ]);
  const lines = [
    ...suspects,
    ...reached.flatMap((spot) => spots[spot] ?? []).filter(({ does }) => does === undefined),
  ];
  const proof = brokenRules === 1 ? everyEnd(survey) : undefined;
  const mostEdits = Math.ceil(editsInAll / brokenRules);
  return likeliestPlaces(await tryEdits(survey.lab, { lines, failing, passing, proof, mostEdits }), suspects);
}

/** For a program that was not watched, by its ENDs alone. `failures` show this rule broken, and no other. */
export async function fittedPlaces(
  failures: readonly Observation[],
  survey: Survey,
  isAlone: boolean,
): Promise<Place[]> {
  const { lab } = survey;
  const lines = (lab.codeMap()?.spots ?? []).filter(({ does }) => does === undefined);
  const right = lab.observations.filter((run) => isRight(run, survey));
  const mended = await tryEdits(lab, {
    lines,
    failing: sample(smallestFirst(failures), failingChecks).map((run) => endIsRight(run, survey)),
    passing: evenly(right, passingChecks).map((run) => endIsRight(run, survey)),
    proof: isAlone ? everyEnd(survey) : undefined,
  });
  return likeliestPlaces(
    mended.filter(({ worth }) => worth > 0.2),
    [],
  );
}

/** The wrong ones first. */
export function everyEnd(survey: Survey): Check[] {
  const runs = survey.lab.observations.map((run) => ({ run, isRight: isRight(run, survey) }));
  return runs.sort((a, b) => Number(a.isRight) - Number(b.isRight)).map(({ run }) => endIsRight(run, survey));
}

function endIsRight(like: Observation, survey: Survey): Check {
  return {
    like,
    holds: (trial) => trial.beginning === like.beginning && isObservation(trial) && isRight(trial, survey),
  };
}

export function isRight(run: Observation, { reading, standard }: Survey): boolean {
  return reproduces(faultless({ term: standard.term, turn: reading.turn ?? standard.turn }), run);
}

/** Cuts the run just after a wrong turn, where other faults keep END from ever being right. */
function turnIsRight(wrong: WrongTurn, { watcher }: Watched): Check | undefined {
  const { visit, recording } = wrong.turn;
  if (visit === undefined || wrong.dueAt !== undefined) return undefined;
  const { after } = dueIn(wrong);
  return {
    like: recording.trial,
    cut: { spot: spotOf(watcher.markers.visit), after: visit + 1 },
    holds: ({ end }) => end === after,
  };
}
