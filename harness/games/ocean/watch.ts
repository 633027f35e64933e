import { countsOf, fishIn, type Layout, sideOf } from "../../../reference/ocean/layout.js";
import type { TermRules } from "../../../reference/ocean/term-rules.js";
import { Chance } from "./drive/chance.js";
import type { Lab } from "./drive/lab.js";
import { type Begun, hasBegun, isObservation, type Observation, type Trial } from "./drive/trial.js";
import { poolFor } from "./drive/lively-oceans.js";
import { hasGrowth, rareOceans } from "./drive/rare-events.js";
import { isScene, layoutFor, scenesFor } from "./drive/scenes.js";
import { shrinkFailures } from "./drive/shrink-failures.js";
import { smallestFirst } from "./drive/smaller.js";
import type { Steering } from "./drive/steering/steering.js";
import { Watcher } from "./drive/watching/watcher.js";
import { everyFaultless, faultless, predict, reproduces } from "./faults/explanation.js";
import { compare } from "./faults/improve.js";
import { sample } from "./samples.js";
import { growthIn } from "./referee/history.js";
import { referee, type Ruling } from "./referee/referee.js";
import { learnRoute, type Route } from "./referee/route.js";
import { turnReadingOf } from "./referee/sweeps.js";
import { turnsOf } from "./referee/follow-turns.js";
import { isIdle, type Turn } from "./referee/turn.js";
import { simulationRules } from "./rules.js";

export interface Watched extends Ruling {
  watcher: Watcher;
}

/** What there is to ask a program more with. */
export interface Means {
  seed: string;
  term: TermRules;
  lab: Lab;
  steering: Steering;
  fixtures: { layouts: Layout[]; reached: Trial[] };
}

const fewestOceans = 130;
const growthsWanted = 25;
const growthOceans = 35;
const mostRounds = 3;
const sceneRounds = 2;

/**
 * Watches the program on the oceans whose END is wrong and on the fixtures, and then on a scene for each decision that
 * those did not bring about. Undefined if it cannot be watched.
 */
export async function watch(means: Means): Promise<Watched | undefined> {
  const { term, lab, fixtures } = means;
  // Watching takes thousands of runs.
  const watcher = lab.isCostly ? undefined : await Watcher.open(lab, term);
  if (watcher === undefined) return undefined;

  await watcher.record([
    ...(await wrongEnds(means)),
    ...fixtures.reached.filter(hasBegun),
    ...longRuns(means),
  ]);
  await watcher.record(ownOceans(lab, watcher, fewestOceans - watcher.recordings.length, isSmall));
  const route = learnRoute(watcher.recordings, watcher.markers.row !== undefined);
  await recordScenes(watcher, route, means);
  if (!isFollowed(watcher)) return undefined;
  let ruling = referee(watcher);
  // Some faults leave too little happening in a small ocean.
  if (
    simulationRules.some(
      (rule) => !ruling.shown.has(rule) && ruling.wrong.every((wrong) => wrong.rule !== rule),
    )
  ) {
    await watcher.record(ownOceans(lab, watcher, 16, (layout) => sideOf(layout) > 4 && sideOf(layout) < 8));
    ruling = referee(watcher);
  }
  return !ruling.isByCell && isMuddled(ruling) ? undefined : { ...ruling, watcher };
}

