import type { Student } from "../../intake/submission.js";
import { type Adjustments, noAdjustments } from "../overrides/adjustments.js";
import type { Grading, RuleResult, SubmissionResult } from "../results.js";
import { type Findings, findingsOf, type Verdict } from "../store/verdict.js";
import { withBuildExplained } from "./failed-build.js";
import type { Lateness } from "./lateness.js";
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
  added?: boolean;
  lateness?: Lateness;
  /** Reasons for review that lie outside the program. */
  doubts?: string[];
}

type Rule = Grading["rules"][number];

/** A pure function of the verdict, the config's points and the overrides. */
export function score(
  { student, verdict, lateness, ...unscored }: Unscored,
  rulesInForce: readonly Rule[],
  adjustments: Adjustments = noAdjustments,
): SubmissionResult {
  const { mended } = adjustments;
  const accepted = mended?.acceptRepair === true;
  const counted = findingsOf(verdict, accepted);
  const findings = counted && { ...counted, rules: withBuildExplained(counted) };
  const rules = rulesInForce.map((rule) => marked(judged(rule, findings), adjustments.points.get(rule.id)));
  const open = adjustments.score === undefined ? rules.filter(({ status }) => status === "unknown") : [];
  const graded = findings !== undefined || open.length === 0;

  const maxScore = sum(rules.map(({ maxPoints }) => maxPoints));
  const earned = adjustments.score ?? sum([pointsIn(rules), -(mended?.deduct ?? 0)]);
  const ifOnTime = Math.max(0, sum([earned, -adjustments.deduction]));
  const latePenalty = graded && !adjustments.onTime ? penalty(lateness, ifOnTime, maxScore) : undefined;
  const repair = verdict?.repair && {
    slips: verdict.repair.slips,
    score: pointsIn(rulesInForce.map((rule) => judged(rule, verdict.repair))),
    accepted,
  };
  const reasons = graded
    ? reviewReasons({ rules, findings, repair, doubts: unscored.doubts }, rulesInForce, adjustments)
    : [`Not graded: ${unscored.problem}`];
  return {
    id: student.id,
    formerIds: student.formerIds,
    name: student.name,
    fileName: unscored.fileName,
    added: unscored.added,
    late: lateness === undefined ? student.late : lateness.days > 0,
    latePenalty,
    submittedAt: student.submittedAt,
    platformIds: student.platformIds,
    status: graded ? "graded" : "not-graded",
    problem: graded ? undefined : unscored.problem,
    score: graded ? sum([ifOnTime, -(latePenalty?.points ?? 0)]) : null,
    maxScore,
    provisional: graded && open.some(({ cause }) => cause === "harness"),
    needsReview: reasons.length > 0,
    reviewReasons: reasons,
    language: findings?.language ?? null,
    reading: findings?.reading ?? null,
    watched: findings?.watched ?? false,
    runs: findings?.runs ?? 0,
    fixtures: findings?.fixtures ?? { total: 0, reached: 0, matched: 0 },
    rules,
    changes: adjustments.changes,
    repair,
    notes: [...unscored.notes, ...(findings?.notes ?? [])],
    instructorNotes: findings?.instructorNotes ?? verdict?.repair?.instructorNotes,
    fingerprint: unscored.fingerprint,
    verdict: unscored.key,
  };
}

function pointsIn(rules: readonly RuleResult[]): number {
  return sum(rules.map(({ points }) => points));
}

function penalty(
  lateness: Lateness | undefined,
  ifOnTime: number,
  maxScore: number,
): SubmissionResult["latePenalty"] {
  if (!lateness?.days) return undefined;
  const { due, days, percent } = lateness;
  return { due, days, points: Math.min(ifOnTime, sum([(maxScore * percent) / 100])) };
}

function judged({ id, maxPoints, manual }: Rule, findings: Findings | undefined): RuleResult {
  const found = findings?.rules.find((rule) => rule.id === id);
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
