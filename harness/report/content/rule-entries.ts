import type { Feedback, Place, RuleDetail, RuleResult } from "../../grade/results.js";
import { itemComments } from "./changes.js";
import { isManual } from "./manual-rules.js";
import { noPoints, number, outOf, type ShownStatus } from "./wording.js";

/** What a report says about one rule, or about several that share a cause. */
export interface RuleEntry {
  rules: { id: string; statement: string }[];
  /** The rule's id, or "13 rules". */
  title: string;
  status: ShownStatus;
  /** A manual rule that has no mark. */
  unmarked?: boolean;
  points: number;
  maxPoints: number;
  message: string;
  inferred: boolean;
  /** Whether a person set the points of a rule that was judged. */
  changed: boolean;
  /** Whether a course's config was in force, and not the default rules. */
  byConfig: boolean;
  where: Place[];
  detail: RuleDetail;
}

/** One entry per rule, in report order. A submission that was not graded has none. */
export function ruleEntries({ grading, result, details }: Feedback): RuleEntry[] {
  if (result.score === null) return [];
  return result.rules.map((rule) => ({
    rules: [{ id: rule.id, statement: grading.rules.find(({ id }) => id === rule.id)?.statement ?? "" }],
    title: rule.id,
    status: rule.status,
    points: rule.points,
    maxPoints: rule.maxPoints,
    message: rule.message,
    inferred: rule.inferred === true,
    changed: result.changes.some(
      (change) => change.applied && change.kind === "points" && change.rule === rule.id,
    ),
    byConfig: grading.config !== null,
    where: rule.where ?? [],
    detail: (Object.hasOwn(details, rule.id) ? details[rule.id] : undefined) ?? { evidence: [] },
    ...(isManual(rule.id, grading) && asManual(rule, itemComments(result, rule.id))),
  }));
}

function asManual({ status }: RuleResult, comments: string[]): Partial<RuleEntry> {
  const unmarked = status === "unknown";
  return {
    status: "manual",
    unmarked,
    changed: false,
    message: unmarked ? "Not marked yet." : comments.join(" "),
  };
}

/** `3/5`, or `–/5` before a person marks it. */
export function pointsText({
  points,
  maxPoints,
  unmarked,
}: Pick<RuleEntry, "points" | "maxPoints" | "unmarked">): string {
  return unmarked ? `${noPoints}/${number(maxPoints)}` : outOf(points, maxPoints);
}

/** Whether it failed, or could not be judged. */
export function needsWork({ status }: RuleEntry): boolean {
  return status === "fail" || status === "unknown";
}

export function idsOf({ rules }: RuleEntry): string[] {
  return rules.map(({ id }) => id);
}

/** The statement of one rule, or the ids of several. */
export function subjectOf(entry: RuleEntry): string {
  return entry.rules.length > 1 ? idsOf(entry).join(", ") : (entry.rules[0]?.statement ?? "");
}

/** What an entry opens with. Where it needs work, that is what the program did, or what is in the way. */
export function headline(entry: RuleEntry): string {
  if (!needsWork(entry)) return `${subjectOf(entry)} ${entry.message}`.trim();
  return entry.message || subjectOf(entry);
}

/** What was asked for, unless the headline says so: a sentence, and under it any list of rules. */
export function ruleReminder(entry: RuleEntry): { sentence: string; list: string[] } | undefined {
  const { status, message, rules } = entry;
  if (!needsWork(entry) || message === "") return undefined;
  if (rules.length === 1) {
    const statement = subjectOf(entry).replace(/^(An?|At|Both|Each|The) /, (word) => word.toLowerCase());
    return { sentence: `The rule: ${statement}`, list: [] };
  }
  if (status === "unknown") return { sentence: `Not judged: ${subjectOf(entry)}.`, list: [] };
  return { sentence: "The rules:", list: rules.map(({ id, statement }) => `${id}: ${statement}`) };
}
