import type { SourceLine, Spot } from "../../../../run/program.js";
import type { Place } from "../../../judgement.js";
import { keyOf, type Mended } from "./try-edits.js";

/** `suspicion` is from 0 to 1. */
export type Suspect = SourceLine & { suspicion: number };

/** The spots that some turns reached, turn by turn. */
export type Sample = readonly (readonly number[])[];

const mostPlaces = 3;
/** Lines this near each other are one place to a reader. */
const nearby = 2;

/**
 * Ranks lines by how much more they run when things go wrong than when they go right (the Ochiai measure).
 */
export function suspectsAmong(
  spots: readonly Spot[],
  wrong: readonly Sample[],
  right: readonly Sample[],
): Suspect[] {
  const inRight = tally(right);
  return [...tally(wrong)]
    .flatMap(([id, times]) => {
      const spot = spots[id];
      const suspicion = times / Math.sqrt(wrong.length * (times + (inRight.get(id) ?? 0)));
      return spot === undefined || spot.does === "prints"
        ? []
        : { file: spot.file, line: spot.line, suspicion };
    })
    .sort((a, b) => b.suspicion - a.suspicion);
}

/** In how many samples each spot was reached. */
function tally(samples: readonly Sample[]): Map<number, number> {
  const counts: number[] = [];
  const lastSeenIn: Sample[] = [];
  const order: number[] = [];
  for (const sample of samples) {
    for (const path of sample) {
      for (const spot of path) {
        if (lastSeenIn[spot] === sample) continue;
        if (lastSeenIn[spot] === undefined) order.push(spot);
        lastSeenIn[spot] = sample;
        counts[spot] = (counts[spot] ?? 0) + 1;
      }
    }
  }
  return new Map(order.map((spot) => [spot, counts[spot] ?? 0]));
}

/** The lines that were proved; or with none, those that edits and suspicion together point to most. */
export function likeliestPlaces(mended: readonly Mended[], suspects: readonly Suspect[]): Place[] {
  const proved = mended.filter((place) => place.proved);
  if (proved.length > 0) return apart(proved);

  const top = suspects[0]?.suspicion ?? 1;
  const scores = new Map<string, Place & { score: number }>();
  for (const { file, line, suspicion } of suspects.toReversed())
    scores.set(keyOf({ file, line }), { file, line, proved: false, score: (0.5 * suspicion) / top });
  for (const place of mended)
    scores.set(keyOf(place), { ...place, score: place.worth + (scores.get(keyOf(place))?.score ?? 0) });
  const order = [...new Set([...mended, ...suspects].map(keyOf))].flatMap((key) => scores.get(key) ?? []);
  return apart(order.sort((a, b) => b.score - a.score));
}

export function apart(places: readonly Place[]): Place[] {
  const chosen: Place[] = [];
  for (const { file, line, proved } of places) {
    const isNew = chosen.every((other) => other.file !== file || Math.abs(other.line - line) > nearby);
    if (isNew && chosen.length < mostPlaces) chosen.push({ file, line, proved });
  }
  return chosen;
}
