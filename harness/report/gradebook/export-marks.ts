import { InputError } from "../../input-error.js";
import type { Results } from "../../grade/results.js";
import { nameAndId } from "../content/wording.js";
import { Directory } from "./directory.js";
import type { Gradebook, Mark, Person, Sheet } from "./gradebook.js";
import { type GradebookName, gradebooks } from "./gradebooks.js";
import { type IdMap, nobody, readIdMap } from "./id-map.js";
import { matchAll } from "./match-all.js";
import { labelOf, type Match } from "./match.js";
import { mergeRows } from "./merge-rows.js";
import { anyAssignment } from "./platforms/choose-assignment.js";
import { type Choices, type LeftOut, selectMarks } from "./select-marks.js";
import { parseNumber } from "./table/parse-number.js";
import { readRoster } from "./table/roster.js";

export interface ExportRequest extends Choices {
  to: GradebookName;
  roster?: string;
  map?: string;
  /** The assignment's column. */
  column?: string;
  /** What the assignment is out of. */
  points?: number;
  /** Gives what was sent to a column before, as in `Exported.sent`. The marks that are still the same are left out. */
  sent?: (column: string) => ReadonlyMap<string, string>;
}

export interface Exported {
  /** The file to import. */
  text: string;
  column: string;
  points: number;
  marks: Mark[];
  /** The marks, by who gets them. */
  sent: Map<string, string>;
  /** How many were left out because they were sent before. */
  unchanged: number;
  leftOut: LeftOut[];
  /** Joins that rest on a name alone, for the instructor to look over. */
  matchedByName: string[];
  warnings: string[];
}

interface Joined {
  sheet: Sheet;
  matches: Match[];
}

/** Turns a class's results into a gradebook's import file. */
export async function exportMarks(results: Results, request: ExportRequest): Promise<Exported> {
  const { sheet, matches } = await (request.roster === undefined
    ? joinWithoutRoster(results, request)
    : joinToRoster(results, request.roster, request));
  const points = request.points ?? pointsOf(sheet) ?? results.submissions[0]?.maxScore ?? 0;
  const { marks: all, leftOut } = selectMarks(sheet.people, matches, points, request);
  const before = request.sent?.(sheet.column);
  const marks = all.filter(({ person, score }) => before?.get(keyOf(person)) !== score);
  const byName = new Set(matches.filter((match) => match.byName).map(({ result }) => result));
  const matchedByName = marks.flatMap(({ result, person }) =>
    result && byName.has(result) ? [`${nameAndId(result)} is ${labelOf(person)}`] : [],
  );
  const warnings = [
    ...sheet.warnings,
    ...doubtsAbout(points, sheet, request),
    ...doubtsAboutPenalties(marks, request),
  ];
  return {
    text: sheet.write(marks, points),
    column: sheet.column,
    points,
    marks,
    sent: new Map(marks.map(({ person, score }) => [keyOf(person), score])),
    unchanged: all.length - marks.length,
    leftOut,
    matchedByName,
    warnings,
  };
}

/** What the roster calls each submission's student, or their team's members. */
export async function rosterNames(
  results: Results,
  roster: string,
  map?: string,
): Promise<Map<string, string>> {
  const kinds = Object.keys(gradebooks) as GradebookName[];
  // A plain table is the loosest form, so it is tried last.
  const order = [...new Set([...kinds.filter((to) => to === results.platform), ...kinds.toReversed()])];
  let failure: unknown;
  for (const to of order) {
    try {
      const { matches } = await joinToRoster(results, roster, {
        to,
        map,
        column: to === "moodle" ? undefined : anyAssignment,
      });
      const known = matches.filter(({ doubt, people }) => !doubt && people.some(({ name }) => name));
      return new Map(
        known.map(({ result, people }) => [result.id, people.map(({ name }) => name).join(" and ")]),
      );
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

async function joinToRoster(results: Results, path: string, request: ExportRequest): Promise<Joined> {
  const gradebook: Gradebook = gradebooks[request.to];
  const opened = gradebook.open(await readRoster(path, gradebook), request.column, results);
  const sheet = { ...opened, people: mergeRows(opened.people) };
  if (sheet.people.length === 0) throw new InputError(`${path} lists no students.`);
  const directory = new Directory(sheet.people);
  const map: IdMap = request.map ? await readIdMap(request.map, results, directory) : new Map();
  return { sheet, matches: matchAll(results, directory, map, request.to, sheet.title ?? sheet.column) };
}

/** Makes a roster of those whom the download or the map gives an id. */
async function joinWithoutRoster(results: Results, request: ExportRequest): Promise<Joined> {
  const gradebook: Gradebook = gradebooks[request.to];
  const { standIn, description } = gradebook;
  const needed = (flag: string): InputError => new InputError(`${flag} needs --roster with ${description}.`);
  if (request.zeroMissing) throw needed("--zero-missing");
  if (standIn === undefined) throw needed(`--to ${request.to}`);

  const map: IdMap = request.map ? await readIdMap(request.map, results) : new Map();
  const names = new Map<string, string>();
  for (const result of results.submissions) {
    const own = standIn.idOf(result, results.platform);
    if (own !== undefined && !map.has(result)) map.set(result, [own]);
    for (const id of map.get(result) ?? []) if (id !== nobody) names.set(id, result.name);
  }
  if (names.size === 0) throw needed(`For this class, --to ${request.to}`);
  const rows = [...names].map(([id, name]) => standIn.rowOf(id, name));
  const sheet = gradebook.open({ name: "", headings: standIn.headings, rows }, request.column, results);
  return { sheet, matches: matchAll(results, new Directory(sheet.people), map, request.to) };
}

function keyOf({ id, otherIds, name }: Person): string {
  return id || otherIds.find(Boolean) || name;
}

function doubtsAboutPenalties(marks: Mark[], { to }: ExportRequest): string[] {
  if (to === "csv" || !marks.some(({ result }) => result?.latePenalty)) return [];
  return [
    "These marks hold late penalties. Turn off any late policy on the platform, or it will take its own off too.",
  ];
}

function pointsOf({ points, column }: Sheet): number | undefined {
  if (points === undefined) return undefined;
  const value = parseNumber(points);
  if (value) return value;
  throw new InputError(
    `The roster has "${column}" out of "${points}", which is no clear number above 0. Give --points.`,
  );
}

function doubtsAbout(points: number, sheet: Sheet, request: ExportRequest): string[] {
  if (sheet.points === undefined) {
    const assumed = request.points === undefined && request.to !== "csv";
    return assumed
      ? [`Nothing says what the assignment is out of. If it is not ${points}, give --points.`]
      : [];
  }
  const differs = (parseNumber(sheet.points) ?? points) !== points;
  return differs ? [`The roster has the assignment out of ${sheet.points}, and --points is ${points}.`] : [];
}
