import { printRun } from "../../../../reference/ocean/print.js";
import type { Outcome } from "../../../run/program.js";
import { isHandoutForm } from "./handout-form.js";
import type { Printed } from "./pick-oceans.js";

const longestKept = 8000;

/** Drops the bulk of a long output that has been read, and keeps what a verdict may quote or compare. */
export function abridged<Run extends Printed & { outcome: Outcome }>(
  trial: Run,
): Run & { isAbridged?: boolean } {
  const { outcome, beginning, end, trouble } = trial;
  if (outcome.stdout.length <= longestKept) return trial;
  const isUsual = beginning && end && isHandoutForm(outcome.stdout, beginning, end);
  const line = trouble?.line && {
    ...trouble.line,
    text: startOf(trouble.line.text),
    raw: startOf(trouble.line.raw),
  };
  return {
    ...trial,
    outcome: { ...outcome, stdout: isUsual ? printRun(beginning, end) : startOf(outcome.stdout) },
    trouble: trouble && { ...trouble, line },
    isAbridged: true,
  };
}

/** A copy, since a slice keeps the whole string alive. */
function startOf(text: string): string {
  return structuredClone(text.slice(0, longestKept));
}
