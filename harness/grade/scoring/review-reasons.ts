import { asShown } from "../../count.js";
import type { Adjustments } from "../overrides/adjustments.js";
import type { Grading, RuleResult, SubmissionResult } from "../results.js";
import { buildsRule, type Findings } from "../store/verdict.js";

const guessed = "Failed on a guess. No exact explanation was found, so another rule may be at fault.";
const stale = "An override was made for other source files, and is not applied.";

interface Scored {
  rules: readonly RuleResult[];
  findings: Findings | undefined;
  repair: SubmissionResult["repair"];
  doubts?: string[];
}

/** Why a person should look at a graded submission. It is empty if nobody need. */
export function reviewReasons(
  { rules, findings, repair, doubts = [] }: Scored,
  rulesInForce: Readonly<Grading["rules"]>,
  adjustments: Adjustments,
): string[] {
  const isScored = adjustments.score !== undefined;
  const unsettled = isScored ? [] : rules.filter(({ id }) => !adjustments.points.has(id));
  const isManual = ({ id }: RuleResult): boolean =>
    rulesInForce.some((rule) => rule.id === id && rule.manual);
  const clashes = adjustments.clashes.map((subject) => `The markers' decisions do not agree on ${subject}.`);
  const unmarked = unsettled.filter(isManual).map(({ id }) => `${id} is not marked yet.`);
  if (adjustments.reviewed) return [...clashes, ...unmarked];

  const unknown = unsettled.filter((rule) => rule.status === "unknown" && !isManual(rule));
  const guesses = unsettled.filter(({ status, inferred }) => status === "fail" && inferred);
  const ofProgram = [
    ...(isScored ? [] : (findings?.reviewReasons ?? [])),
    ...whyUnknown(unknown, findings),
    ...(guesses.length > 0 ? [`${named(guesses)}: ${guessed}`] : []),
  ];
  return [
    ...clashes,
    ...(repair?.accepted === false && !isScored ? [offer(repair)] : ofProgram),
    ...(adjustments.changes.some(({ applied }) => !applied) ? [stale] : []),
    ...doubts,
    ...unmarked,
  ];
}

function offer({ slips, score }: NonNullable<Scored["repair"]>): string {
  const said = slips.map(({ message }) => message).join(" ");
  return `A repair is offered. With it, the rules earn ${asShown(score)}. ${said}`;
}

function whyUnknown(unknown: RuleResult[], findings: Findings | undefined): string[] {
  const failedBuild = findings?.rules.find(({ id, status }) => id === buildsRule && status === "fail");
  if (failedBuild !== undefined && unknown.length > 0)
    return [`Nothing could be run. ${failedBuild.message}`];

  return [...new Set(unknown.map(({ message }) => message))].map(
    (message) => `${named(unknown.filter((rule) => rule.message === message))}: ${message}`,
  );
}

function named(rules: RuleResult[]): string {
  return rules.length > 3 ? `${rules.length} rules` : rules.map(({ id }) => id).join(", ");
}
