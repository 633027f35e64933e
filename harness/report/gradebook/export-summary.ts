import { count } from "../../count.js";
import { printable } from "../printable.js";
import type { Exported } from "./export-marks.js";
import { isReplacedBy } from "./held-marks.js";
import { labelOf } from "./match.js";
import type { LeftOut } from "./select-marks.js";

const headings: Record<LeftOut["kind"], string> = {
  unmatched: "Left out, unmatched (join them to the roster with --map):",
  "not-graded": "Left out, not graded (mend the cause and grade again):",
  review: "Left out, in need of review (settle each with an override, or give --include-review):",
  missing: "Left out, missing: in the roster with no submission (--zero-missing gives them 0):",
  excused: "Left out, excused (to give the mark, clear the roster's cell):",
  skipped: "Left out:",
};

/** Tells the instructor who is not in the file and why, and whatever else they should check. */
export function exportSummary({ marks, leftOut, matchedByName, warnings, column, points }: Exported): string {
  const zeros = marks.filter(({ result }) => !result).map(({ person }) => labelOf(person));
  const replaced = marks
    .filter(({ person, score }) => isReplacedBy(person.current, score))
    .map(({ person, score }) => `${labelOf(person)}: ${person.current} becomes ${score}`);
  const absent = Object.entries(headings).flatMap(([kind, heading]) =>
    section(
      heading,
      leftOut
        .filter((item) => item.kind === kind)
        .map(({ who, detail }) => (detail ? `${who}: ${detail}` : who)),
    ),
  );
  const rest = leftOut.length > 0 ? `, and left out ${leftOut.length}` : "";
  return [
    ...section("Matched by name alone:", matchedByName),
    ...section("Replaces a mark in the roster:", replaced),
    ...section("Given 0 for no submission:", zeros),
    ...absent,
    ...warnings,
    `Exported ${count(marks.length, "mark")} out of ${points} under "${column}"${rest}.`,
  ]
    .map(printable)
    .join("\n");
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
}
