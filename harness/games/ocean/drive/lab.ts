import type { BatchProgram, CodeMap, Outcome, RunRequest, Used, Watch } from "../../../run/program.js";
import { SubmissionBudget } from "../../submission-budget.js";
import { abridged } from "../output/abridge.js";
import { OutputReader } from "../output/output-reader.js";
import type { Printed } from "../output/pick-oceans.js";
import {
  type Begun,
  type Case,
  hasBegun,
  isObservation,
  type Observation,
  type Trial,
  trialOf,
} from "./trial.js";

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
const stepsPerSecond = 200_000_000;
/** What it takes to read an output. */
const reading = { bytesPerSecond: 20_000_000, linesPerSecond: 500_000 };
/** A batch holds its outputs in memory, so it ends once they come to this. */
const batchBytes = 8_000_000;
/** The opening runs are about a thirtieth of those that a correct program gets. */
const openingShare = 1 / 30;

/**
 * Runs one program and keeps what it saw. Runs get a step budget of a few times what the program has needed
 * so far. Until one hang is proved at the full limit, a run that passes its budget is run again without it.
 */
export class Lab {
  readonly trials: Trial[] = [];
  /** Each pair of BEGINNING and END once. */
  readonly observations: Observation[] = [];
  readonly budget: SubmissionBudget;
  /** Whether its opening runs showed that the budget will not cover the usual number. */
  isCostly = false;

  private readonly reader = new OutputReader();
  private readonly seen = new Set<string>();
  private readonly mostSteps = new Map<number, number>();
  private isBelieved: (trial: Begun) => boolean = () => true;
  private hangs = false;
  private stopCost = 0;
  /** Once it has been seen to wait for ever, later waits are cut short. */
  private blocks = false;
  private longestSeconds = 0;
  /** What each run was charged, until it is read. */
  private readonly charges = new WeakMap<Outcome, number>();
  /** Charged for runs that came to their END, or ended by themselves. */
  private endedSeconds = 0;
  private readonly watching = { steps: 0, stopCost: 0 };

  constructor(private readonly program: BatchProgram) {
    this.budget = new SubmissionBudget(stepsPerSecond, program.submissionSeconds);
  }

  get steerable(): boolean {
    return this.program.steerable;
  }

  /** The most that a run has taken at this side, or else at the next larger one. Zero if none has ended. */
  stepsNeeded(side: number): number {
    let nearest = Infinity;
    for (const known of this.mostSteps.keys()) if (known >= side) nearest = Math.min(nearest, known);
    return this.mostSteps.get(nearest) ?? 0;
  }

  /** Runs the first cases one by one, for as long as the program does not prove costly. */
  async open(cases: readonly Case[]): Promise<void> {
    for (const next of cases) {
      await this.run([next]);
      this.isCostly = this.endedSeconds > this.budget.seconds * openingShare;
      this.budget.isBinding ||= this.isCostly;
      if (this.isCostly) return;
    }
  }

  /** Runs cases and keeps them as evidence. */
  async run(cases: readonly Case[]): Promise<Trial[]> {
    const trials = await this.try(cases);
    for (const trial of trials) this.keep(trial);
    return trials;
  }

