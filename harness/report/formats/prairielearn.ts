import type { Feedback } from "../../grade/results.js";
import { scoreText } from "../content/wording.js";
import { asJson, type Formatted } from "./format.js";
import { platformReport } from "./platform-report.js";

/** The `results.json` of a PrairieLearn external grader. Students' text goes only in `output`, shown verbatim. */
export function prairielearn(feedback: Feedback): Formatted {
  const { score, maxScore } = feedback.result;
  const { tests, closing } = platformReport(feedback);
  if (score === null) {
    const why =
      "The grader could not run. This is not a zero, and costs no attempt. Please tell the course staff.";
    return { stdout: asJson({ gradable: false, format_errors: [why], output: closing }), exitsZero: false };
  }
  // Nobody reviews a score here, so a build that a newer compiler may pass must not use up an attempt.
  const unbuilt = tests.find(({ name, status }) => name === "builds" && status === "unknown");
  if (unbuilt !== undefined) {
    const why = "The grader could not build this program. This is not a zero, and costs no attempt.";
    return {
      stdout: asJson({ gradable: false, format_errors: [why], output: unbuilt.output }),
      exitsZero: true,
    };
  }

  const results = {
    gradable: true,
    score: maxScore > 0 ? Math.min(1, Math.max(0, score / maxScore)) : 1,
    message: `Score: ${scoreText(feedback.result)}`,
    output: closing,
    tests: tests.map(({ name, statement, points, maxPoints, output }) => ({
      name,
      description: statement,
      points,
      max_points: maxPoints,
      output,
    })),
  };
  return { stdout: asJson(results), exitsZero: true };
}
