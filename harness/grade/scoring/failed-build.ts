import type { Evidence, Place, RuleVerdict } from "../../games/judgement.js";
import { buildsRule, type Findings } from "../store/verdict.js";

const mostPlaces = 3;

/** What every language says when only its compiler knows more. */
const bareReason = "It does not compile.";

/** A verdict's rules. A failed build gets the compiler's words and lines, and the other rules wait for it. */
export function withBuildExplained({ rules }: Findings): RuleVerdict[] {
  if (!rules.some(({ id, status }) => id === buildsRule && status === "fail")) return rules;
  return rules.map((rule) =>
    rule.id === buildsRule
      ? { ...rule, message: buildMessage(rule), where: placesIn(rule.evidence) }
      : { ...rule, waitsFor: [buildsRule] },
  );
}

function buildMessage({ message, evidence: [first] }: RuleVerdict): string {
  const said = first?.kind === "source" ? first.message : first?.kind === "excerpt" ? first.text : "";
  const [opening = ""] = said.trim().split("\n");
  return message === bareReason && opening !== "" ? `The compiler says: ${opening}` : message;
}

function placesIn(evidence: readonly Evidence[]): Place[] {
  const places = evidence
    .filter((item) => item.kind === "source")
    .map(({ file, line }) => [`${file}:${line}`, { file, line, proved: true }] as const);
  return [...new Map(places).values()].slice(0, mostPlaces);
}
