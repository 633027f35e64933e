import { fishIn, type Layout, sideOf, sizes, water } from "../../../../../reference/ocean/layout.js";
import { logEvents, type Spot } from "../../../../run/program.js";
import { changedCells } from "../../referee/geometry.js";
import type { Lab, Look } from "../lab.js";
import type { Begun } from "../trial.js";
import { entryOf, eventOf, type Markers, spotOf, spotsIn } from "./visits.js";

interface Sample {
  trial: Begun;
  log: Int32Array;
}

/** The changes between the frames that cutting at one spot gives. */
interface Tally {
  spot: number;
  passes: number;
  /** One fish went to a cell beside it. */
  plain: number;
  /** Otherwise the doing of one fish. */
  odd: number;
  /** The doing of several, so the spot is no single turn. */
  merged: number;
}

const sampleSides = [4, 5, 4];
/** In log entries. Each spot is tried on the same part of a run, so that their tallies compare. */
const longestSample = 8000;
/** A row's loop passes its head this many more times than the side, at most: two walls, and the test that ends it. */
const rowSlack = 3;

/**
 * Finds the loop that visits cells, by cutting at each in turn on a few oceans. It is the one whose frames start at
 * BEGINNING and then change by one fish at a time. A program with no such loop may have such a function.
 */
export async function findMarkers(lab: Lab, spots: readonly Spot[]): Promise<Markers | undefined> {
  const trials = sampleTrials(lab);
  const logged = await lab.watch(trials.map((like) => ({ like, watch: { log: true } })));
  const samples = trials.flatMap((trial, at) => {
    const log = logged[at]?.outcome.log;
    return log === undefined ? [] : { trial, log };
  });
  const reached = new Set(samples.flatMap(({ log }) => spotsIn(log)));

  const ofKind = (kind: Spot["kind"]): number[] => [...reached].filter((spot) => spots[spot]?.kind === kind);
  const growing = ofKind("loop").filter((spot) => growsWithOcean(spot, samples));

  for (const candidates of [
    growing,
    ofKind("function"),
    ofKind("loop").filter((spot) => !growing.includes(spot)),
  ]) {
    const best = await bestOf(await startingAtBeginning(candidates, samples, lab), samples, lab);
    const markers = best && markersAround(entryOf(best.spot), samples, spots);
    if (markers !== undefined) return markers;
  }
  return undefined;
}

/** Half-full oceans of these sides in which something happens, or the nearest that the program has run. */
function sampleTrials(lab: Lab): Begun[] {
  const begun = lab.begun();
  const chosen = new Set<Begun>();
  for (const side of sampleSides) {
    const unfitness = ({ beginning, end }: Begun): number =>
      (end === beginning ? 1000 : 0) +
      (end === undefined ? 30 : 0) +
      100 * Math.abs(sideOf(beginning) - side) +
      10 * Math.abs(fishIn(beginning) - (side * side) / 2 - 1) +
      10 * sizes.filter((size) => !beginning.includes(size)).length;
    const ranked = begun
      .filter((trial) => !chosen.has(trial))
      .map((trial) => ({ trial, unfitness: unfitness(trial) }));
    for (const { trial } of ranked.sort((a, b) => a.unfitness - b.unfitness).slice(0, 1)) chosen.add(trial);
  }
  return [...chosen];
}

/** A loop over cells or fish goes round more often in a larger ocean. One over the four sides does not. */
function growsWithOcean(spot: number, samples: readonly Sample[]): boolean {
  const [small = 0, large = 0] = samples.map(({ log }) =>
    longestStretch(log, entryOf(spot, logEvents.loopBegan), entryOf(spot)),
  );
  return large > small;
}

async function startingAtBeginning(
  spots: readonly number[],
  samples: readonly Sample[],
  lab: Lab,
): Promise<number[]> {
  let left = spots;
  for (const { trial } of samples) {
    const cut = await lab.watch(left.map((spot) => cutAt(trial, spot, 0)));
    left = left.filter((_, at) => cut[at]?.beginning === trial.beginning && cut[at].end === trial.beginning);
  }
  return [...left];
}

