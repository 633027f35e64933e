import { extname } from "node:path";
import type { SourceFile } from "../../files/source-file.js";
import type { Evidence } from "../../games/judgement.js";
import type { RuleResult, SubmissionResult } from "../results.js";
import { buildsRule } from "../store/verdict.js";

/** A result that points to no line of the sources, but for those of a failed build. */
export function resultWithoutLines(
  result: SubmissionResult,
  sources: readonly SourceFile[],
): SubmissionResult {
  const hide = lineHider(sources);
  const hidden = (rule: RuleResult): RuleResult =>
    rule.id === buildsRule
      ? rule
      : { ...rule, message: hide(rule.message), fault: rule.fault && hide(rule.fault), where: undefined };
  return {
    ...result,
    reviewReasons: result.reviewReasons.map(hide),
    rules: result.rules.map(hidden),
    notes: result.notes.map(hide),
  };
}

/** Evidence that points to no line of the sources. */
export function evidenceWithoutLines(
  evidence: readonly Evidence[],
  sources: readonly SourceFile[],
): Evidence[] {
  const kept = JSON.stringify(evidence.filter(({ kind }) => kind !== "source"));
  const hide = lineHider(sources);
  return JSON.parse(kept, (_, value: unknown) => (typeof value === "string" ? hide(value) : value));
}

/**
 * Takes the line numbers out of a text, such as a stack trace or a note. It knows the forms `Main.java:58`,
 * `Main.java, line 58` and `line 58 of Main.java`.
 */
export function lineHider(sources: readonly SourceFile[]): (text: string) => string {
  const extensions = new Set(sources.map(({ path }) => extname(path)).filter((end) => /^\.\w+$/.test(end)));
  if (extensions.size === 0) return (text) => text;
  const ending = `(?:${[...extensions].map((end) => `\\${end}`).join("|")})\\b`;
  const after = new RegExp(`(${ending})(?::\\d+(?::\\d+)?|, line \\d+)`, "g");
  const before = new RegExp(`\\b(?:(at|on) )?line \\d+ of (?=.{1,200}?${ending})`, "gi");
  return (text) => text.replace(after, "$1").replace(before, (_, word?: string) => (word ? "in " : ""));
}
