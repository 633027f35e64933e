import { savedExample } from "../examples/saved-example.js";
import type { Feedback, Results, RuleDetail, RuleResult, SubmissionResult } from "../results.js";
import { buildsRule, type Findings, findingsOf, type Verdict } from "../store/verdict.js";
import { evidenceWithoutLines, resultWithoutLines } from "./without-lines.js";

/** What one student may see. Why a build failed is no secret, so it is shown at every level of detail. */
export function feedbackFor(
  results: Omit<Results, "submissions">,
  result: SubmissionResult,
  verdict?: Verdict,
): Feedback {
  const { game, title, harnessVersion, config, seedFingerprint, sandbox, rules, detail = "full" } = results;
  const findings = findingsOf(verdict, result.repair?.accepted);
  const sources = findings?.sources ?? [];
  const details = Object.entries(detailsOf(game, result, findings)).flatMap(([id, whole]) => {
    if (detail === "full" || id === buildsRule) return [[id, whole]];
    return detail === "examples"
      ? [[id, { ...whole, evidence: evidenceWithoutLines(whole.evidence, sources) }]]
      : [];
  });
  const rulesShown = detail === "marks" ? result.rules.map(markOnly) : result.rules;
  const shown = { ...result, rules: rulesShown, instructorNotes: undefined };
  return {
    grading: { game, title, harnessVersion, config, seedFingerprint, sandbox, rules },
    result: detail === "full" ? shown : resultWithoutLines(shown, sources),
    sources,
    repaired: verdict?.repair && { before: verdict.sources, after: verdict.repair.sources },
    details: Object.fromEntries(details),
  };
}

/** The evidence and example of each rule, unless it is off or a person overturned it. */
function detailsOf(game: string, result: SubmissionResult, findings?: Findings): Feedback["details"] {
  const details: Record<string, RuleDetail> = {};
  for (const { id, status, evidence, example } of findings?.rules ?? []) {
    if (!result.rules.some((rule) => rule.id === id && rule.status === status)) continue;
    details[id] = { evidence, example: example === undefined ? undefined : savedExample(game, id, example) };
  }
  return details;
}

/** An `unknown` rule still says what is in the way. */
function markOnly(rule: RuleResult): RuleResult {
  if (rule.id === buildsRule || rule.status === "unknown") return rule;
  return { id: rule.id, status: rule.status, points: rule.points, maxPoints: rule.maxPoints, message: "" };
}
