import { type Layout, sideOf, water } from "../../../../reference/ocean/layout.js";
import type { Chance } from "../chance.js";
import type { Arguments, Case, Lab, Trial } from "../lab.js";

const triesPerRound = 6;
const longestTape = 1000;
/** Rounds without progress, after which a climb takes a step sideways or down. */
const patience = 12;

interface Climb {
  layout: Layout;
  tape: number[];
  distance: number;
  stuck: number;
}

/** Steers a program of no known style, by changing a draw at a time and keeping what brings it closer. */
export class TapeSearch {
  private runsLeft = 40_000;

  constructor(
    private readonly lab: Lab,
    private readonly chance: Chance,
    private readonly argumentsFor: (layout: Layout) => Arguments,
  ) {}

  /** Adds what it reaches to `reached`. It gives up when rounds go by with nothing to show. */
  async reach(layouts: readonly Layout[], reached: Map<Layout, Trial>): Promise<void> {
    const wanted = new Set(layouts);
    let climbs = layouts.map((layout): Climb => ({ layout, tape: [], distance: Infinity, stuck: 0 }));

    for (let idleRuns = 0; climbs.length > 0 && idleRuns < 8000 && this.canGoOn();) {
      const owners = new Map<Case, Climb>();
      const tries = Math.max(triesPerRound, Math.floor(60 / climbs.length));
      for (const climb of climbs) {
        for (let left = tries; left > 0; left--) {
          owners.set({ args: this.argumentsFor(climb.layout), seed: 0, tape: this.vary(climb.tape) }, climb);
        }
        if (++climb.stuck % patience === 0) climb.distance += 3;
      }
      this.runsLeft -= owners.size;
      idleRuns += owners.size;

      for (const trial of await this.lab.try([...owners.keys()], true)) {
        const climb = owners.get(trial.case);
        if (climb === undefined || trial.beginning === undefined) continue;
        if (wanted.delete(trial.beginning)) {
          reached.set(trial.beginning, trial);
          idleRuns = 0;
        }
        step(climb, trial, distanceBetween(trial.beginning, climb.layout));
      }
      climbs = climbs.filter((climb) => wanted.has(climb.layout));
    }
  }

  private canGoOn(): boolean {
    return this.runsLeft > 0 && this.lab.stepsTaken < 1e9;
  }

  /** The spare draws at the end keep a run that needs more of them repeatable. */
  private vary(tape: readonly number[]): number[] {
    const { chance } = this;
    const varied = [...tape];
    do {
      const at = chance.between(0, tape.length - 1);
      const [removed, added] = chance.pick(edits);
      if (tape.length > 0) varied.splice(at, removed, ...chance.tape(added));
    } while (chance.fraction() < 0.25);
    return [...varied, ...chance.tape(tape.length === 0 ? 200 : 20)];
  }
}

/** How many draws to take out, and how many to put in their place. */
const edits = [
  [1, 1],
  [1, 1],
  [1, 1],
  [1, 1],
  [1, 1],
  [2, 2],
  [2, 2],
  [1, 0],
  [0, 1],
] as const;

function step(climb: Climb, trial: Trial, distance: number): void {
  if (distance > climb.distance) return;
  if (distance < climb.distance) climb.stuck = 0;
  climb.distance = distance;
  climb.tape = trial.case.tape?.slice(0, Math.min(trial.outcome.bounds?.length ?? 0, longestTape)) ?? [];
}

/** Each wanted fish counts by how far off the nearest spare fish of its size is, and more if its cell is water. */
function distanceBetween(actual: Layout, wanted: Layout): number {
  const side = sideOf(wanted);
  let total = 0;
  for (let cell = 0; cell < wanted.length; cell++) {
    if (wanted[cell] === water || wanted[cell] === actual[cell]) continue;
    let nearest = 2 * side;
    for (let other = 0; other < actual.length; other++) {
      if (actual[other] !== wanted[cell] || actual[other] === wanted[other]) continue;
      const rows = Math.abs(Math.floor(other / side) - Math.floor(cell / side));
      nearest = Math.min(nearest, rows + Math.abs((other % side) - (cell % side)));
    }
    total += (actual[cell] === water ? 2 : 1) + nearest / side;
  }
  return total;
}
