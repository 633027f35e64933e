import { type Layout, sideOf } from "../../../../../reference/ocean/layout.js";
import type { TermRules } from "../../../../../reference/ocean/term-rules.js";
import { longestLog } from "../../../../run/program.js";
import type { Lab } from "../lab.js";
import type { Begun, Trial } from "../trial.js";
import { cutAt, findMarkers } from "./find-markers.js";
import { type Markers, Path, spotOf, spotsIn, type Visit, visitsIn } from "./visits.js";

/** One run, frame by frame, as the program itself printed each. */
export interface Recording {
  /** The rules that it is held to. */
  term: TermRules;
  trial: Begun;
  visits: Visit[];
  changes: ChangingVisit[];
  /** Whether the frames go all the way to the END that it printed. */
  isWhole: boolean;
  /** False if a frame could not be read, or the last one is not the END that follows it. */
  isSound: boolean;
  /** The spots reached ahead of the first visit. */
  opening: number[];
}

/** A visit that changed the ocean. */
export interface ChangingVisit {
  visit: Visit;
  /** Among the recording's visits. */
  index: number;
  before: Layout;
  after: Layout;
}

/** `cuts` are the visits after which to take a frame. `isAll` says that `visits` are all that the run made. */
type Plan = Pick<Recording, "trial" | "visits" | "opening"> & { cuts: number[]; isAll: boolean };

/** Fish that never come to rest would otherwise fill a large ocean's recording. */
const mostFrames = 500;
/** Oceans recorded side by side. What one group shows about idle paths saves runs in the next. */
const groupSize = 12;
/** A path through the code that has changed nothing this often, and never anything, needs no more frames. */
const idleEnough = 5;

/** Sees a program's single turns, by cutting its sweep short at each visit and letting it print its END. */
export class Watcher {
  readonly recordings: Recording[] = [];
  private readonly tried = new Set<Layout>();
  /** How often each path was idle; minus infinity once it was not. */
  private readonly idleness = new Map<Path, number>();
  private readonly start = new Path();

  private constructor(
    private readonly lab: Lab,
    readonly term: TermRules,
    readonly markers: Markers,
  ) {}

  /** Undefined if no cut gives frames that can be trusted. */
  static async open(lab: Lab, term: TermRules): Promise<Watcher | undefined> {
    const code = lab.codeMap();
    const markers = code && (await findMarkers(lab, code.spots));
    return markers && new Watcher(lab, term, markers);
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
    const plans = trials.flatMap((trial, at) => this.plan(trial, logged[at]) ?? []);
    const spot = spotOf(this.markers.visit);
    const cut = await this.lab.watch(
      plans.flatMap(({ trial, cuts }) => cuts.map((at) => cutAt(trial, spot, at + 1))),
    );
    for (const plan of plans) this.recordings.push(this.withFrames(plan, cut.splice(0, plan.cuts.length)));
  }

  private plan(trial: Begun, logged: Trial | undefined): Plan | undefined {
    const log = logged?.outcome.log;
    if (log === undefined || (trial.end !== undefined && logged?.end !== trial.end)) return undefined;
    const side = sideOf(trial.beginning);
    const { visits, isAll } = visitsIn(
      log,
      this.markers,
      this.start,
      (trial.end === undefined ? 2 : 4) * side + 4,
    );
    // The visit in which it crashed or was stopped has no frame.
    if (isAll && (trial.end === undefined || log.length >= longestLog)) visits.pop();

    const mayChange = (visit: Visit): boolean => (this.idleness.get(visit.path) ?? 0) < idleEnough;
    const cuts = [...visits.keys()].filter(
      (at) => at === visits.length - 1 || mayChange(visits[at] as Visit),
    );
    const mostCuts = Math.min(40 + 8 * side * side, mostFrames);
    const first = log.indexOf(this.markers.visit);
    const opening = spotsIn(log.subarray(0, first < 0 ? undefined : first));
    return { trial, visits, opening, cuts: cuts.slice(0, mostCuts), isAll: isAll && log.length < longestLog };
  }

  /** A recording ends at its last cut, or at the first frame that cannot be read. */
  private withFrames({ trial, visits, opening, cuts, isAll }: Plan, cut: readonly Trial[]): Recording {
    const frames: Layout[] = [];
    const changes: ChangingVisit[] = [];
    for (const [index, at] of cuts.entries()) {
      const { beginning, end } = cut[index] ?? {};
      if (end === undefined || beginning !== trial.beginning) break;
      const before = frames.at(-1) ?? beginning;
      while (frames.length < at) frames.push(before);
      frames.push(end);
      const visit = visits[at] as Visit;
      if (end !== before) changes.push({ visit, index: at, before, after: end });
      const { path } = visit;
      this.idleness.set(path, end === before ? (this.idleness.get(path) ?? 0) + 1 : -Infinity);
    }

    // A fixed number of sweeps may go on long after the last move.
    const lastSweep = visits.at(-1)?.sweep ?? 0;
    const hasSettled = visits.every(({ sweep }, at) => sweep < lastSweep - 1 || frames[at] === trial.end);
    const isWhole =
      frames.length === visits.length &&
      (frames.at(-1) ?? trial.beginning) === trial.end &&
      (isAll || hasSettled);
    const isSound =
      frames.length === (cuts.at(-1) ?? -1) + 1 &&
      (isWhole || !isAll || trial.end === undefined || frames.length < visits.length);
    return {
      term: this.term,
      trial,
      visits: visits.slice(0, frames.length),
      changes,
      isWhole,
      isSound,
      opening,
    };
  }
}
