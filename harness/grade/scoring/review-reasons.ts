import type { Adjustments } from "../overrides/adjustments.js";
import type { Grading, RuleResult } from "../results.js";
import { buildsRule, type Verdict } from "../store/verdict.js";

const guessed = "Failed on a guess. No exact explanation was found, so another rule may be at fault.";
const stale = "An override was made for other source files, and is not applied.";

/** Why a person should look at a graded submission. It is empty if nobody need. */
export function reviewReasons(
  rules: readonly RuleResult[],
  rulesInForce: Readonly<Grading["rules"]>,
  verdict: Verdict | undefined,
  adjustments: Adjustments,
): string[] {
  const isScored = adjustments.score !== undefined;
  const unsettled = isScored ? [] : rules.filter(({ id }) => !adjustments.points.has(id));
  const isManual = ({ id }: RuleResult): boolean =>
    rulesInForce.some((rule) => rule.id === id && rule.manual);
  const unmarked = unsettled.filter(isManual).map(({ id }) => `${id} is not marked yet.`);
  if (adjustments.reviewed) return unmarked;

  const unknown = unsettled.filter((rule) => rule.status === "unknown" && !isManual(rule));
  const guesses = unsettled.filter(({ status, inferred }) => status === "fail" && inferred);
  return [
    ...(isScored ? [] : (verdict?.reviewReasons ?? [])),
    ...whyUnknown(unknown, verdict),
    ...(guesses.length > 0 ? [`${named(guesses)}: ${guessed}`] : []),
    ...(adjustments.changes.some(({ applied }) => !applied) ? [stale] : []),
    ...unmarked,
  ];
}

function whyUnknown(unknown: RuleResult[], verdict: Verdict | undefined): string[] {
  const failedBuild = verdict?.rules.find(({ id, status }) => id === buildsRule && status === "fail");
  if (failedBuild !== undefined && unknown.length > 0)
    return [`Nothing could be run. ${failedBuild.message}`];

  return [...new Set(unknown.map(({ message }) => message))].map(
    (message) => `${named(unknown.filter((rule) => rule.message === message))}: ${message}`,
  );
}

function named(rules: RuleResult[]): string {
  return rules.length > 3 ? `${rules.length} rules` : rules.map(({ id }) => id).join(", ");
}
