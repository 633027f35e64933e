import type { Layout } from "../../../../reference/ocean/layout.js";
import type { Outcome } from "../../../run/program.js";
import type { Printed } from "../output/pick-oceans.js";

/** X, Y, Z and A. */
export type Arguments = readonly [number, number, number, number];

/** All that fixes one run. */
export interface Case {
  args: Arguments;
  seed: number;
  tape?: readonly number[];
  repeats?: number;
}

export interface Trial extends Printed {
  case: Case;
  outcome: Outcome;
  /** Stopped at a small budget of ours and not at the limit, so it proves nothing. */
  cutShort: boolean;
  /** Whether `outcome` holds only part of a long output. */
  isAbridged?: boolean;
}

/** A trial that printed its BEGINNING. */
export type Begun = Trial & { beginning: Layout };

/** A trial that printed both oceans. */
export type Observation = Begun & { end: Layout };

/** Field by field, since trials that all have one shape are several times faster to make and to read. */
export function trialOf(next: Case, outcome: Outcome, printed: Printed, cutShort: boolean): Trial {
  const { beginning, end, endHeaded, lastWord, trouble } = printed;
  return { beginning, end, endHeaded, lastWord, trouble, case: next, outcome, cutShort };
}

export function hasBegun(trial: Trial): trial is Begun {
  return trial.beginning !== undefined;
}

export function isObservation(trial: Trial): trial is Observation {
  return trial.beginning !== undefined && trial.end !== undefined;
}
