import type { SubmissionResult } from "../../../grade/results.js";
import { firstFound, idKey } from "../directory.js";
import { preferenceFor } from "../documents/report-file.js";
import type { Gradebook, Person } from "../gradebook.js";
import { splitsOf } from "../owners/canvas.js";
import { cellsAt, columnOf, fold } from "../table/roster.js";
import { writeCsv } from "../table/write-csv.js";
import { chooseAssignment, type HeadingReader } from "./choose-assignment.js";

interface Attachment {
  /** Left out in an anonymous download. */
  userId?: string;
  attachmentId: string;
  type: string;
}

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

  open(roster, wanted, results) {
    const {
      column,
      heading,
      title,
      id: assignmentId,
    } = chooseAssignment(roster, readHeading, wanted, results.title);
    const at = (name: string): number => columnOf(roster.headings, name);
    const [idAt, nameColumns] = [at("ID"), ["Student", "LastName", "FirstName"].map(at)];
    const otherColumns = ["SIS User ID", "SIS Login ID", "Integration ID"].map(at);
    const people = roster.rows.map((row): Person => {
      const [id, name] = [idKey(row[idAt] ?? ""), cellsAt(row, nameColumns).join(", ")];
      const obstacle = /^\d*$/.test(id) ? undefined : `their Canvas ID, ${id}, is not a whole number`;
      const isTestStudent = isTest(name, row[at("SIS User ID")], row[at("SIS Login ID")]);
      const otherIds = cellsAt(row, otherColumns);
      return { id, name, otherIds, current: row[column] ?? "", obstacle, isTestStudent, row };
    });
    const pointsRow = people.find(({ id, name }) => id === "" && fold(name) === "pointspossible");
    const details = identity.slice(2).map(at);
    return {
      people: people.filter(({ id, otherIds }) => [id, ...otherIds].some((value) => value !== "")),
      column: heading,
      title,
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

  // Canvas shows the file under the name of the student's own, so it must be of that type.
  feedbackPlaces(result, owners) {
    const [best] = attachmentsOf(result, owners).sort(
      (a, b) => preferenceFor(a.type) - preferenceFor(b.type),
    );
    if (best === undefined) return [];
    // Canvas takes the first two numbers in the name as the ids.
    const owner = best.userId
      ? `${result.name.replace(/\P{L}/gu, "")}_${best.userId}`
      : `anon_${result.platformIds.anonymousId}`;
    return [{ path: `${owner}_${best.attachmentId}_feedback`, types: [best.type] }];
  },
};

/** A student's files. Earlier releases stored no types, and a file with no extension is a Makefile or the like. */
function attachmentsOf(result: SubmissionResult, owners: Person[]): Attachment[] {
  const { userId, attachmentId, anonymousId, fileTypes = "" } = result.platformIds;
  const types = new Map([...fileTypes.matchAll(/(\d+)\.(\S*)/g)].map(([, id = "", type]) => [id, type]));
  const theirs = splitsOf(result)
    .flat()
    .filter((split) => split.attachmentId && owners.some(({ id }) => id === split.userId));
  const files = firstFound<Omit<Attachment, "type">>(
    theirs.filter((split) => split.userId === result.id),
    theirs,
    anonymousId ? [...types.keys()].map((id) => ({ attachmentId: id })) : [],
    attachmentId === undefined ? [] : [{ userId, attachmentId }],
  );
  return files.map((file) => ({ ...file, type: types.get(file.attachmentId) || "txt" }));
}

/** Unlike a real student of that name, it has no student number, and a hash for a login. */
function isTest(name: string, sisId: string | undefined, login = ""): boolean {
  const isUnenrolled = sisId === undefined ? /^[\da-f]*$/.test(login) : sisId === "";
  return /^(studenttest|teststudent)$/.test(fold(name)) && isUnenrolled;
}