  /** Runs cases without keeping them. Some are left out for a program that is costly to run or to stop. */
  async try(cases: readonly Case[], logDraws = false): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (let rest = this.affordable(cases); rest.length > 0 && this.budget.allowsMore();) {
      const requests = rest
        .slice(0, batchSize)
        .map((next) => this.requestFor(next, this.stepBudget(next), logDraws));
      const outcomes = await this.runBatch(requests, this.hangs && this.stopCost < 0.5 ? 20 : 1);
      for (const [index, next] of rest.slice(0, outcomes.length).entries()) {
        const trial = this.settle(next, outcomes[index]) ?? (await this.runInFull(next, logDraws));
        trials.push(abridged(trial));
      }
      rest = this.affordable(rest.slice(outcomes.length));
    }
    return trials;
  }

  /** Runs one case under the full limits, and does not keep it. */
  async runInFull(next: Case, logDraws = false): Promise<Trial> {
    const [outcome] = await this.runBatch([this.requestFor(next, undefined, logDraws)]);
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
    while (
      trials.length < looks.length &&
      watching.steps < mostWatchedSteps &&
      watching.stopCost < 3 &&
      this.budget.allowsMore()
    ) {
      const batch = looks.slice(trials.length, trials.length + batchSize);
      const requests = batch.map(({ like, watch }) =>
        this.requestFor(like.case, this.watchBudget(like, watch), false, watch),
      );
      const outcomes = await this.runBatch(requests, watching.stopCost < 0.5 ? 20 : 1);
      for (const [index, outcome] of outcomes.entries()) {
        const next = (batch[index] as Look).like.case;
        watching.steps += outcome.steps;
        if (outcome.kind === "stopped") watching.stopCost += stopCosts[outcome.limit];
        const printed = outcome.kind === "exited" ? this.reader.readKnown(outcome.stdout, next.args[3]) : {};
        trials.push(abridged(trialOf(next, outcome, printed, outcome.kind === "stopped")));
      }
    }
    return trials;
  }

  /** The trials that began, and whose BEGINNING is believed. */
  begun(): Begun[] {
    return this.trials.filter(hasBegun).filter(this.isBelieved);
  }

  /** Leaves the runs of which `holds` is false out of `observations` and `begun`, now and from here on. */
  believeOnly(holds: (trial: Begun) => boolean): void {
    this.isBelieved = holds;
    this.observations.splice(0, Infinity, ...this.observations.filter(holds));
  }

  keep(trial: Trial): void {
    this.trials.push(trial);
    if (!isObservation(trial) || !this.isBelieved(trial) || this.seen.has(trial.beginning + trial.end))
      return;
    this.seen.add(trial.beginning + trial.end);
    this.observations.push(trial);
  }

  private runBatch(requests: readonly RunRequest[], maxStopped = 1): Promise<Outcome[]> {
    let bytes = 0;
    const charge = (outcome: Outcome, used: Used): boolean => {
      const { stdout, steps } = outcome;
      // Of a flood, only the start is read.
      const lines = outcome.kind === "stopped" ? 0 : linesIn(stdout);
      const readingSeconds = stdout.length / reading.bytesPerSecond + lines / reading.linesPerSecond;
      const isBlocked = outcome.kind === "stopped" && outcome.limit === "wall-clock";
      const waitSeconds = Math.max(used.waitSeconds, isBlocked ? stopCosts["wall-clock"] : 0);
      const { cpuSeconds } = used;
      this.charges.set(outcome, this.budget.charge({ cpuSeconds, waitSeconds, steps, readingSeconds }));
      return (bytes += stdout.length) < batchBytes && this.budget.spentSeconds < this.budget.seconds;
    };
    return this.program.runBatch(requests, { maxStopped, charge });
  }

  /** With no `steps`, it runs under the full limits. */
  private requestFor(next: Case, steps: number | undefined, logDraws: boolean, watch?: Watch): RunRequest {
    const { args, seed, tape, repeats } = next;
    const seconds = this.blocks && steps !== undefined ? 2 + 3 * this.longestSeconds : undefined;
    return { args: args.map(String), seed, tape, repeats, steps, seconds, logDraws, watch };
  }

  /** Undefined if the run must be made again, under the full limits. */
  private settle(next: Case, outcome: Outcome | undefined): Trial | undefined {
    const limit = outcome?.kind === "stopped" ? outcome.limit : undefined;
    if (limit === "steps" && !this.hangs) return undefined;
    const trial = this.read(next, outcome, limit === "steps" || (limit === "wall-clock" && this.blocks));
    // A run that came to its END is evidence like any other, however it went on.
    if (limit !== undefined && trial.end === undefined) this.stopCost += stopCosts[limit];
    return trial;
  }

  private read(next: Case, outcome: Outcome | undefined, cutShort: boolean): Trial {
    if (outcome === undefined) throw new Error("A run gave no outcome.");
    const side = next.args[3];
    const seconds = this.charges.get(outcome) ?? 0;
    if (outcome.kind === "exited" && !next.repeats)
      this.mostSteps.set(side, Math.max(outcome.steps, this.mostSteps.get(side) ?? 0));
    if (outcome.kind !== "stopped") this.longestSeconds = Math.max(this.longestSeconds, seconds);
    this.hangs ||= outcome.kind === "stopped" && !cutShort;
    this.blocks ||= outcome.kind === "stopped" && outcome.limit === "wall-clock";

    const printed = this.readOceans(outcome, side);
    // Proving a hang at the full count of steps is done once.
    if (outcome.kind !== "stopped" || (printed.end !== undefined && (cutShort || outcome.limit !== "steps")))
      this.endedSeconds += seconds;
    return trialOf(next, outcome, printed, cutShort);
  }

  private readOceans(outcome: Outcome, side: number): Printed {
    const { kind, stdout } = outcome;
    if (kind !== "stopped") {
      const printed = this.reader.read(stdout, side, kind === "crashed");
      return kind === "exited" || printed.endHeaded ? printed : { ...printed, end: undefined };
    }
    const heading = Math.max(0, stdout.search(/\b(end|final)\b(?! of)/i));
    const printed = this.reader.read(stdout.slice(0, heading + 2000 + 100 * side * side), side, true);
    // With no heading, a second ocean may be one that was printed on the way, as a run that ended would show.
    const { end, isHeaded = false } = printed.lastWord ?? {};
    return { ...printed, end: isHeaded || this.mostSteps.size === 0 ? end : undefined };
  }

  private stepBudget({ args }: Case): number {
    const needed = this.stepsNeeded(args[3]);
    if (needed === 0) return firstBudget;
    return this.hangs ? 500 + 3 * needed : 5000 + 10 * needed;
  }

  /** A hang has shown all by its usual budget. An edit may make a run longer, and one that crashed much longer. */
  private watchBudget({ outcome, case: next }: Trial, { edit }: Watch): number {
    if (outcome.kind === "stopped") return 2000 + Math.min(outcome.steps, this.stepBudget(next));
    return edit === undefined || outcome.kind === "crashed"
      ? 2000 + 4 * outcome.steps
      : 200 + 2 * outcome.steps + this.stepsNeeded(next.args[3]);
  }

  /** Once stops have cost a second, skips the oceans on which programs most often hang; after three, all. */
  private affordable(cases: readonly Case[]): readonly Case[] {
    if (this.stopCost < 1) return cases;
    if (this.stopCost >= 3) return [];
    return cases.filter(({ args: [x, y, z, a] }) => x > 0 && x + y + z < a * a);
  }
}

function linesIn(text: string): number {
  let lines = 0;
  for (let at = -1; (at = text.indexOf("\n", at + 1)) >= 0;) lines++;
  return lines;
}
