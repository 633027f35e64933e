import type { SubmissionResult } from "../../../grade/results.js";
import type { Gradebook, Person } from "../gradebook.js";
import { cellsAt, columnOf } from "../table/roster.js";
import { couldBeFormula, writeCsv } from "../table/write-csv.js";
import { chooseAssignment, type HeadingReader } from "./choose-assignment.js";

/** Every download starts with the last name, the first name, the username and the student id, in any language. */
const usualColumns = { names: [0, 1], username: 2, studentId: 3 };

/** `Lab 1 [Total Pts: 10 Score] |123456`. A calculated total says `up to`, and takes no marks. */
const readHeading: HeadingReader = (heading) => {
  const [, title, details = "", id] = /^([^|]*?) ?(?:\[([^[\]]*)\] ?)?\| ?(\d+)$/.exec(heading) ?? [];
  if (title === undefined || /up to/i.test(details)) return undefined;
  return { title, id, points: /\d(?:[\d.,]*\d)?/.exec(details)?.[0] };
};

export const blackboard: Gradebook = {
  description: "Blackboard's Grade Center download (Work Offline), with the heading Username",
  isHeader: (cells) =>
    columnOf(cells, "Username") >= 0 ||
    (columnOf(cells, "Last Name") < 0 && cells.slice(3).some(readHeading)),
  standIn: { headings: ["Username"], idOf: usernameOf, rowOf: (id) => [id] },

  open(roster, wanted, results) {
    const {
      column,
      heading,
      title,
      id: columnId,
      points,
    } = chooseAssignment(roster, readHeading, wanted, results.title);
    const at = (name: string): number => columnOf(roster.headings, name);
    const { names, username, studentId } =
      at("Username") < 0
        ? usualColumns
        : {
            names: [at("Last Name"), at("First Name")],
            username: at("Username"),
            studentId: at("Student ID"),
          };
    const people = roster.rows.map((row): Person => {
      const id = row[username] ?? "";
      // Blackboard has no other key, and would not match a username that was escaped.
      const obstacle = couldBeFormula(id) ? "a spreadsheet would run their username as a formula" : undefined;
      const name = cellsAt(row, names).join(", ");
      return { id, name, otherIds: cellsAt(row, [studentId]), current: row[column] ?? "", obstacle, row };
    });
    const kept = [...names, username];
    return {
      people: people.filter(({ id }) => id !== ""),
      column: heading,
      title,
      points,
      warnings: columnId
        ? []
        : [
            `Blackboard will add "${heading}" as a new text column. To fill an existing one, give --roster with that column in it.`,
          ],
      write: (marks) =>
        writeCsv(
          [
            [...cellsAt(roster.headings, kept), heading],
            ...marks.map(({ person, score }) => [...cellsAt(person.row, kept), score]),
          ],
          { quoteAll: true },
        ),
    };
  },
};

/** Plain folders are taken to be named by username. */
export function usernameOf({ id, platformIds }: SubmissionResult, platform: string): string | undefined {
  return platform === "folders" ? id : platformIds.username;
}
