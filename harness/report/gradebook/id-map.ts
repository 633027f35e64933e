import { InputError } from "../../input-error.js";
import type { Results, SubmissionResult } from "../../grade/results.js";
import { type Directory, idKey } from "./directory.js";
import { sharedPrefixes } from "./owners/usernames.js";
import { readRows, type Row } from "./table/read-rows.js";

/** Who each submission is in the roster. A team's has several. */
export type IdMap = Map<SubmissionResult, string[]>;

/** In a map, this stands for a submission that is meant to be left out. */
export const nobody = "-";

/**
 * Reads a table that joins submissions to a roster. Its columns are told apart by whom they name, so headings,
 * their order and further columns do not matter, and a classroom tool's own roster file serves as it is.
 */
export async function readIdMap(path: string, results: Results, directory?: Directory): Promise<IdMap> {
  const isPerson = (cell: string): boolean =>
    directory === undefined || directory.byAnyId(cell).length + directory.byName(cell).length > 0;
  const map = await readRows(path, (rows) => {
    const find = submissionFinder(results, rows);
    const from = bestColumn(rows, (cell) => find(cell) !== undefined);
    const joined = rows.filter(({ cells }) => cells.length > 1 && find(cells[from] ?? ""));
    const to = bestColumn(joined, isPerson, from);
    const found: IdMap = new Map();
    for (const { cells } of joined) {
      const [result, id] = [find(cells[from] ?? ""), cells[to]];
      if (result && id) found.set(result, [...new Set([...(found.get(result) ?? []), id])]);
    }
    return found.size > 0 ? found : undefined;
  });
  if (map !== undefined) return map;
  const example = `${results.submissions[0]?.id ?? "a01"},student-a@example.edu`;
  throw new InputError(
    `No line of ${path} joins a submission to a student. Expected lines such as: ${example}`,
  );
}

/** By id, by former id, or else by any other name that only one submission has. */
function submissionFinder(
  { submissions, platform }: Results,
  rows: Row[],
): (cell: string) => SubmissionResult | undefined {
  const byId = new Map(submissions.map((result) => [result.id, result]));
  const byFormerId = new Map<string, SubmissionResult | undefined>();
  const byAlias = new Map<string, SubmissionResult | undefined>();
  const prefixes = platform === "repositories" ? sharedPrefixes(submissions.map(({ id }) => id)) : [];
  for (const result of submissions) {
    for (const id of result.formerIds ?? []) byFormerId.set(id, byFormerId.has(id) ? undefined : result);
    const logins = prefixes.map((prefix) => result.id.slice(prefix.length));
    const aliases = [result.id, result.name, ...Object.values(result.platformIds), ...logins];
    for (const key of new Set(aliases.map(idKey))) byAlias.set(key, byAlias.has(key) ? undefined : result);
  }
  // One submission's former id may be another's id now. A map that was written for the former ids means the first.
  const isOlder = rows.some(({ cells: [first = ""] }) => byFormerId.has(first) && !byId.has(first));
  return (cell) =>
    byFormerId.has(cell) && (isOlder || !byId.has(cell))
      ? byFormerId.get(cell)
      : (byId.get(cell) ?? byAlias.get(idKey(cell)));
}

/** The leftmost of the columns in which most cells pass the test. */
function bestColumn(rows: Row[], test: (cell: string) => boolean, except = -1): number {
  const counts: number[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      counts[column] = column === except ? -1 : (counts[column] ?? 0) + Number(cell !== "" && test(cell));
    }
  }
  return counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0));
}
