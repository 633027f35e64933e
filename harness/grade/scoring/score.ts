import type { Student } from "../../intake/submission.js";
import { type Adjustments, adjustmentsFrom } from "../overrides/adjustments.js";
import type { Grading, RuleResult, SubmissionResult } from "../results.js";
import { buildsRule, type Verdict } from "../store/verdict.js";
import { sum } from "./sum.js";

/** How far one submission got: to a verdict, or to a problem on our side. */
export interface Finding {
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
  { student, verdict, ...finding }: Finding,
  rulesInForce: readonly Rule[],
  adjustments: Adjustments = adjustmentsFrom([]),
): SubmissionResult {
  const rules = rulesInForce.map((rule) => marked(judged(rule, verdict), adjustments.points.get(rule.id)));
  const open = adjustments.score === undefined ? rules.filter(({ status }) => status === "unknown") : [];
  const graded = verdict !== undefined || open.length === 0;
  const earned = sum([...rules.map(({ points }) => points), -adjustments.deduction]);
  const reviewReasons = graded
    ? reasonsForReview(open, rulesInForce, verdict, adjustments)
    : [`Not graded: ${finding.problem}`];
  return {
    id: student.id,
    name: student.name,
    fileName: finding.fileName,
    late: student.late,
    submittedAt: student.submittedAt,
    platformIds: student.platformIds,
    status: graded ? "graded" : "not-graded",
    problem: graded ? undefined : finding.problem,
    score: graded ? (adjustments.score ?? Math.max(0, earned)) : null,
    maxScore: sum(rules.map(({ maxPoints }) => maxPoints)),
    provisional: graded && open.some(({ cause }) => cause === "harness"),
    needsReview: reviewReasons.length > 0,
    reviewReasons,
    language: verdict?.language ?? null,
    reading: verdict?.reading ?? null,
    runs: verdict?.runs ?? 0,
    fixtures: verdict?.fixtures ?? { total: 0, reached: 0, matched: 0 },
    rules,
    changes: adjustments.changes,
    notes: [...finding.notes, ...(verdict?.notes ?? [])],
    fingerprint: finding.fingerprint,
    verdict: finding.key,
  };
}

function judged({ id, maxPoints, manual }: Rule, verdict: Verdict | undefined): RuleResult {
  const found = verdict?.rules.find((rule) => rule.id === id);
  if (found === undefined) {
    const message = manual ? "A person will mark this." : "Not checked, because of trouble on our side.";
    return { id, status: "unknown", cause: "harness", points: 0, maxPoints, message };
  }
  const { status, cause, message, fault, inferred } = found;
  return {
    id,
    status,
    cause,
    points: status === "pass" ? maxPoints : 0,
    maxPoints,
    message,
    fault,
    inferred,
  };
}

/** A person's points settle a rule. Where it still fails, what the program does still stands. */
function marked(rule: RuleResult, points: number | undefined): RuleResult {
  if (points === undefined) return rule;
  const status = points === rule.maxPoints ? "pass" : "fail";
  if (status === rule.status) return { ...rule, points };
  return { id: rule.id, status, points, maxPoints: rule.maxPoints, message: "" };
}

function reasonsForReview(
  open: RuleResult[],
  rules: readonly Rule[],
  verdict: Verdict | undefined,
  adjustments: Adjustments,
): string[] {
  const isManual = ({ id }: RuleResult): boolean => rules.some((rule) => rule.id === id && rule.manual);
  const unmarked = open.filter(isManual).map(({ id }) => `${id} is not marked yet.`);
  if (adjustments.reviewed) return unmarked;

  const stale = adjustments.changes.some(({ applied }) => !applied)
    ? ["An override was made for other source files, and is not applied."]
    : [];
  return [
    ...whyUnknown(
      open.filter((rule) => !isManual(rule)),
      verdict,
    ),
    ...stale,
    ...unmarked,
  ];
}

function whyUnknown(unknown: RuleResult[], verdict: Verdict | undefined): string[] {
  const failedBuild = verdict?.rules.find(({ id, status }) => id === buildsRule && status === "fail");
  if (failedBuild !== undefined && unknown.length > 0)
    return [`Nothing could be run. ${failedBuild.message}`];

  const idsByMessage = new Map<string, string[]>();
  for (const { id, message } of unknown)
    idsByMessage.set(message, [...(idsByMessage.get(message) ?? []), id]);
  return [...idsByMessage].map(
    ([message, ids]) => `${ids.length > 3 ? `${ids.length} rules` : ids.join(", ")}: ${message}`,
  );
}
