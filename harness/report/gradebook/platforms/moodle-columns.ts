import { InputError } from "../../../input-error.js";
import { parseNumber } from "../table/parse-number.js";
import { columnOf, fold, type Roster } from "../table/roster.js";

/** `Participant 4321`, `Teilnehmer/in4321`. */
export const participant = /^[^\d@]+(\d+)$/;

export interface MoodleColumns {
  id: number;
  /** -1 under blind marking. */
  name: number;
  grade: number;
  /** -1 where the worksheet has none. */
  maximum: number;
  /** -1 where the worksheet has none, or names it in some other language. */
  team: number;
  /** What students read: the comments, which come after the last time. */
  feedback: number[];
}

/** A worksheet's headings are in the instructor's language, so its columns are found by their shape. */
export function findColumns(roster: Roster, wanted: string | undefined): MoodleColumns {
  const { headings, rows } = roster;
  const id = firstFound(
    columnOf(headings, "Identifier"),
    headings.findIndex((_, column) => participant.test(rows[0]?.[column] ?? "")),
  );
  const students = rows.filter((row) => participant.test(row[id] ?? ""));
  const constants = headings.flatMap((_, column) => (holdsOneNumber(students, column) ? [column] : []));
  const grade = wanted === undefined ? findGrade(headings, constants) : columnOf(headings, wanted);
  if (grade < 0) {
    const choices = headings.map((heading) => JSON.stringify(heading)).join(", ");
    throw new InputError(
      `Cannot find the grade's column in ${roster.name}. Name it with --column: ${choices}.`,
    );
  }
  if (!headings.some((heading) => /[(（]/.test(heading) || fold(heading) === "lastmodifiedgrade")) {
    throw new InputError(
      `${roster.name} has no "Last modified (grade)" column, without which Moodle rejects it.`,
    );
  }
  if (columnOf(headings, "Scale", "Skala", "Barème", "Escala", "Schaal") >= 0) {
    throw new InputError(
      `The assignment in ${roster.name} is graded on a scale. Set it to points in Moodle.`,
    );
  }
  const isBlind = columnOf(headings, "Status", "Statut", "Estado", "Stato") === id + 1;
  const lastTime = headings.findLastIndex((heading) => /[)）]$/.test(heading));
  return {
    id,
    name: firstFound(columnOf(headings, "Full name"), isBlind ? -1 : id + 1),
    team: columnOf(headings, "Group", "Gruppe", "Groupe", "Grupo", "Groep", "Gruppo"),
    feedback: headings.flatMap((heading, column) =>
      (lastTime >= 0 && column > lastTime) || /feedback|comment|kommentar|comentario/i.test(heading)
        ? [column]
        : [],
    ),
    grade,
    maximum: firstFound(columnOf(headings, "Maximum Grade"), ...constants.filter((column) => column > grade)),
  };
}

/** Most languages repeat its heading in "Last modified (grade)". Failing that, the maximum follows it. */
function findGrade(headings: string[], constants: number[]): number {
  const bracketed = headings.flatMap((heading) => /[(（]([^()（）]+)[)）]$/.exec(heading)?.[1] ?? []);
  return firstFound(
    columnOf(headings, "Grade"),
    columnOf(headings, ...bracketed),
    (constants.at(-1) ?? 0) - 1,
  );
}

function holdsOneNumber(rows: string[][], column: number): boolean {
  const value = rows[0]?.[column] ?? "";
  return (
    /^[\d\s.,]+$/.test(value) &&
    rows.every((row) => parseNumber(row[column] ?? "") === parseNumber(value) && row[column] !== "")
  );
}

function firstFound(...columns: number[]): number {
  return columns.find((column) => column >= 0) ?? -1;
}
