import { fishIn, type Layout } from "../../../../../reference/ocean/layout.js";
import type { Chance } from "../chance.js";
import type { Lab } from "../lab.js";
import { type Arguments, type Begun, type Case, hasBegun, type Trial } from "../trial.js";
import { distances } from "./distance.js";

/** A run that takes more steps than this counts as several. */
const stepsPerRun = 5000;
/** How many layouts are climbed to at a time, and the runs that they share in a batch. */
const [mostClimbs, runsPerBatch] = [8, 48];
const longestTape = 1000;

/** How many draws an edit takes out, and how many it puts in their place. */
const edits = [...new Array<[number, number]>(6).fill([1, 1]), [2, 2], [2, 2], [1, 0], [0, 1]] as const;

interface Climb {
  wanted: Layout;
  /** The nearest layout so far, and the draws that gave it. */
  nearest?: Layout;
  tape: number[];
  /** Runs since it last came nearer. */
  stuck: number;
  /** Counts up through `distances` whenever it is stuck. */
  measure: number;
}

/** Steers a program of no known style, by changing a draw at a time and keeping what brings it no further off. */
export class TapeSearch {
  constructor(
    private readonly lab: Lab,
    private readonly chance: Chance,
    private readonly argumentsFor: (layout: Layout) => Arguments,
  ) {}

  /** Adds what it reaches to `reached`. The smallest layouts come first, since they take the fewest runs. */
  async reach(layouts: readonly Layout[], reached: Map<Layout, Trial>, mostRuns: number): Promise<void> {
    const left = new Set(layouts);
    const all = layouts
      .toSorted((a, b) => a.length - b.length || fishIn(a) - fishIn(b))
      .map((wanted): Climb => ({ wanted, tape: [], stuck: 0, measure: 0 }));

    for (let runs = 0; left.size > 0 && runs < mostRuns;) {
      const climbs = all.filter(({ wanted }) => left.has(wanted)).slice(0, mostClimbs);
      const owners = new Map<Case, Climb>();
      for (const climb of climbs) {
        for (let tries = Math.min(16, runsPerBatch / climbs.length); tries > 0; tries--) {
          owners.set({ args: this.argumentsFor(climb.wanted), seed: 0, tape: this.vary(climb.tape) }, climb);
        }
      }

      const trials = await this.lab.try([...owners.keys()], true);
      if (!trials.some(hasBegun)) return;
      for (const { outcome } of trials) runs += Math.max(1, outcome.steps / stepsPerRun);
      for (const trial of trials.filter(hasBegun)) {
        const climb = owners.get(trial.case);
        if (climb !== undefined) step(climb, trial);
        if (left.delete(trial.beginning)) reached.set(trial.beginning, trial);
      }
    }
  }

  /** The spare draws at the end serve a run that now needs more of them. */
  private vary(tape: readonly number[]): number[] {
    const { chance } = this;
    if (tape.length === 0) return chance.tape(200);
    const varied = [...tape];
    do {
      const [removed, added] = chance.pick(edits);
      varied.splice(chance.between(0, tape.length - 1), removed, ...chance.tape(added));
    } while (chance.fraction() < 0.3);
    return [...varied, ...chance.tape(20)];
  }
}

function step(climb: Climb, { beginning, outcome, case: { tape = [] } }: Begun): void {
  // Long enough to have tried most values of most draws.
  if (++climb.stuck > 20 + climb.wanted.length * Math.min(climb.tape.length, 40)) {
    climb.measure++;
    climb.stuck = 0;
  }
  const distance = (layout: Layout | undefined): number =>
    layout === undefined
      ? Infinity
      : (distances[climb.measure % distances.length]?.(layout, climb.wanted) ?? 0);
  const gain = distance(climb.nearest) - distance(beginning);
  if (gain < 0) return;
  if (gain > 0) climb.stuck = 0;
  climb.nearest = beginning;
  climb.tape = tape.slice(0, Math.min(outcome.bounds?.length ?? 0, longestTape));
}
