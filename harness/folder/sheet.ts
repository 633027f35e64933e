import { isDeepStrictEqual } from "node:util";
import { isCalled } from "../grade/is-called.js";
import type { Decision } from "../grade/overrides/standing.js";
import { subjectsOf } from "../grade/overrides/subjects.js";
import type { SubmissionResult } from "../grade/results.js";
import { InputError } from "../input-error.js";
import { idKey } from "../report/gradebook/directory.js";
import { parseNumber } from "../report/gradebook/table/parse-number.js";
import { readRows, type Row } from "../report/gradebook/table/read-rows.js";
import { columnOf } from "../report/gradebook/table/roster.js";
import { type Asked, type Desk, findStudent, overrideFor } from "./decide.js";

/** Each column, with the other headings that it may have. */
const columns = {
  student: ["id", "student id"],
  rule: [],
  points: [],
  deduct: ["deduction"],
  comment: ["comments"],
  reason: [],
} satisfies Record<string, string[]>;

type Cells = Record<keyof typeof columns, string>;

export interface Sheet {
  path: string;
  /** Without those that decide nothing, as when a marker has not reached them yet. */
  rows: (Cells & { line: number; isTooLong: boolean })[];
  /** Headings that mean nothing to us. */
  ignored: string[];
}

const mostMistakes = 20;

/** Reads a spreadsheet of decisions, one to a row. */
export async function readSheet(path: string): Promise<Sheet> {
  const sheet = await readRows(path, (rows) => sheetOf(path, rows));
  if (sheet !== undefined) return sheet;
  throw new InputError(
    `Found no header row in ${path}. Expected the headings student, rule, points, comment and reason.`,
  );
}

/**
 * The overrides that a sheet asks for and that do not stand already, or an `InputError` that lists its mistakes.
 * `defaults` serves rows that leave those cells empty.
 */
export async function overridesIn(
  { path, rows }: Sheet,
  defaults: Pick<Asked, "rule" | "reason" | "seen">,
  desk: Desk,
): Promise<Decision[]> {
  const decisions: Decision[] = [];
  const mistakes: string[] = [];
  const setAt = new Map<string, { line: number; value: unknown }>();
  const contents = new Set<string>();
  for (const row of rows) {
    try {
      const result = studentCalled(row.student, desk.marks.results.submissions);
      const decision = await overrideFor({ ...askedIn(row, defaults), student: result.id }, desk);
      for (const { name, value } of subjectsOf(decision)) {
        const first = setAt.get(JSON.stringify([result.id, name])) ?? { line: row.line, value };
        setAt.set(JSON.stringify([result.id, name]), first);
        if (first.value !== value)
          throw new InputError(`Line ${first.line} sets ${name} of ${result.id} otherwise.`);
      }
      const content = JSON.stringify(contentOf(decision));
      if (!contents.has(content) && !standsAlready(decision, result, desk)) decisions.push(decision);
      contents.add(content);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(`${path}, line ${row.line}: ${error.message}`);
    }
  }
  if (mistakes.length === 0) return decisions;
  const more = mistakes.length > mostMistakes ? [`There are ${mistakes.length - mostMistakes} more.`] : [];
  throw new InputError([...mistakes.slice(0, mostMistakes), ...more, "Nothing was changed."].join("\n"));
}

function sheetOf(path: string, rows: Row[]): Sheet | undefined {
  const at = (headings: string[], name: keyof Cells): number => {
    const exact = columnOf(headings, name);
    return exact >= 0 ? exact : columnOf(headings, ...columns[name]);
  };
  const isHeader = ({ cells }: Row): boolean =>
    at(cells, "student") >= 0 &&
    (["points", "deduct", "comment"] as const).some((name) => at(cells, name) >= 0);
  const header = rows.find(isHeader);
  if (header === undefined) return undefined;

  const places = (Object.keys(columns) as (keyof Cells)[]).map(
    (name) => [name, at(header.cells, name)] as const,
  );
  const body = rows
    .slice(rows.indexOf(header) + 1)
    .filter(({ cells }) => !isDeepStrictEqual(cells, header.cells));
  const read = body.map(({ line, cells }) => ({
    ...(Object.fromEntries(places.map(([name, column]) => [name, cells[column] ?? ""])) as Cells),
    line,
    isTooLong: cells.slice(header.cells.length).some(Boolean),
  }));
  return {
    path,
    rows: read.filter(({ points, deduct, comment, isTooLong }) => points || deduct || comment || isTooLong),
    ignored: header.cells.filter(
      (heading, column) => heading && !places.some(([, place]) => place === column),
    ),
  };
}

function askedIn(row: Sheet["rows"][number], defaults: Partial<Asked>): Omit<Asked, "student"> {
  if (row.isTooLong)
    throw new InputError(
      "It has more cells than there are headings. A cell that holds a comma needs quotes.",
    );
  return {
    seen: defaults.seen,
    rule: row.rule.toLowerCase() || (row.points || row.comment ? defaults.rule : undefined),
    points: numberIn(row.points),
    deduct: numberIn(row.deduct),
    comment: row.comment || undefined,
    reason: row.reason || defaults.reason,
  };
}

function numberIn(cell: string): number | undefined {
  const number = parseNumber(cell);
  if (cell === "" || number !== undefined) return number;
  throw new InputError(`"${cell}" is no clear number of points. Write it like 5 or 2.5.`);
}

/** A spreadsheet drops an id's zeros, and a marker may write a login or a name. It must be one student's. */
function studentCalled(key: string, submissions: readonly SubmissionResult[]): SubmissionResult {
  if (key === "") throw new InputError("It names no student.");
  const exact = submissions.find(({ id }) => id === key);
  if (exact !== undefined) return exact;
  const [only, other] = submissions.filter((one) => idKey(one.id) === idKey(key) || isCalled(one, key));
  if (only && other) throw new InputError(`"${key}" could be ${only.id} or ${other.id}. Write the id.`);
  return only ?? findStudent(key, submissions);
}

/** So that a sheet can be read again as it grows, and no comment or deduction is given twice. */
function standsAlready(decision: Decision, { id, changes }: SubmissionResult, { marks }: Desk): boolean {
  const parts = [decision.points, decision.deduct, decision.comment].filter(
    (part) => part !== undefined,
  ).length;
  return (marks.decisionsOf.get(id) ?? []).some(
    (earlier) =>
      isDeepStrictEqual(contentOf(earlier), contentOf(decision)) &&
      changes.filter((change) => change.id === earlier.id && change.applied && !change.clash).length ===
        parts,
  );
}

function contentOf({ student, sources, rule, points, deduct, comment, reason }: Decision): unknown {
  return [student, sources, rule, points, deduct, comment, reason];
}
