import { countsOf, fishIn, type Layout, sideOf } from "../../../reference/ocean/layout.js";
import { turnReadings } from "../../../reference/ocean/reading.js";
import { Chance } from "./drive/chance.js";
import { type Begun, hasBegun, isObservation, type Lab, type Observation, type Trial } from "./drive/lab.js";
import { poolFor } from "./drive/lively-oceans.js";
import { hasGrowth, rareOceans } from "./drive/rare-events.js";
import { isScene, layoutFor, scenes } from "./drive/scenes.js";
import { shrinkFailures } from "./drive/shrink-failures.js";
import { smallestFirst } from "./drive/smaller.js";
import type { Steering } from "./drive/steering/steering.js";
import { Watcher } from "./drive/watching/watcher.js";
import { reproduces } from "./faults/explanation.js";
import { attempt, sample } from "./faults/improve.js";
import { growthIn } from "./referee/history.js";
import { referee, type Ruling } from "./referee/referee.js";
import { learnRoute } from "./referee/route.js";
import { turnReadingOf } from "./referee/sweeps.js";
import { type Turn, turnsOf } from "./referee/turns.js";

export interface Watched extends Ruling {
  watcher: Watcher;
}

/** What there is to ask a program more with. */
export interface Means {
  seed: string;
  lab: Lab;
  steering: Steering;
  fixtures: { layouts: Layout[]; reached: Trial[] };
}

const fewestOceans = 130;
const thirdMealsWanted = 25;
const mostRounds = 3;

/**
 * Watches the program on the oceans whose END is wrong and on the fixtures, and then on a scene for each decision that
 * those did not bring about. Undefined if it cannot be watched.
 */
export async function watch(means: Means): Promise<Watched | undefined> {
  const { lab, steering, seed, fixtures } = means;
  const watcher = await Watcher.open(lab);
  if (watcher === undefined) return undefined;

  await watcher.record([...(await wrongEnds(means)), ...fixtures.reached.filter(hasBegun), ...longRuns(lab)]);
  await watcher.record(ownOceans(lab, watcher, fewestOceans - watcher.recordings.length, () => true));
  const chance = new Chance(seed, "scenes");
  const route = learnRoute(watcher.recordings, watcher.markers.row !== undefined);
  const turns: Turn[] = [];
  for (let [round, known] = [0, 0]; round < mostRounds; round++) {
    for (const played of turnsOf(watcher.recordings.slice(known), route).values()) turns.push(...played);
    const small = turns.filter(({ before, isPastEnd }) => sideOf(before) === 3 && !isPastEnd);
    const unseen = round === 2 ? [] : scenes.filter((scene) => !small.some((turn) => isScene(scene, turn)));
    const layouts = unseen.flatMap((scene) => layoutFor(scene, chance) ?? []);

    const thirdMeals = turns.filter(
      (turn) => growthIn(turn) !== undefined && turn.histories[turn.at]?.isCounted,
    ).length;
    const needsGrowth =
      thirdMeals < thirdMealsWanted && turns.some(({ size, deed }) => size === "M" && deed.meals.length > 0);
    if (round === 0)
      layouts.push(
        ...rareOceans(turnReadingOf(turns) ?? "rescan", seed)
          .filter(hasGrowth)
          .slice(0, 30),
      );
    else if (needsGrowth)
      layouts.push(
        ...poolFor(seed)
          .filter(hasGrowth)
          .slice(40 * round, 40 * round + 40),
      );

    known = watcher.recordings.length;
    await watcher.record((await steering.reach(layouts)).filter(hasBegun));
    if (needsGrowth) await watcher.record(ownOceans(lab, watcher, 20, hasGrowth));
    // Where steering fails, chance has to bring the scenes about.
    if (round < 2 && watcher.recordings.length - known < layouts.length / 2)
      await watcher.record(ownOceans(lab, watcher, 80, () => true));
  }
  return isTrusted(watcher) ? { ...referee(watcher), watcher } : undefined;
}

/** The smallest and a spread of the rest, under each reading of a turn. One of them is shrunk, to make an example. */
async function wrongEnds({ lab, steering }: Means): Promise<Observation[]> {
  const runs = smallestFirst(lab.observations);
  const [nearer, other] = turnReadings
    .map((turn) => attempt({ turn, faults: [] }, runs))
    .sort((a, b) => a.missed.length - b.missed.length);
  if (nearer === undefined || other === undefined) return [];
  const { missed } = nearer;
  const fails = (trial: Trial): trial is Observation =>
    isObservation(trial) && !reproduces(nearer.explanation, trial);
  const shrunk = await shrinkFailures(steering, missed.slice(0, 3), fails);
  return [...shrunk, ...sample(missed, 20), ...(missed.length > 0 ? other.missed.slice(0, 4) : [])];
}

/** Large oceans with few fish and no L, which take the most sweeps. They show a limit on the number of sweeps. */
function longRuns({ observations }: Lab): Begun[] {
  const large = observations.filter(({ beginning }) => sideOf(beginning) >= 10 && fishIn(beginning) <= 20);
  return large
    .sort(
      (a, b) =>
        sideOf(b.beginning) - sideOf(a.beginning) || countsOf(a.beginning).L - countsOf(b.beginning).L,
    )
    .slice(0, 2);
}

/** Small ones that are not yet recorded. */
function ownOceans(
  { trials }: Lab,
  watcher: Watcher,
  wanted: number,
  holds: (layout: Layout) => boolean,
): Begun[] {
  const found: Begun[] = [];
  for (const trial of trials.filter(hasBegun)) {
    const isSmall = [3, 4].includes(sideOf(trial.beginning)) && fishIn(trial.beginning) > 3;
    if (found.length < wanted && isSmall && !watcher.has(trial) && holds(trial.beginning)) found.push(trial);
  }
  return found;
}

/** Frames that could be read for only some of the runs that ended may be false for the others. */
function isTrusted({ recordings }: Watcher): boolean {
  const ended = recordings.filter(({ trial }) => trial.end !== undefined);
  const isFollowed = ({ frames, trial, isWhole }: (typeof recordings)[number]): boolean =>
    isWhole || frames.at(-1) === trial.end || frames.length > 20;
  return recordings.length >= fewestOceans / 4 && ended.filter(isFollowed).length >= 0.9 * ended.length;
}
