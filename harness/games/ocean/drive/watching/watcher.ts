import { type Layout, sideOf } from "../../../../../reference/ocean/layout.js";
import { longestLog } from "../../../../run/program.js";
import type { Begun, Lab, Trial } from "../lab.js";
import { cutAt, findMarkers } from "./find-markers.js";
import { type Markers, spotOf, spotsIn, type Visit, visitsIn } from "./visits.js";

/** One run, frame by frame, as the program itself printed each. */
export interface Recording {
  trial: Begun;
  visits: Visit[];
  /** The ocean after each visit. */
  frames: Layout[];
  /** Whether the last frame is the END that it printed, and no visit is left out. */
  isWhole: boolean;
  /** The spots reached ahead of the first visit. */
  opening: number[];
}

/** Oceans recorded side by side. What one group shows about idle paths saves runs in the next. */
const groupSize = 12;
/** A path through the code that has changed nothing this often, and never anything, needs no more frames. */
const idleEnough = 5;

/** Sees a program's single turns, by cutting its sweep short at each visit and letting it print its END. */
export class Watcher {
  readonly recordings: Recording[] = [];
  private readonly tried = new Set<Layout>();
  /** How often each path was idle; minus infinity once it was not. */
  private readonly idleness = new Map<number, number>();

  private constructor(
    private readonly lab: Lab,
    readonly markers: Markers,
  ) {}

  /** Undefined if no cut gives frames that can be trusted. */
  static async open(lab: Lab): Promise<Watcher | undefined> {
    const code = lab.codeMap();
    const markers = code && (await findMarkers(lab, code.spots));
    return markers && new Watcher(lab, markers);
  }

  has({ beginning }: Begun): boolean {
    return this.tried.has(beginning);
  }

  /** Adds to `recordings` each ocean that is not there yet. */
  async record(trials: readonly Begun[]): Promise<void> {
    const fresh = trials.filter((trial) => !this.has(trial) && this.tried.add(trial.beginning));
    for (let from = 0; from < fresh.length; from += groupSize)
      await this.recordGroup(fresh.slice(from, from + groupSize));
  }

  private async recordGroup(trials: readonly Begun[]): Promise<void> {
    const logged = await this.lab.watch(trials.map((like) => ({ like, watch: { log: true } })));
    const recordings = trials.flatMap((trial, at) => this.outline(trial, logged[at]) ?? []);

    const wanted = recordings.flatMap(({ trial, visits, isWhole }) =>
      visits.flatMap((visit, at) => {
        const isLast = isWhole && at === visits.length - 1;
        const isIdle = (this.idleness.get(pathOf(visit)) ?? 0) >= idleEnough && at !== visits.length - 2;
        return isLast || isIdle ? [] : { visit, look: cutAt(trial, spotOf(this.markers.visit), at + 1) };
      }),
    );
    const cut = await this.lab.watch(wanted.map(({ look }) => look));
    const cutAfter = new Map(wanted.map(({ visit }, at) => [visit, cut[at]]));
    for (const recording of recordings) this.recordings.push(this.withFrames(recording, cutAfter));
  }

  private outline(trial: Begun, logged: Trial | undefined): Recording | undefined {
    const log = logged?.outcome.log;
    if (log === undefined || (trial.end !== undefined && logged?.end !== trial.end)) return undefined;
    const side = sideOf(trial.beginning);
    const mostSweeps = trial.end === undefined ? 2 * side + 2 : 2 * side * side + 8;
    const { visits, isAll } = visitsIn(log, this.markers, mostSweeps);
    const isWhole = trial.end !== undefined && isAll && log.length < longestLog;
    // The visit in which it crashed or was stopped has no frame.
    if (!isWhole && isAll) visits.pop();
    const first = log.indexOf(this.markers.visit);
    return {
      trial,
      visits,
      frames: [],
      isWhole,
      opening: spotsIn(log.subarray(0, first < 0 ? undefined : first)),
    };
  }

  /** A recording ends at the first frame that cannot be read. */
  private withFrames(recording: Recording, cutAfter: ReadonlyMap<Visit, Trial | undefined>): Recording {
    const { trial, visits, frames, isWhole } = recording;
    for (const visit of visits) {
      const before = frames.at(-1) ?? trial.beginning;
      if (!cutAfter.has(visit)) {
        frames.push(isWhole && visit === visits.at(-1) ? (trial.end ?? before) : before);
        continue;
      }
      const { beginning, end } = cutAfter.get(visit) ?? {};
      if (end === undefined || beginning !== trial.beginning)
        return { ...recording, visits: visits.slice(0, frames.length), isWhole: false };
      frames.push(end);
      const path = pathOf(visit);
      this.idleness.set(path, end === before ? (this.idleness.get(path) ?? 0) + 1 : -Infinity);
    }
    return recording;
  }
}

function pathOf({ spots }: Visit): number {
  return spots.reduce((hash, spot) => (hash * 8191 + spot + 1) % 1_000_000_000_039, 0);
}
