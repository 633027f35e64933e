import type { Grading, RuleResult, SubmissionResult } from "../../grade/results.js";

export function isManual(ruleId: string, { rules }: Grading): boolean {
  return rules.some(({ id, manual }) => manual && id === ruleId);
}

/** The rules that bigfish judges. Only these can be broken: a manual rule just has points. */
export function judgedRules({ rules }: SubmissionResult, grading: Grading): RuleResult[] {
  return rules.filter(({ id }) => !isManual(id, grading));
}

/** Whether the score is provisional for another reason than a mark that is not in yet. */
export function isInDoubt(submission: SubmissionResult, grading: Grading): boolean {
  return submission.provisional && judgedRules(submission, grading).some(({ cause }) => cause === "harness");
}
