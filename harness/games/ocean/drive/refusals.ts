import type { Arguments, Trial } from "./trial.js";

/** A zero count, a 1×1 ocean or a full one: the handout is silent on them, so a program may decline. */
export function isRefusable(args: Arguments): boolean {
  return oddities(args) !== 0;
}

/** The kinds of odd arguments that a program declines: cleanly, and every time. */
export class Refusals {
  private readonly taken = new Set([0]);
  private readonly declined = new Map<number, Arguments>();

  constructor(trials: readonly Trial[]) {
    for (const trial of trials) {
      const { args } = trial.case;
      if (trial.end !== undefined) this.taken.add(oddities(args));
      else if (isClean(trial) && !this.declined.has(oddities(args))) this.declined.set(oddities(args), args);
    }
  }

  /** The first arguments that it declined. */
  get example(): Arguments | undefined {
    return [...this.declined.values()].find((args) => this.covers(args));
  }

  covers(args: Arguments): boolean {
    return this.declined.has(oddities(args)) && !this.taken.has(oddities(args));
  }

  excuses(trial: Trial): boolean {
    if (trial.end !== undefined || !isClean(trial)) return false;
    return trial.beginning === undefined ? isRefusable(trial.case.args) : this.covers(trial.case.args);
  }
}

/** A bit for each way in which they are odd. */
function oddities([x, y, z, a]: Arguments): number {
  const kinds = [x === 0, y === 0, z === 0, x + y + z === a * a, a === 1];
  return kinds.reduce((bits, applies) => 2 * bits + Number(applies), 0);
}

/** It exited with no trace, or threw on purpose. */
function isClean({ outcome, beginning }: Trial): boolean {
  if (outcome.kind === "exited") return outcome.caught === undefined;
  return outcome.kind === "crashed" && beginning === undefined && outcome.isDeliberate === true;
}
