import { asShown, count, grouped } from "../../count.js";
import type { Feedback, Grading, RuleResult, SubmissionResult } from "../../grade/results.js";
import { printable } from "../printable.js";
import { isInDoubt } from "./manual-rules.js";
import { needOf } from "./need.js";

/** How a report shows a rule. A manual rule neither passes nor fails, whatever its points. */
export type ShownStatus = RuleResult["status"] | "manual";

export const marks: Record<ShownStatus, string> = { pass: "✓", fail: "✗", unknown: "?", manual: "✎" };

export const manualHeading = "Marked by a person";

/** In place of the points of a manual rule that is not marked, since they are no zero. */
export const noPoints = "–";

export const inferenceNote =
  "This is an inference: no known fault explains the output exactly, and this rule is the likeliest.";

/** Points, in every report: `7.5`, with at most two decimals. */
export function number(value: number): string {
  return String(asShown(value));
}

export function outOf(points: number, maxPoints: number): string {
  return `${number(points)}/${number(maxPoints)}`;
}

/** `90/100`, `84/100 (provisional)` or `not graded`. */
export function scoreText({ score, maxScore, provisional }: SubmissionResult): string {
  if (score === null) return "not graded";
  return outOf(score, maxScore) + (provisional ? " (provisional)" : "");
}

/** Why the score is not the last word, if it is not. */
export function scoreCaveat({ result, grading }: Feedback): string | undefined {
  if (result.score === null) {
    return `This is not a zero: the trouble is on the grader's side. ${result.problem ?? ""}`.trim();
  }
  if (!result.provisional) return undefined;
  const { unmarked } = needOf(result, grading);
  const causes = [
    isInDoubt(result, grading) && "a rule marked ? could not be judged, and earns nothing yet",
    unmarked.length > 0 && `a person has yet to mark ${unmarked.join(", ")}`,
  ];
  return `The score is provisional, and may rise: ${causes.filter(Boolean).join("; ")}.`;
}

/** Tells apart two students of one name. */
export function nameAndId({ name, id }: SubmissionResult): string {
  return printable(name === id ? name : `${name} (${id})`);
}

export function handInText({ late, submittedAt, latePenalty }: SubmissionResult): string | undefined {
  const when = submittedAt === undefined ? "" : ` at ${submittedAt.replace("T", " ")}`;
  if (late && !latePenalty) return `Handed in late${when}. The score holds no penalty for that.`;
  return when ? `Handed in${when}.` : undefined;
}

/** The line of its own that a penalty has in every report. */
export function latePenaltyText({ latePenalty }: SubmissionResult): string | undefined {
  if (latePenalty === undefined) return undefined;
  const { days, due, points } = latePenalty;
  return `Late penalty: -${number(points)}, for ${count(days, "day")} begun after ${due}.`;
}

/** What the verdict rests on. */
export function evidenceBase({ runs, fixtures, reading }: SubmissionResult): string | undefined {
  if (runs === 0) return undefined;
  const { total, reached, matched } = fixtures;
  const tried =
    total > 0
      ? ` Of ${count(total, "fixture")}, it reached ${grouped(reached)} and matched ${grouped(matched)}.`
      : "";
  const answers = Object.entries(reading ?? {}).map(([question, answer]) => `${question} = ${answer}`);
  const read = answers.length > 0 ? `\nIts reading of the handout: ${answers.join(", ")}.` : "";
  return `Judged on ${count(runs, "run")}.${tried}${read}`;
}

export function readingText({ reading }: SubmissionResult): string {
  return Object.values(reading ?? {}).join(", ");
}

export function gradedBy({ config, seedFingerprint, harnessVersion }: Grading): string {
  const rules = config === null ? "the default rules" : `the config ${config}`;
  return `Graded by bigfish ${harnessVersion} with ${rules}. Seed fingerprint: ${seedFingerprint}.`;
}
