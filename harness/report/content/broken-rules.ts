import type { Results, RuleResult, SubmissionResult } from "../../grade/results.js";
import { count } from "../../count.js";

/** A rule that some of the class broke, and the ways in which they did. */
export interface BrokenRule {
  id: string;
  statement: string;
  students: number;
  faults: { fault: string; submissions: SubmissionResult[] }[];
}

/** What to reteach. The rule that most students broke comes first, and so does its commonest fault. */
export function brokenRules({ rules, submissions }: Results): BrokenRule[] {
  return rules
    .map(({ id, statement }) => {
      const faults = faultsOf(id, submissions);
      return { id, statement, faults, students: faults.flatMap((fault) => fault.submissions).length };
    })
    .filter(({ students }) => students > 0)
    .sort((one, other) => other.students - one.students);
}

/** Its commonest fault, and how many others there are. */
export function faultSummary({ faults }: BrokenRule): string {
  const [commonest, ...others] = faults;
  if (commonest === undefined || others.length === 0) return commonest?.fault ?? "";
  return `${commonest.fault}, and ${count(others.length, "other fault")}`;
}

function faultsOf(ruleId: string, submissions: SubmissionResult[]): BrokenRule["faults"] {
  const byFault = new Map<string, SubmissionResult[]>();
  for (const submission of submissions) {
    const rule = submission.rules.find(({ id }) => id === ruleId);
    if (rule?.status !== "fail") continue;
    const others = byFault.get(faultName(rule)) ?? [];
    others.push(submission);
    byFault.set(faultName(rule), others);
  }
  return [...byFault]
    .map(([fault, submissions]) => ({ fault, submissions }))
    .sort((one, other) => other.submissions.length - one.submissions.length);
}

function faultName({ fault = "no named fault", inferred }: RuleResult): string {
  return inferred ? `${fault} (inferred)` : fault;
}
