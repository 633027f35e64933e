import type { Gradebook, Person } from "../gradebook.js";
import { columnOf } from "../table/roster.js";
import { couldBeFormula, writeCsv } from "../table/write-csv.js";
import { findColumns, participant } from "./moodle-columns.js";

export const moodle: Gradebook = {
  description:
    "the assignment's grading worksheet (Download grading worksheet), with rows such as Participant 4321",
  isHeader(cells, next) {
    const first = cells.findIndex((cell) => cell !== "");
    if (cells.filter((cell) => cell !== "").length < 3) return false;
    if (columnOf(cells, "Identifier") >= 0) return true;
    return participant.test(next[first] ?? "") && !participant.test(cells[first] ?? "");
  },

  open(roster, wanted) {
    const columns = findColumns(roster, wanted);
    const people = roster.rows.flatMap((row): Person[] => {
      const id = participant.exec(row[columns.id] ?? "")?.[1];
      if (id === undefined) return [];
      // The rest hold whichever of email, ID number, username and team the site shows.
      const otherIds = row.filter(
        (_, column) => ![columns.name, columns.grade, columns.maximum].includes(column),
      );
      const teams = (columns.team < 0 ? otherIds : [row[columns.team] ?? ""]).filter(Boolean);
      return [{ id, name: row[columns.name] ?? "", otherIds, teams, current: row[columns.grade] ?? "", row }];
    });
    return {
      people,
      column: roster.headings[columns.grade] ?? "",
      points: people[0]?.row[columns.maximum],
      warnings: [],
      write: (marks) =>
        writeCsv([
          roster.headings,
          ...marks.map(({ person, score }) =>
            person.row
              .map((cell, column) => (columns.feedback.includes(column) ? asHtml(cell) : cell))
              .with(columns.grade, score),
          ),
        ]),
    };
  },

  feedbackPlaces: (_, owners) =>
    owners.map(({ id, name }) => {
      // Moodle splits the name at underscores.
      const safeName = name
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim()
        .slice(0, 60);
      const path = `${safeName || "Participant"}_${id}_assignsubmission_file_feedback`;
      return { path, types: ["txt", "html"] };
    }),
};

/** A student would see the `'` that stops a formula. A comment is HTML, so an entity stops it unseen. */
function asHtml(comment: string): string {
  return couldBeFormula(comment) ? `&#${comment.charCodeAt(0)};${comment.slice(1)}` : comment;
}
