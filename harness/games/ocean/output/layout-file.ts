import { fishIn, largestSide, type Layout } from "../../../../reference/ocean/layout.js";
import { InputError } from "../../../input-error.js";
import { count } from "../../../count.js";
import { type Line, linesOf, looksLikeRow } from "./lines.js";
import { withoutRules } from "./output-reader.js";
import { readCell, readRow, type Row } from "./row.js";
import { type RowFormat, rowFormats } from "./row-formats.js";

/** How one format reads a file: as a layout, or as far as its first mistake. */
type Parsed = { layout: Layout } | { rowsRead: number; line?: Line; problem: string };

/** Reads one grid, in any form that a program may print. Of a whole output, it takes the BEGINNING. */
export function parseLayout(text: string, fileName: string): Layout {
  const lines = beforeEnd(linesOf(text).filter((line) => !line.text.trimStart().startsWith("#")));
  const sample = lines.filter((line) => /[lms]/i.test(line.text) && isMeantAsRow(line)).slice(0, 3);
  const fits = (format: RowFormat): boolean =>
    sample.length === 0 || sample.some(({ text }) => readRow(text, format));

  const stranger = sample[0] && { line: sample[0], problem: whyNoRow(sample[0]) };
  let nearest = {
    rowsRead: 0,
    problem: "no ocean is drawn here. Draw rows such as | L | __ | M |",
    ...stranger,
  };
  const slight: Layout[] = [];
  for (const format of rowFormats) {
    const parsed = fits(format) ? readAs(format, lines) : nearest;
    if (!("layout" in parsed)) nearest = parsed.rowsRead > nearest.rowsRead ? parsed : nearest;
    else if (parsed.layout.length > 1 && fishIn(parsed.layout) > 0) return parsed.layout;
    else slight.push(parsed.layout);
  }
  // Ruled lines alone can pass for an empty or a 1×1 ocean, so those readings come last.
  const fallback =
    slight.find((layout) => fishIn(layout) > 0) ?? slight.find((layout) => layout.length > 1) ?? slight[0];
  if (fallback !== undefined && (fallback.length > 1 || sample.length > 0 || nearest.rowsRead < 2))
    return fallback;
  throw new InputError(
    `${fileName}${nearest.line ? `, line ${nearest.line.number}` : ""}: ${nearest.problem}.`,
  );
}

function readAs(format: RowFormat, lines: readonly Line[]): Parsed {
  const all = lines.map(({ text }) => readRow(text, format));
  const marks = new Set(all.flatMap((row) => (row?.hasFish ? row.marks : [])));
  const first = all.findIndex((row) => row?.hasFish);
  const side = (all[first] ?? all.findLast(Boolean))?.cells.length ?? 0;
  const ofWidth = all.map((row) => (row?.hasFish || row?.cells.length === side ? row : undefined));
  const square = [withoutRules(all, marks), ofWidth, ...byMark(ofWidth)].find(
    (rows) => rows.filter(Boolean).length === side,
  );
  const rows = square ?? (marks.size > 0 ? withoutRules(all, marks) : ofWidth);

  const kept = lines.flatMap((line, index) => (rows[index] ? { line, ...rows[index] } : []));
  const rowsRead = kept.filter(({ cells }) => cells.length > 1).length;
  const model = lines[first] ?? kept[0]?.line;
  for (const [index, line] of lines.entries()) {
    const row = rows[index];
    if (row === undefined ? isMeantAsRow(line) : usesStrayLetter(row, marks))
      return { rowsRead, line, problem: whyNoRow(line) };
    if (row !== undefined && row.cells.length !== side) {
      return {
        rowsRead,
        line,
        problem: `this row has ${count(row.cells.length, "cell")}, but line ${model?.number} has ${side}`,
      };
    }
  }

  if (side > largestSide)
    return { rowsRead, line: model, problem: `an ocean has at most ${count(largestSide, "column")}` };
  if (side > 0 && kept.length === side) return { layout: kept.map(({ cells }) => cells).join("") };
  const problem = `an ocean is square, but this one has ${count(kept.length, "row")} of ${count(side, "cell")}`;
  return { rowsRead, line: (kept[side] ?? kept.at(-1))?.line, problem };
}

/** Where no row has both fish and water, any one mark may be the water, and the others ruled lines. */
function byMark(rows: readonly (Row | undefined)[]): (Row | undefined)[][] {
  const marks = new Set(rows.flatMap((row) => row?.marks ?? []));
  return [...marks].slice(0, 4).map((mark) => withoutRules(rows, new Set([mark])));
}

/** `o` or `x` can be water, but among other marks it is a slip of the finger. */
function usesStrayLetter(row: Row, marks: ReadonlySet<string>): boolean {
  return marks.size > 1 && row.marks.some((mark) => /^\p{L}$/u.test(mark));
}

function beforeEnd(lines: Line[]): Line[] {
  const end = lines.findIndex((line) => /^\W{0,20}end\b/i.test(line.text));
  return end > 0 && lines.slice(0, end).some(isMeantAsRow) ? lines.slice(0, end) : lines;
}

/** Not a title, a ruled line or column labels. */
function isMeantAsRow({ text }: Line): boolean {
  const start = text.slice(0, 200).replace(/^\s*row ?\d+/i, "");
  const labels = /^[\W_]*(?:0[\W_]+1|1[\W_]+2|a[\W_]+b|[01a][\W_]*$)/i.test(start);
  if (labels || !/[\p{L}\p{N}]/u.test(start) || /(?!null)\b\p{L}{3,}:? \p{L}/iu.test(start)) return false;
  return looksLikeRow(start) || /^(?:[lms]|null)+$/i.test(start.replace(/[\W_\d]/g, ""));
}

function whyNoRow({ text }: Line): string {
  const words = text.split(/[\s|,;[\]]+/).filter(Boolean);
  const word =
    words.find((other) => readCell(other) === undefined) ?? words.find((other) => /^[oexw]$/i.test(other));
  const what =
    word === undefined
      ? "this row is not drawn like the others"
      : `${JSON.stringify(word.slice(0, 40))} is not a cell`;
  return `${what}. A cell is L, M, S, or one mark for water, such as __`;
}
