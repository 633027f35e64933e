import { count, grouped } from "../../count.js";
import type { Grading, Results, SubmissionResult } from "../../grade/results.js";
import { isInDoubt, isManual } from "./manual-rules.js";
import { needOf } from "./need.js";
import { number } from "./wording.js";

/** The class itself, without a platform's test student. */
export function studentsOf({ submissions }: Results): SubmissionResult[] {
  return submissions.filter((submission) => !isTestStudent(submission));
}

/** Those that need a person's look, each with why. */
export function toReview(results: Results): { submission: SubmissionResult; why: string }[] {
  return studentsOf(results)
    .map((submission) => ({ submission, why: needOf(submission, results).look.join(" ") }))
    .filter(({ why }) => why !== "");
}

/** Each note that is for the instructor alone, with those whom it is about. */
export function instructorNotes(results: Results): Map<string, SubmissionResult[]> {
  const about = new Map<string, SubmissionResult[]>();
  for (const submission of studentsOf(results)) {
    for (const note of submission.instructorNotes ?? [])
      about.set(note, [...(about.get(note) ?? []), submission]);
  }
  return about;
}

/** One line for all who need no look, and only a manual rule's mark. */
export function waitingSentence(results: Results): string | undefined {
  const waiting = studentsOf(results)
    .map((submission) => needOf(submission, results))
    .filter(({ look, unmarked }) => look.length === 0 && unmarked.length > 0);
  if (waiting.length === 0) return undefined;
  const rules = [...new Set(waiting.flatMap(({ unmarked }) => unmarked))].join(", ");
  return `${count(waiting.length, "submission")} only ${waiting.length === 1 ? "waits" : "wait"} for a mark: ${rules}.`;
}

export interface ClassFigures {
  /** Of those who were graded, lowest first. */
  scores: number[];
  maxScore: number;
  mean: number;
  median: number;
  fullMarks: number;
}

export function classFigures(results: Results): ClassFigures {
  const submissions = studentsOf(results);
  const scores = submissions.flatMap(({ score }) => score ?? []).sort((one, other) => one - other);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  return {
    scores,
    maxScore: results.rules.reduce((sum, rule) => sum + rule.maxPoints, 0),
    mean: meanOf(scores),
    median: meanOf(middle),
    fullMarks: submissions.filter(({ score, maxScore }) => score !== null && score >= maxScore).length,
  };
}

export function classSentence(results: Results): string {
  const { scores, mean, median, fullMarks, maxScore } = classFigures(results);
  const students = studentsOf(results);
  const notGraded = students.length - scores.length;
  const provisional = students.filter((one) => one.provisional && one.score !== null).length;
  const tests = results.submissions.length - students.length;
  return [
    `${count(scores.length, "submission")} graded${notGraded > 0 ? `, ${grouped(notGraded)} not graded` : ""}.`,
    scores.length > 0 &&
      `Mean ${number(mean)} and median ${number(median)} of ${number(maxScore)}; ${grouped(fullMarks)} with full marks.`,
    provisional > 0 && `${count(provisional, "provisional score")} may rise.`,
    tests > 0 && `That leaves out ${count(tests, "test student")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What sets a submission apart, beside its marks. */
export const flags = {
  provisional: isInDoubt,
  late: ({ late }) => late === true,
  review: (submission, grading) => needOf(submission, grading).look.length > 0,
  changed: ({ changes }, grading) =>
    changes.some(
      ({ applied, kind, rule = "" }) => applied && !(kind === "points" && isManual(rule, grading)),
    ),
  "test-student": isTestStudent,
} satisfies Record<string, (submission: SubmissionResult, grading: Grading) => boolean>;

export function flagsOf(submission: SubmissionResult, grading: Grading): string[] {
  return Object.entries(flags).flatMap(([flag, isRaised]) => (isRaised(submission, grading) ? flag : []));
}

function isTestStudent({ platformIds }: SubmissionResult): boolean {
  return platformIds.role === "test-student";
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
