import { parseNumber } from "./table/parse-number.js";

/** Canvas writes `EX`, and Blackboard and Brightspace `Exempt`. The rest are translations, and what people type. */
const excuse =
  /\b(exc?\b|excus|exempt|exclu|exent|eximid|isent|esent|esoner|dispens|entschuldigt|befreit|ausgenommen|vrijgest|waive)/i;

/** Whether a roster's cell excuses the student from the assignment. */
export function isExcuse(cell: string): boolean {
  return excuse.test(cell);
}

/** Whether a roster's cell holds anything to lose. Blackboard's `Needs Grading(8.00)` has an earlier attempt's mark. */
export function isMarked(cell: string): boolean {
  return !/^(-|Needs (Grading|Marking)\D*|In Progress)?$/i.test(cell);
}

export function isReplacedBy(cell: string, score: string): boolean {
  return isMarked(cell) && parseNumber(cell) !== Number(score);
}