/** Steers to a scene for each decision not yet seen, and to oceans in which an M should grow. A fault may spoil a scene, so it tries again. */
async function recordScenes(
  watcher: Watcher,
  route: Route,
  { term, lab, steering, seed }: Means,
): Promise<void> {
  const chance = new Chance(seed, "scenes");
  const grows = (layout: Layout): boolean => hasGrowth(layout, term);
  const turns: Turn[] = [];
  for (let [round, known] = [0, 0]; round < mostRounds; round++) {
    for (const played of turnsOf(watcher.recordings.slice(known), route).values()) turns.push(...played);
    known = watcher.recordings.length;

    const small = turns.filter(({ before, isPastEnd }) => sideOf(before) === 3 && !isPastEnd);
    const unseen =
      round < sceneRounds
        ? scenesFor(term).filter((scene) => !small.some((turn) => isScene(scene, turn)))
        : [];
    const layouts = unseen.flatMap((scene) => layoutFor(scene, chance, term) ?? []);
    const lacksGrowth = lacksGrowths(turns);
    if (round === 0 || lacksGrowth) {
      const lively =
        round === 0
          ? rareOceans({ term, turn: turnReadingOf(turns) ?? "rescan" }, seed)
          : poolFor(seed, term);
      layouts.push(...lively.filter(grows).slice(round * growthOceans, (round + 1) * growthOceans));
    }

    await watcher.record((await steering.reach(layouts)).filter(hasBegun));
    if (lacksGrowth)
      await watcher.record(ownOceans(lab, watcher, 20, (layout) => isSmall(layout) && grows(layout)));
    // Where steering fails, chance has to bring the scenes about.
    if (round < sceneRounds && watcher.recordings.length - known < layouts.length / 2)
      await watcher.record(ownOceans(lab, watcher, 80, isSmall));
  }
}

/** Whether M fish eat, and too few have been followed to the meal on which they should grow. */
function lacksGrowths(turns: readonly Turn[]): boolean {
  const followed = turns.filter((turn) => growthIn(turn) !== undefined && turn.histories[turn.at]?.isCounted);
  return (
    followed.length < growthsWanted && turns.some(({ size, deed }) => size === "M" && deed.meals.length > 0)
  );
}

/** The smallest and a spread of the rest, under each reading of a turn. A few are shrunk, to make examples. */
async function wrongEnds({ term, lab, steering }: Means): Promise<Observation[]> {
  const runs = smallestFirst(lab.observations);
  const [nearer, other] = everyFaultless(term)
    .map((correct) => compare(correct, runs))
    .sort((a, b) => a.missed.length - b.missed.length);
  if (nearer === undefined || other === undefined) return [];
  const { missed } = nearer;
  const fails = (trial: Trial): trial is Observation =>
    isObservation(trial) && !reproduces(nearer.explanation, trial);
  const shrunk = await shrinkFailures(steering, missed.slice(0, 3), fails);
  return [...shrunk, ...sample(missed, 20), ...(missed.length > 0 ? other.missed.slice(0, 4) : [])];
}

/** Large oceans with few fish and no L, which take the most sweeps. One that ends with prey left, and not at rest, may show a limit on the number of sweeps. */
function longRuns({ lab, term }: Means): Begun[] {
  const large = lab.observations.filter(
    ({ beginning }) => sideOf(beginning) >= 10 && fishIn(beginning) <= 20,
  );
  return large
    .sort(
      (a, b) =>
        sideOf(b.beginning) - sideOf(a.beginning) || countsOf(a.beginning).L - countsOf(b.beginning).L,
    )
    .slice(0, 2)
    .filter(({ end }) => /[MS]/.test(end) && predict(faultless({ term }), end) !== end);
}

function isSmall(layout: Layout): boolean {
  return [3, 4].includes(sideOf(layout)) && fishIn(layout) > 3;
}

/** Some that are not yet recorded. */
function ownOceans(lab: Lab, watcher: Watcher, wanted: number, holds: (layout: Layout) => boolean): Begun[] {
  const found: Begun[] = [];
  for (const trial of lab.begun()) {
    if (found.length < wanted && !watcher.has(trial) && holds(trial.beginning)) found.push(trial);
  }
  return found;
}

/** With no route to say whose turn it was, mostly odd moves may be parts of turns, or no turns at all. */
function isMuddled({ played }: Ruling): boolean {
  const moves = [...played.values()].flat().filter((turn) => !isIdle(turn));
  return moves.filter(({ deed }) => deed.slips.length > 0).length > 0.7 * moves.length;
}

/** Frames that could be read for only some runs may be false for the others. */
function isFollowed({ recordings }: Watcher): boolean {
  const sound = recordings.filter(({ isSound }) => isSound).length;
  return recordings.length >= fewestOceans / 4 && sound >= 0.9 * recordings.length;
}
