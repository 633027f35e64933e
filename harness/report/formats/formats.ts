import type { Feedback } from "../../grade/results.js";
import { classroom50 } from "./classroom50.js";
import type { Format } from "./format.js";
import { github } from "./github.js";
import { gradescope } from "./gradescope.js";
import { junit } from "./junit.js";
import { prairielearn } from "./prairielearn.js";

export type { Formatted } from "./format.js";

/** By their names in `check --format`. */
export const formats: Record<string, Format> = Object.fromEntries(
  Object.entries({ junit, github, gradescope, prairielearn, classroom50 }).map(([name, format]) => [
    name,
    (feedback, context) => format(forAnotherMachine(feedback), context),
  ]),
);

/** A student cannot reach the grader's files, so each example is spelled out in place of its command. */
function forAnotherMachine(feedback: Feedback): Feedback {
  const details = Object.entries(feedback.details).map(([id, { evidence, example }]) => [
    id,
    { evidence, example: example && { ...example, command: undefined } },
  ]);
  return { ...feedback, details: Object.fromEntries(details) };
}
