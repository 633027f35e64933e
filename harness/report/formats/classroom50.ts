import type { Feedback } from "../../grade/results.js";
import { scoreText } from "../content/wording.js";
import { asJson, type FormatContext, type Formatted } from "./format.js";
import { jobSummary } from "./job-summary.js";
import { passedOrFailed, platformReport } from "./platform-report.js";

/** GitHub refuses a release with over 125,000 characters, and disarming fences can more than double a text. */
const bodyTextBytes = 50_000;

/** Classroom 50's `result.json`, and the body of the release, which is all that a student is shown. */
export function classroom50(feedback: Feedback, { env, now }: FormatContext): Formatted {
  const { score, maxScore } = feedback.result;
  const { tests, closing } = platformReport(feedback);
  // Its schema has no form without a score, so this is no result at all, and the exit code says why.
  if (score === null) return { stdout: asJson({ error: closing }), exitsZero: false };

  const result = {
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? "",
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ""),
    datetime: now.toISOString().replace(/\.\d+Z$/, "Z"),
    ...wholePoints(score, maxScore),
    tests: [
      ...passedOrFailed(tests).map(({ name, passed, points, maxPoints, output }) => ({
        "test-name": name,
        passed,
        ...wholePoints(points, maxPoints),
        output,
      })),
      // Only a test may have fields of its own, so what concerns the whole goes in one that is worth nothing.
      {
        "test-name": `Score: ${scoreText(feedback.result)}`,
        passed: true,
        ...wholePoints(0, 0),
        output: closing,
      },
    ],
  };
  const file = { name: "release-body.md", text: jobSummary(feedback, bodyTextBytes) };
  return { stdout: asJson(result), file, exitsZero: true };
}

/** It takes only integers from zero to the maximum. */
function wholePoints(points: number, maxPoints: number): { score: number; "max-score": number } {
  const most = Math.round(maxPoints);
  return { score: Math.min(most, Math.max(0, Math.round(points))), "max-score": most };
}
