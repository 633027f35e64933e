import { count } from "../../count.js";
import type { Feedback, RuleResult } from "../../grade/results.js";
import { idsOf, type RuleEntry } from "./rule-entries.js";
import { groupedEntries } from "./rule-groups.js";

/** What to mend first. Its text reads "Start with `rule``rest`", so that a page can link the rule. */
export interface FirstStep {
  rule: string;
  rest: string;
}

/**
 * A game lists first the rules that the others rest on. So it is the first failure, if any rule waits for that;
 * else the failure that most rules wait for; else the first.
 */
export function firstStep(feedback: Feedback): FirstStep | undefined {
  const failures = groupedEntries(feedback).filter(({ status }) => status === "fail");
  const waitingFor = (entry: RuleEntry): RuleResult[] =>
    feedback.result.rules.filter(({ waitsFor = [] }) => idsOf(entry).some((id) => waitsFor.includes(id)));

  const chosen =
    failures.slice(0, 1).find((entry) => waitingFor(entry).length > 0) ??
    failures.toSorted((one, other) => waitingFor(other).length - waitingFor(one).length)[0];
  if (chosen === undefined) return undefined;

  const otherFailures = failures.filter((entry) => entry !== chosen).flatMap(idsOf);
  const freed = waitingFor(chosen).filter(
    ({ waitsFor = [] }) => !waitsFor.some((id) => otherFailures.includes(id)),
  );
  const [rule = "", ...alike] = idsOf(chosen);
  const shared = alike.length > 0 && !chosen.inferred ? ` The same mistake also fails ${named(alike)}.` : "";
  const gain =
    freed.length > 0 ? ` Once it is mended, ${named(freed.map(({ id }) => id))} can be checked too.` : "";
  return { rule, rest: `.${shared}${gain}` };
}

export function firstStepText(feedback: Feedback): string | undefined {
  const step = firstStep(feedback);
  return step && `Start with ${step.rule}${step.rest}`;
}

function named(ids: string[]): string {
  return ids.length > 3 ? count(ids.length, "other rule") : new Intl.ListFormat("en-GB").format(ids);
}
