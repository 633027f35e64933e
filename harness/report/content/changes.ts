import type { Change, Evidence, SubmissionResult } from "../../grade/results.js";

export type LineComment = Change & { file: string; line: number };

export function changeText({ description, reason, applied, kind, rule, item, file, line }: Change): string {
  const held = applied ? "" : "Not applied, since it was made for other source files: ";
  const about =
    file !== undefined && line !== undefined ? `${file}, line ${line}` : (kind === "comment" || item) && rule;
  return `${held}${about ? `${about}: ` : ""}${description}${reason ? ` Reason: ${reason}` : ""}`;
}

/** In the order of the source. */
export function lineComments({ changes }: SubmissionResult): LineComment[] {
  return changes
    .filter(isLineComment)
    .sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
}

/** Each line comment, with its line quoted. */
export function commentEvidence(result: SubmissionResult): Evidence[] {
  return lineComments(result).map(({ file, line, description }) => ({
    kind: "source",
    file,
    line,
    message: description,
  }));
}

/** What a report lists. Line comments stand by their lines, and rubric items by their rules. */
export function listedChanges({ changes }: SubmissionResult): string[] {
  return changes
    .filter((change) => !isLineComment(change) && !(change.applied && change.item))
    .map(changeText);
}

/** The comments of the rubric items that mark a rule. */
export function itemComments({ changes }: SubmissionResult, ruleId: string): string[] {
  return changes
    .filter(({ applied, item, rule }) => applied && item && rule === ruleId)
    .map((one) => one.description);
}

function isLineComment(change: Change): change is LineComment {
  return change.applied && change.file !== undefined && change.line !== undefined;
}
