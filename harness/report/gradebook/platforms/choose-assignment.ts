import { InputError } from "../../../input-error.js";
import { fold, type Roster } from "../table/roster.js";

/** A roster's column for one assignment. */
export interface Assignment {
  /** -1 for a column that the roster does not have. */
  column: number;
  heading: string;
  title: string;
  id?: string;
  points?: string;
}

/** Reads a heading in a platform's form. Gives nothing for one that is not an assignment's. */
export type HeadingReader = (heading: string) => Omit<Assignment, "column" | "heading"> | undefined;

/** In place of a column's name, where only the roster's people matter. Nobody can type it. */
export const anyAssignment = "\0";

/** The assignment that `wanted` names, or the roster's only one. A roster with none gets a new column. */
export function chooseAssignment(
  roster: Roster,
  read: HeadingReader,
  wanted: string | undefined,
  defaultTitle: string,
): Assignment {
  const assignments = roster.headings.flatMap((heading, column) => {
    const found = read(heading) ?? read(heading.normalize("NFKC"));
    return found ? [{ ...found, column, heading }] : [];
  });
  if (assignments.length === 0) {
    const heading = wanted ?? defaultTitle;
    return { title: heading, ...read(heading), heading, column: -1 };
  }
  const [chosen, ...rivals] = wanted === undefined ? assignments : named(assignments, wanted);
  if (wanted === anyAssignment && assignments[0]) return assignments[0];
  if (chosen && rivals.length === 0) return chosen;

  const problem = chosen
    ? `several assignments${wanted ? ` like "${wanted}"` : ""}`
    : `no assignment "${wanted}"`;
  const choices = (chosen ? [chosen, ...rivals] : assignments).map(({ heading }) => JSON.stringify(heading));
  throw new InputError(`${roster.name} has ${problem}. Choose one with --column:\n  ${choices.join("\n  ")}`);
}

function named(assignments: Assignment[], wanted: string): Assignment[] {
  const tests = [
    ({ heading, title }: Assignment) => heading === wanted || title === wanted,
    ({ heading, title, id }: Assignment) =>
      id === wanted || [heading, title].map(fold).includes(fold(wanted)),
    // Whole words only, so that "Lab 1" never means "Lab 10".
    ({ title }: Assignment) => ` ${title} `.toLowerCase().includes(` ${wanted} `.toLowerCase()),
  ];
  return tests.map((test) => assignments.filter(test)).find((found) => found.length > 0) ?? [];
}
