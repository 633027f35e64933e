import { InputError } from "../../../input-error.js";
import { readRows, type Row } from "./read-rows.js";

/** The instructor's own list of students. Every row has a cell for each heading. */
export interface Roster {
  /** For messages. */
  name: string;
  headings: string[];
  rows: string[][];
}

export interface RosterForm {
  /** Whether a row holds the headings. A title may stand above it. */
  isHeader(cells: string[], next: string[]): boolean;
  /** What the file should be, and where the platform gives it. */
  description: string;
}

export async function readRoster(path: string, form: RosterForm): Promise<Roster> {
  const roster = await readRows(path, (rows) => {
    const at = rows.findIndex(
      ({ cells }, row) => cells.length > 1 && form.isHeader(cells, rows[row + 1]?.cells ?? []),
    );
    const headings = rows[at]?.cells;
    return headings && rosterOf(path, headings, rows.slice(at + 1));
  });
  if (roster === undefined)
    throw new InputError(`Found no header row in ${path}. Expected ${form.description}.`);
  return roster;
}

/** The first column whose heading is one of `names`, in any case or spacing; or -1. */
export function columnOf(headings: string[], ...names: string[]): number {
  const wanted = names.map(fold);
  return headings.findIndex((heading) => wanted.includes(fold(heading)));
}

/** A row's cells in these columns, but for columns that were not found. */
export function cellsAt(row: string[], columns: number[]): string[] {
  return columns.filter((column) => column >= 0).map((column) => row[column] ?? "");
}

/** Letters and digits alone, without case or accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "");
}

function rosterOf(path: string, header: string[], body: Row[]): Roster {
  const width = header.findLastIndex((heading) => heading !== "") + 1;
  const headings = header.slice(0, width).map((heading) => heading.replace(/\s/g, " "));
  // Pasted pages repeat the header, and sometimes a row.
  const seen = new Set([JSON.stringify(header.slice(0, width))]);
  const rows = body.flatMap(({ line, cells }) => {
    if (cells.slice(header.length).some((cell) => cell !== "")) {
      throw new InputError(
        `Line ${line} of ${path} has more cells than there are headings. A cell that holds a comma needs quotes.`,
      );
    }
    const row = headings.map((_, column) => cells[column] ?? "");
    const key = JSON.stringify(row);
    if (seen.has(key)) return [];
    seen.add(key);
    return [row];
  });
  return { name: path, headings, rows };
}
