import type { Feedback } from "../../grade/results.js";
import { asJson, type Formatted } from "./format.js";
import { passedOrFailed, platformReport } from "./platform-report.js";

/** Gradescope's `results.json`. With no score and no tests, it counts as a failure of the autograder. */
export function gradescope(feedback: Feedback): Formatted {
  const { score } = feedback.result;
  const { tests, closing } = platformReport(feedback);
  // Unless told otherwise, Gradescope renders the top-level output as HTML.
  const about = { output: closing, output_format: "text" };
  if (score === null) return { stdout: asJson(about), exitsZero: false };

  const results = {
    score,
    ...about,
    test_output_format: "text",
    test_name_format: "text",
    tests: passedOrFailed(tests).map(({ name, status, passed, points, maxPoints, output }) => ({
      name: name + (status === "unknown" ? " (not judged)" : ""),
      // It has no third status, and would show a test with none as failed.
      status: passed ? "passed" : "failed",
      score: points,
      max_score: maxPoints,
      output,
    })),
  };
  return { stdout: asJson(results), exitsZero: true };
}
