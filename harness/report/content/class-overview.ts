import type { Results, SubmissionResult } from "../../grade/results.js";
import { count } from "../../count.js";
import { number } from "./wording.js";

/** Those that need a person's look, each with why. */
export function toReview({ submissions }: Results): { submission: SubmissionResult; why: string }[] {
  return submissions
    .filter(({ needsReview, score }) => needsReview || score === null)
    .map((submission) => {
      const { score, problem, reviewReasons } = submission;
      const reasons = score === null ? [`Not graded. ${problem ?? ""}`] : reviewReasons;
      return { submission, why: reasons.join(" ").trim() };
    });
}

export interface ClassFigures {
  /** Of those who were graded, lowest first. */
  scores: number[];
  maxScore: number;
  mean: number;
  median: number;
  fullMarks: number;
}

export function classFigures({ submissions, rules }: Results): ClassFigures {
  const scores = submissions.flatMap(({ score }) => score ?? []).sort((one, other) => one - other);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  return {
    scores,
    maxScore: rules.reduce((sum, rule) => sum + rule.maxPoints, 0),
    mean: Math.round(meanOf(scores) * 10) / 10,
    median: meanOf(middle),
    fullMarks: submissions.filter(({ score, maxScore }) => score !== null && score >= maxScore).length,
  };
}

export function classSentence(results: Results): string {
  const { scores, mean, median, fullMarks, maxScore } = classFigures(results);
  const notGraded = results.submissions.length - scores.length;
  const provisional = results.submissions.filter((one) => one.provisional && one.score !== null).length;
  return [
    `${count(scores.length, "submission")} graded${notGraded > 0 ? `, ${notGraded} not graded` : ""}.`,
    scores.length > 0 &&
      `Mean ${number(mean)} and median ${number(median)} of ${number(maxScore)}; ${fullMarks} with full marks.`,
    provisional > 0 && `${count(provisional, "provisional score")} may rise.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What sets a submission apart, beside its marks. */
export function flagsOf({ late, needsReview, changes }: SubmissionResult): string[] {
  const flags = { late, review: needsReview, changed: changes.some(({ applied }) => applied) };
  return Object.entries(flags).flatMap(([flag, raised]) => (raised ? flag : []));
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
