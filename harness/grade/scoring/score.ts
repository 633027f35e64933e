import type { Student } from "../../intake/submission.js";
import { type Adjustments, adjustmentsFrom } from "../overrides/adjustments.js";
import type { Grading, RuleResult, SubmissionResult } from "../results.js";
import type { Verdict } from "../store/verdict.js";
import { withBuildExplained } from "./failed-build.js";
import { reviewReasons } from "./review-reasons.js";
import { sum } from "./sum.js";

/** How far one submission got: to a verdict, or to a problem on our side. */
export interface Unscored {
  student: Student;
  fileName: string;
  fingerprint?: string;
  /** From intake. */
  notes: string[];
  verdict?: Verdict;
  /** Where the verdict is stored. */
  key?: string;
  problem?: string;
}

type Rule = Grading["rules"][number];

/** A pure function of the verdict, the config's points and the overrides. */
export function score(
  { student, ...unscored }: Unscored,
  rulesInForce: readonly Rule[],
  adjustments: Adjustments = adjustmentsFrom([]),
): SubmissionResult {
  const verdict = unscored.verdict && { ...unscored.verdict, rules: withBuildExplained(unscored.verdict) };
  const rules = rulesInForce.map((rule) => marked(judged(rule, verdict), adjustments.points.get(rule.id)));
  const open = adjustments.score === undefined ? rules.filter(({ status }) => status === "unknown") : [];
  const graded = verdict !== undefined || open.length === 0;
  const earned = sum([...rules.map(({ points }) => points), -adjustments.deduction]);
  const reasons = graded
    ? reviewReasons(rules, rulesInForce, verdict, adjustments)
    : [`Not graded: ${unscored.problem}`];
  return {
    id: student.id,
    formerIds: student.formerIds,
    name: student.name,
    fileName: unscored.fileName,
    late: student.late,
    submittedAt: student.submittedAt,
    platformIds: student.platformIds,
    status: graded ? "graded" : "not-graded",
    problem: graded ? undefined : unscored.problem,
    score: graded ? (adjustments.score ?? Math.max(0, earned)) : null,
    maxScore: sum(rules.map(({ maxPoints }) => maxPoints)),
    provisional: graded && open.some(({ cause }) => cause === "harness"),
    needsReview: reasons.length > 0,
    reviewReasons: reasons,
    language: verdict?.language ?? null,
    reading: verdict?.reading ?? null,
    watched: verdict?.watched ?? false,
    runs: verdict?.runs ?? 0,
    fixtures: verdict?.fixtures ?? { total: 0, reached: 0, matched: 0 },
    rules,
    changes: adjustments.changes,
    notes: [...unscored.notes, ...(verdict?.notes ?? [])],
    fingerprint: unscored.fingerprint,
    verdict: unscored.key,
  };
}

function judged({ id, maxPoints, manual }: Rule, verdict: Verdict | undefined): RuleResult {
  const found = verdict?.rules.find((rule) => rule.id === id);
  if (found === undefined) {
    const message = manual ? "A person will mark this." : "Not checked, because of trouble on our side.";
    return { id, status: "unknown", cause: "harness", waitsFor: [], points: 0, maxPoints, message };
  }
  const { status, cause, message, fault, inferred, waitsFor = [], where = [] } = found;
  return {
    id,
    status,
    cause,
    waitsFor: status === "unknown" ? waitsFor : undefined,
    points: status === "pass" ? maxPoints : 0,
    maxPoints,
    message,
    fault,
    inferred,
    where: status === "fail" ? where : undefined,
  };
}

/** A person's points settle a rule. Where it still fails, what the program does still stands. */
function marked(rule: RuleResult, points: number | undefined): RuleResult {
  if (points === undefined) return rule;
  const status = points === rule.maxPoints ? "pass" : "fail";
  if (status === rule.status) return { ...rule, points };
  return {
    id: rule.id,
    status,
    points,
    maxPoints: rule.maxPoints,
    message: "",
    where: status === "fail" ? [] : undefined,
  };
}
