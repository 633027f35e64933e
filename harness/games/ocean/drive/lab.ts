import type { Layout } from "../../../../reference/ocean/layout.js";
import type { BatchProgram, CodeMap, Outcome, RunRequest, Watch } from "../../../run/program.js";
import { OutputReader } from "../output/output-reader.js";
import type { Printed } from "../output/pick-oceans.js";

/** X, Y, Z and A. */
export type Arguments = readonly [number, number, number, number];

/** All that fixes one run. */
export interface Case {
  args: Arguments;
  seed: number;
  tape?: readonly number[];
}

export interface Trial extends Printed {
  case: Case;
  outcome: Outcome;
  /** Stopped at a small budget of ours and not at the limit, so it proves nothing. */
  cutShort: boolean;
}

/** A trial that printed its BEGINNING. */
export type Begun = Trial & { beginning: Layout };

/** A trial that printed both oceans. */
export type Observation = Begun & { end: Layout };

/** A run to look inside. `like` ran the same case as it is. */
export interface Look {
  like: Trial;
  watch: Watch;
}

const batchSize = 200;
const firstBudget = 100_000;
/** What all the watched runs of one program may take. */
const mostWatchedSteps = 300_000_000;
/** Roughly the seconds that it costs when a limit, and not the step budget, stops a run. */
const stopCosts = { steps: 0, cpu: 1, "wall-clock": 2, memory: 0.5, stack: 0.01, output: 0.02, disk: 0.1 };

/**
 * Runs one program and keeps what it saw. Runs get a step budget of a few times what the program has needed
 * so far. Until one hang is proved at the full limit, a run that passes its budget is run again without it.
 */
export class Lab {
  readonly trials: Trial[] = [];
  /** Each pair of BEGINNING and END once. */
  readonly observations: Observation[] = [];
  stepsTaken = 0;

  private readonly reader = new OutputReader();
  private readonly seen = new Set<string>();
  private readonly mostSteps = new Map<number, number>();
  private hangs = false;
  private stopCost = 0;
  private readonly watching = { steps: 0, stopCost: 0 };

  constructor(private readonly program: BatchProgram) {}

  get steerable(): boolean {
    return this.program.steerable;
  }

  /** Runs cases and keeps them as evidence. */
  async run(cases: readonly Case[]): Promise<Trial[]> {
    const trials = await this.try(cases);
    for (const trial of trials) this.keep(trial);
    return trials;
  }

  /** Runs cases without keeping them. Some are left out for a program that is costly to stop. */
  async try(cases: readonly Case[], logDraws = false): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (let rest = this.affordable(cases); rest.length > 0;) {
      const requests = rest
        .slice(0, batchSize)
        .map((next) => ({ ...toRequest(next), logDraws, steps: this.budget(next) }));
      const outcomes = await this.program.runBatch(requests, {
        maxStopped: this.hangs && this.stopCost < 0.5 ? 20 : 1,
      });
      for (const [index, next] of rest.slice(0, outcomes.length).entries()) {
        trials.push(await this.settle(next, outcomes[index], logDraws));
      }
      rest = this.affordable(rest.slice(outcomes.length));
    }
    return trials;
  }

  /** Runs one case under the full limits, and does not keep it. */
  async runInFull(next: Case, logDraws = false): Promise<Trial> {
    const [outcome] = await this.program.runBatch([{ ...toRequest(next), logDraws }]);
    return this.read(next, outcome, false);
  }

  /** Undefined for a program that cannot be watched. */
  codeMap(): CodeMap | undefined {
    return this.program.codeMap?.();
  }

  /** Runs cases under a `Watch`, and keeps none. Once that has cost too much, there are fewer trials than looks. */
  async watch(looks: readonly Look[]): Promise<Trial[]> {
    const { watching } = this;
    const trials: Trial[] = [];
    while (trials.length < looks.length && watching.steps < mostWatchedSteps && watching.stopCost < 3) {
      const batch = looks.slice(trials.length, trials.length + batchSize);
      const requests = batch.map(({ like, watch }) => ({
        ...toRequest(like.case),
        watch,
        steps: this.watchBudget(like),
      }));
      const outcomes = await this.program.runBatch(requests, {
        maxStopped: watching.stopCost < 0.5 ? 20 : 1,
      });
      for (const [index, outcome] of outcomes.entries()) {
        const next = (batch[index] as Look).like.case;
        watching.steps += outcome.steps;
        if (outcome.kind === "stopped") watching.stopCost += stopCosts[outcome.limit];
        const printed = outcome.kind === "exited" ? this.reader.readKnown(outcome.stdout, next.args[3]) : {};
        trials.push({ ...printed, case: next, outcome, cutShort: outcome.kind === "stopped" });
      }
    }
    return trials;
  }

  keep(trial: Trial): void {
    this.trials.push(trial);
    if (!isObservation(trial) || this.seen.has(trial.beginning + trial.end)) return;
    this.seen.add(trial.beginning + trial.end);
    this.observations.push(trial);
  }

  private async settle(next: Case, outcome: Outcome | undefined, logDraws: boolean): Promise<Trial> {
    if (outcome?.kind === "stopped") this.stopCost += stopCosts[outcome.limit];
    const overBudget = outcome?.kind === "stopped" && outcome.limit === "steps";
    return overBudget && !this.hangs ? this.runInFull(next, logDraws) : this.read(next, outcome, overBudget);
  }

  private read(next: Case, outcome: Outcome | undefined, cutShort: boolean): Trial {
    if (outcome === undefined) throw new Error("A run gave no outcome.");
    const side = next.args[3];
    this.stepsTaken += outcome.steps;
    if (outcome.kind === "exited")
      this.mostSteps.set(side, Math.max(outcome.steps, this.mostSteps.get(side) ?? 0));
    this.hangs ||= outcome.kind === "stopped" && !cutShort;

    const stdout =
      outcome.kind === "stopped" ? outcome.stdout.slice(0, 2000 + 100 * side * side) : outcome.stdout;
    const printed = this.reader.read(stdout, side, outcome.kind !== "exited");
    const ended = outcome.kind === "exited" || (outcome.kind === "crashed" && printed.endHeaded === true);
    return { ...printed, end: ended ? printed.end : undefined, case: next, outcome, cutShort };
  }

  private budget({ args }: Case): number {
    const larger = [...this.mostSteps].filter(([side]) => side >= args[3]).sort(([a], [b]) => a - b);
    const needed = larger[0]?.[1];
    if (needed === undefined) return firstBudget;
    return this.hangs ? 500 + 3 * needed : 5000 + 10 * needed;
  }

  /** An edit may make a run that was too short several times as long. */
  private watchBudget({ outcome, case: next }: Trial): number {
    const needed = outcome.kind === "stopped" ? Math.min(outcome.steps, this.budget(next)) : outcome.steps;
    return 2000 + 4 * needed;
  }

  /** Once stops have cost a second, skips the oceans on which programs most often hang; after three, all. */
  private affordable(cases: readonly Case[]): readonly Case[] {
    if (this.stopCost < 1) return cases;
    if (this.stopCost >= 3) return [];
    return cases.filter(({ args: [x, y, z, a] }) => x > 0 && x + y + z < a * a);
  }
}

export function hasBegun(trial: Trial): trial is Begun {
  return trial.beginning !== undefined;
}

export function isObservation(trial: Trial): trial is Observation {
  return trial.beginning !== undefined && trial.end !== undefined;
}

function toRequest({ args, seed, tape }: Case): RunRequest {
  return { args: args.map(String), seed, tape };
}
