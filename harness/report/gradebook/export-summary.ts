import { count, grouped } from "../../count.js";
import { latePenaltyText } from "../content/wording.js";
import { printable } from "../printable.js";
import type { Exported } from "./export-marks.js";
import { isReplacedBy } from "./held-marks.js";
import { labelOf } from "./match.js";
import type { LeftOut } from "./select-marks.js";

/** A list for the instructor to look over. `advice` is for the command line. */
export interface ExportSection {
  heading: string;
  advice?: string;
  lines: string[];
}

const headings: Record<LeftOut["kind"], Omit<ExportSection, "lines">> = {
  unmatched: { heading: "Left out, unmatched", advice: "join them to the roster with --map" },
  "not-graded": { heading: "Left out, not graded", advice: "mend the cause and grade again" },
  review: {
    heading: "Left out, in need of review",
    advice: "settle each with an override, or give --include-review",
  },
  missing: {
    heading: "Left out, missing: in the roster with no submission",
    advice: "--zero-missing gives them 0",
  },
  excused: { heading: "Left out, excused", advice: "to give the mark, clear the roster's cell" },
  skipped: { heading: "Left out" },
};

/** Tells the instructor who is not in the file and why, and whatever else they should check. */
export function exportSummary(exported: Exported): string {
  const lists = exportSections(exported).flatMap(({ heading, advice, lines }) => [
    `${heading}${advice ? ` (${advice})` : ""}:`,
    ...lines.map((line) => `  ${line}`),
  ]);
  return [...lists, ...exported.warnings, `Exported ${exportTotal(exported)}`].map(printable).join("\n");
}

export function exportSections({ marks, leftOut, matchedByName }: Exported): ExportSection[] {
  const zeros = marks.filter(({ result }) => !result).map(({ person }) => labelOf(person));
  const replaced = marks
    .filter(({ person, score }) => isReplacedBy(person.current, score))
    .map(({ person, score }) => `${labelOf(person)}: ${person.current} becomes ${score}`);
  const late = marks.flatMap(({ person, result }) =>
    result?.latePenalty ? `${labelOf(person)}, out of ${result.maxScore}. ${latePenaltyText(result)}` : [],
  );
  const absent = Object.entries(headings).map(([kind, heading]) => ({
    ...heading,
    lines: leftOut
      .filter((item) => item.kind === kind)
      .map(({ who, detail }) => (detail ? `${who}: ${detail}` : who)),
  }));
  return [
    { heading: "Matched by name alone", lines: matchedByName },
    { heading: "Replaces a mark in the roster", lines: replaced },
    { heading: "Late", lines: late },
    { heading: "Given 0 for no submission", lines: zeros },
    ...absent,
  ].filter(({ lines }) => lines.length > 0);
}

export function exportTotal({ marks, leftOut, unchanged, column, points }: Exported): string {
  const rest = leftOut.length > 0 ? `, and left out ${grouped(leftOut.length)}` : "";
  const same = unchanged > 0 ? ` Unchanged since the last export: ${grouped(unchanged)}.` : "";
  return `${count(marks.length, "mark")} out of ${points} under "${column}"${rest}.${same}`;
}
