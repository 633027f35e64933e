import { count } from "../count.js";
import type { Used } from "../run/program.js";
import type { Coverage } from "./breach.js";

/** One run, or one reply. `readingSeconds` is what the game reckons that it takes to read what was printed. */
export interface Work extends Partial<Used> {
  steps: number;
  readingSeconds: number;
}

/** Programs ask for round times, so rounding a sampled wait gives the same figure in every grading. */
const waitGrain = 0.25;

/**
 * What all the runs of one submission may take. Steps and output are charged at fixed rates, and waiting as a quiet
 * machine would count it. CPU time is charged only where steps do not account for it, as inside a library.
 */
export class SubmissionBudget {
  /** Whether runs were left out for its sake. */
  isBinding = false;
  private spent = { steps: 0, cpu: 0, rest: 0 };

  constructor(
    private readonly stepsPerSecond: number,
    readonly seconds = Infinity,
  ) {}

  get spentSeconds(): number {
    const { steps, cpu, rest } = this.spent;
    return Math.max(steps / this.stepsPerSecond, cpu) + rest;
  }

  /** Whether another run may begin. A refusal makes the budget binding. */
  allowsMore(upTo = this.seconds): boolean {
    const allows = this.spentSeconds < upTo;
    this.isBinding ||= !allows;
    return allows;
  }

  /** Gives what it came to, in seconds. */
  charge({ steps, readingSeconds, cpuSeconds = 0, waitSeconds = 0 }: Work): number {
    const before = this.spentSeconds;
    const waited =
      waitSeconds < 2 * waitGrain ? waitSeconds : Math.round(waitSeconds / waitGrain) * waitGrain;
    this.spent.steps += steps;
    this.spent.cpu += cpuSeconds;
    this.spent.rest += readingSeconds + waited;
    return this.spentSeconds - before;
  }

  renew(): void {
    this.spent = { steps: 0, cpu: 0, rest: 0 };
  }

  /** A rule that was not seen for want of runs is not held against the program. */
  excuse<Id extends string>(coverage: Coverage<Id>): Coverage<Id> {
    if (!this.isBinding || "proof" in coverage) return coverage;
    return { cause: "harness", message: `Too few runs could be made to tell, within ${this.name}.` };
  }

  notes(runs: number, noun: string): string[] {
    if (!this.isBinding) return [];
    return [
      `The program waits, computes or prints so much that it was judged on only ${count(runs, noun)}, to keep within ${this.name}. That costs no points.`,
    ];
  }

  private get name(): string {
    return `${this.seconds} s for all its runs (limits.submissionSeconds)`;
  }
}