/** The field thins with each sample. Of two that give much the same frames, the outer one has only been lucky. */
async function bestOf(
  spots: readonly number[],
  samples: readonly Sample[],
  lab: Lab,
): Promise<Tally | undefined> {
  const worth = ({ plain, odd, merged }: Tally): number => plain + odd / 4 - 3 * merged;
  let field = spots.map((spot): Tally => ({ spot, passes: 0, plain: 0, odd: 0, merged: 0 }));
  for (const sample of samples) {
    const start = sample.log.findIndex((entry) => spots.some((spot) => entry === entryOf(spot)));
    for (const tally of field) await addFrames(tally, sample, start + longestSample, lab);
    field = field.sort((a, b) => worth(b) - worth(a) || b.passes - a.passes).slice(0, 3);
  }
  const [best, ...others] = field.filter(({ plain, odd, merged }) => plain + odd > 10 * merged);
  if (best === undefined) return undefined;
  const isAsGood = (other: Tally): boolean =>
    other.merged === 0 && other.odd <= best.odd && other.plain >= best.plain - samples.length;
  return [best, ...others.filter(isAsGood)].sort((a, b) => b.passes - a.passes)[0];
}

/** Halves each stretch of passes over which the frame changes, until it is one pass long. It goes as far as the log's entry `end`. */
async function addFrames(tally: Tally, { trial, log }: Sample, end: number, lab: Lab): Promise<void> {
  const passes = log.subarray(0, end).reduce((sum, entry) => sum + Number(entry === entryOf(tally.spot)), 0);
  tally.passes += passes;
  const last = trial.end === undefined || end < log.length ? passes - 1 : passes;
  const frames = new Map<number, Layout | undefined>([[0, trial.beginning]]);

  for (let wanted = last > 0 ? [last] : []; wanted.length > 0;) {
    const cut = await lab.watch(wanted.map((after) => cutAt(trial, tally.spot, after)));
    for (const [at, after] of wanted.entries()) frames.set(after, cut[at]?.end);
    wanted = neighbours(frames)
      .filter(([from, to]) => to - from > 1 && frames.get(from) !== frames.get(to))
      .map(([from, to]) => (from + to) >> 1);
  }
  for (const [from, to] of neighbours(frames)) {
    const [before, after] = [frames.get(from), frames.get(to)];
    if (before !== after)
      tally[before === undefined || after === undefined ? "merged" : kindOfChange(before, after)]++;
  }
}

function neighbours(frames: ReadonlyMap<number, unknown>): [number, number][] {
  const known = [...frames.keys()].sort((a, b) => a - b);
  return known.slice(1).map((to, at) => [known[at] ?? 0, to]);
}

function kindOfChange(before: Layout, after: Layout): "plain" | "odd" | "merged" {
  const changed = changedCells(before, after);
  const emptied = changed.filter((cell) => after[cell] === water);
  const entered = changed.filter((cell) => after[cell] !== water);
  const [from = 0, to = 0] = [emptied[0], entered[0]];
  if (emptied.length === 1 && entered.length === 1 && [1, sideOf(before)].includes(Math.abs(to - from)))
    return "plain";
  const isOneFish = entered.length <= 1 || changed.length <= 2 || emptied.length <= 1;
  return isOneFish && changed.length <= 5 ? "odd" : "merged";
}

/**
 * Going back from the first visit, a row begins at the first entry that comes round again after a few visits, and a
 * sweep at the first that takes longer.
 */
function markersAround(
  visit: number,
  samples: readonly Sample[],
  spots: readonly Spot[],
): Markers | undefined {
  const markers: Markers = { visit };
  let longestRow = Infinity;
  const { log } = samples.find((sample) => sample.log.includes(visit)) ?? { log: new Int32Array() };
  for (const entry of new Set(log.slice(0, log.indexOf(visit)).reverse())) {
    if (eventOf(entry) > logEvents.loopBegan || spots[spotOf(entry)]?.kind === "line") continue;
    const stretches = samples.map((sample) => ({
      side: sideOf(sample.trial.beginning),
      visits: longestStretch(sample.log, entry, visit),
    }));
    if (stretches.some(({ side, visits }) => visits > 3 * (side + rowSlack) ** 2)) return undefined;
    const longest = Math.max(...stretches.map(({ visits }) => visits));
    if (longest > longestRow || stretches.some(({ side, visits }) => visits > side + rowSlack))
      return { ...markers, sweep: entry };
    if (longest > 1 && markers.row === undefined) [markers.row, longestRow] = [entry, longest];
  }
  return markers;
}

function longestStretch(log: Int32Array, divider: number, visit: number): number {
  let [longest, visits] = [0, 0];
  for (const entry of log) {
    if (entry === divider) visits = 0;
    else if (entry === visit) longest = Math.max(longest, ++visits);
  }
  return longest;
}

export function cutAt(like: Begun, spot: number, after: number): Look {
  return { like, watch: { cut: { spot, after } } };
}
