import type { Gradebook, Person } from "../gradebook.js";
import { cellsAt, columnOf } from "../table/roster.js";
import { writeCsv } from "../table/write-csv.js";
import { usernameOf } from "./blackboard.js";
import { chooseAssignment, type HeadingReader } from "./choose-assignment.js";

const keys = ["OrgDefinedId", "Username"];

/** `Lab 1 Points Grade <Numeric MaxPoints:10>`. */
const readHeading: HeadingReader = (heading) => {
  const [, title, details = ""] = /^(.*\S) Points Grade(?: ?<(.*)>)?$/i.exec(heading) ?? [];
  return title === undefined
    ? undefined
    : { title, points: /Max[ _]?Points: ?([\d.,]+)/i.exec(details)?.[1] };
};

export const brightspace: Gradebook = {
  description:
    "Brightspace's grade export (Grades, Export, with names), with the heading OrgDefinedId or Username",
  isHeader: (cells) => columnOf(cells, ...keys) >= 0,
  standIn: { headings: ["Username"], idOf: usernameOf, rowOf: (id) => [id] },

  open(roster, wanted, results) {
    const { column, title, points } = chooseAssignment(roster, readHeading, wanted, results.title);
    const at = (name: string): number => columnOf(roster.headings, name);
    const present = keys.filter((key) => at(key) >= 0);
    const [keyColumns, nameColumns, emailAt] = [
      present.map(at),
      ["Last Name", "First Name"].map(at),
      at("Email"),
    ];
    const keysIn = (row: string[]): string[] => cellsAt(row, keyColumns).map((key) => key.replace(/^#/, ""));
    const people = roster.rows.flatMap((row): Person[] => {
      const id = keysIn(row).findLast((key) => key !== "");
      const otherIds = [...keysIn(row), ...cellsAt(row, [emailAt])];
      return id
        ? [{ id, name: cellsAt(row, nameColumns).join(", "), otherIds, current: row[column] ?? "", row }]
        : [];
    });
    const heading = `${title} Points Grade`;
    return {
      people,
      column: heading,
      title,
      points,
      warnings:
        column >= 0
          ? []
          : [`Brightspace will look for a grade item named "${title}". Name another with --column.`],
      // Brightspace drops a leading #, which also keeps any id from being a formula.
      write: (marks) =>
        writeCsv([
          [...present, heading, "End-of-Line Indicator"],
          ...marks.map(({ person, score }) => [
            ...keysIn(person.row).map((key) => key && `#${key}`),
            score,
            "#",
          ]),
        ]),
    };
  },
};
