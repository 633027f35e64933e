import type { Feedback, RuleDetail, RuleResult } from "../../grade/results.js";
import { count } from "../../files/count.js";

/** What a report says about one rule, or about several that are `unknown` for one reason. */
export interface RuleEntry {
  ids: string[];
  /** The rule's id, or "13 rules". */
  title: string;
  status: RuleResult["status"];
  points: number;
  maxPoints: number;
  statement: string;
  message: string;
  inferred: boolean;
  /** Whether a person set its points. */
  changed: boolean;
  detail: RuleDetail;
}

/** Fewer rules than this keep an entry each, with their statements. */
const smallestGroup = 3;

/** One entry per rule, in report order. A submission that was not graded has none. */
export function ruleEntries({ grading, result, details }: Feedback): RuleEntry[] {
  if (result.score === null) return [];
  return result.rules.map((rule) => ({
    ids: [rule.id],
    title: rule.id,
    status: rule.status,
    points: rule.points,
    maxPoints: rule.maxPoints,
    statement: grading.rules.find(({ id }) => id === rule.id)?.statement ?? "",
    message: rule.message,
    inferred: rule.inferred === true,
    changed: result.changes.some(
      (change) => change.applied && change.kind === "points" && change.rule === rule.id,
    ),
    detail: (Object.hasOwn(details, rule.id) ? details[rule.id] : undefined) ?? { evidence: [] },
  }));
}

/** As `ruleEntries`, but the rules that are `unknown` for one reason share an entry. */
export function groupedEntries(feedback: Feedback): RuleEntry[] {
  const groups = new Map<string | RuleEntry, RuleEntry[]>();
  for (const entry of ruleEntries(feedback)) {
    const shares = entry.status === "unknown" && !entry.changed;
    const key = shares ? JSON.stringify([entry.message, entry.detail.evidence]) : entry;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()].flatMap((group) => (group.length < smallestGroup ? group : joined(group)));
}

/** The rule's statement, then what the program does. */
export function entrySentence({ statement, message }: RuleEntry): string {
  return `${statement} ${message}`.trim();
}

function joined(group: RuleEntry[]): RuleEntry[] {
  const ids = group.flatMap((entry) => entry.ids);
  return group.slice(0, 1).map((first) => ({
    ...first,
    ids,
    title: count(ids.length, "rule"),
    points: group.reduce((sum, entry) => sum + entry.points, 0),
    maxPoints: group.reduce((sum, entry) => sum + entry.maxPoints, 0),
    statement: `Not judged: ${ids.join(", ")}.`,
  }));
}
