import { idKey } from "../directory.js";
import type { Gradebook, Person } from "../gradebook.js";
import { cellsAt, columnOf, fold } from "../table/roster.js";
import { writeCsv } from "../table/write-csv.js";
import { chooseAssignment, type HeadingReader } from "./choose-assignment.js";

const identity = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

const readHeading: HeadingReader = (heading) => {
  const [, title, id] = /^(.*\S) ?\((\d+)\)$/.exec(heading) ?? [];
  return title === undefined ? undefined : { title, id };
};

export const canvas: Gradebook = {
  description: "Canvas's gradebook (Grades, Export), with the headings Student and ID",
  isHeader: (cells) => columnOf(cells, "ID") >= 0 && columnOf(cells, "Student", "LastName") >= 0,
  standIn: {
    headings: ["Student", "ID"],
    idOf: ({ platformIds }) => platformIds.userId,
    rowOf: (id, name) => [name, id],
  },

  open(roster, wanted, { title }) {
    const { column, heading, id: assignmentId } = chooseAssignment(roster, readHeading, wanted, title);
    const at = (name: string): number => columnOf(roster.headings, name);
    const [idAt, nameColumns] = [at("ID"), ["Student", "LastName", "FirstName"].map(at)];
    const otherColumns = ["SIS User ID", "SIS Login ID", "Integration ID"].map(at);
    const people = roster.rows.map((row): Person => {
      const [id, name] = [idKey(row[idAt] ?? ""), cellsAt(row, nameColumns).join(", ")];
      const obstacle = /^\d*$/.test(id) ? undefined : `their Canvas ID, ${id}, is not a whole number`;
      return { id, name, otherIds: cellsAt(row, otherColumns), current: row[column] ?? "", obstacle, row };
    });
    const pointsRow = people.find(({ id, name }) => id === "" && fold(name) === "pointspossible");
    const details = identity.slice(2).map(at);
    return {
      people: people.filter(({ id, otherIds }) => [id, ...otherIds].some((value) => value !== "")),
      column: heading,
      points: pointsRow?.current || undefined,
      warnings: assignmentId
        ? []
        : [`Canvas will offer to create "${heading}", unless an assignment has that name.`],
      write: (marks, points) =>
        writeCsv([
          [...identity, heading],
          ["Points Possible", "", "", "", "", String(points)],
          ...marks.map(({ person: { name, id, row }, score }) => [
            name,
            id,
            ...details.map((detail) => row[detail] ?? ""),
            score,
          ]),
        ]),
    };
  },

  feedback: {
    // Canvas shows the file under the name of the student's own, so it must be plain text.
    takesHtml: false,
    pathOf({ name, platformIds: { userId, anonymousId, attachmentId } }) {
      if (attachmentId === undefined) return undefined;
      // Canvas takes the first two numbers in the name as the ids.
      const owner = userId ? `${name.replace(/\P{L}/gu, "")}_${userId}` : `anon_${anonymousId}`;
      return `${owner}_${attachmentId}_feedback`;
    },
  },
};
