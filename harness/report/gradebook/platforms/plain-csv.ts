import type { Results } from "../../../grade/results.js";
import { number } from "../../content/wording.js";
import type { Gradebook, Mark, Person } from "../gradebook.js";
import { cellsAt, columnOf, fold } from "../table/roster.js";
import { writeCsv } from "../table/write-csv.js";

const idHeading = /(id|identifier|login|username|email|emailaddress|number)$|^user$/;
/** `Section ID` is no student's. */
const sharedHeading = /^(section|course|class|group|team|lab|room|term)/;
const nameHeading = /^(student|(student|full|first|last|given|family|sur)?name)$/;

/** The roster's own columns, then the score and what lies behind it. */
export const plainCsv: Gradebook = {
  description: "a table with a heading such as id, login, email or name",
  isHeader: (cells) =>
    cells.filter(Boolean).length > 1 &&
    cells.map(fold).some((cell) => idHeading.test(cell) || nameHeading.test(cell)),
  standIn: { headings: ["id", "name"], idOf: ({ id }) => id, rowOf: (id, name) => [id, name] },

  open({ headings, rows }, wanted = "score", results) {
    const matching = (pattern: RegExp): number[] =>
      headings.flatMap((heading, column) => (pattern.test(fold(heading)) ? [column] : []));
    const idColumns = matching(idHeading).filter((column) => !matching(sharedHeading).includes(column));
    const nameColumns = matching(nameHeading);
    const scoreAt = columnOf(headings, wanted);
    const withScore = (row: string[], score: string): string[] =>
      scoreAt < 0 ? [...row, score] : row.with(scoreAt, score);
    const people = rows.map((row): Person => {
      const [id = "", ...otherIds] = cellsAt(row, idColumns);
      return { id, name: cellsAt(row, nameColumns).join(" "), otherIds, current: row[scoreAt] ?? "", row };
    });
    const column = headings[scoreAt] ?? wanted;
    return {
      people,
      column,
      warnings: [],
      write: (marks, points) =>
        writeCsv([
          [
            ...withScore(headings, column),
            "maxScore",
            "late",
            "submittedAt",
            ...results.rules.map(({ id }) => id),
            ...(results.late ? ["latePenalty"] : []),
          ],
          ...marks.map((mark) => [
            ...withScore(mark.person.row, mark.score),
            String(points),
            ...detailsOf(mark, results),
          ]),
        ]),
    };
  },
};

function detailsOf({ result }: Mark, { rules, late: policy }: Results): string[] {
  const earned = new Map(result?.rules.map(({ id, points }) => [id, number(points)]));
  const late = result?.late === undefined ? "" : result.late ? "yes" : "no";
  const penalty = policy ? [result ? number(result.latePenalty?.points ?? 0) : ""] : [];
  return [late, result?.submittedAt ?? "", ...rules.map(({ id }) => earned.get(id) ?? ""), ...penalty];
}
