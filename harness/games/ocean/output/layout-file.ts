import { type Layout, largestSide } from "../../../../reference/ocean/layout.js";
import { InputError } from "../../../files/input-error.js";
import { count } from "../wording.js";
import { GridFinder } from "./grid-finder.js";
import { type Line, linesOf, looksLikeRow } from "./lines.js";
import { readRow } from "./read-row.js";

/** Reads one grid, in any form that a program may print. Of a whole output, it takes the BEGINNING. */
export function parseLayout(text: string, fileName: string): Layout {
  const lines = beforeEnd(linesOf(text).filter((line) => !line.text.trimStart().startsWith("#")));
  const first = lines.find((line) => hasFish(line)) ?? lines.find((line) => plainWidth(line) !== undefined);
  const sides = new Set(Array.from(readRow(first?.text ?? ""), (row) => row.cells.length));

  for (const side of sides) {
    for (const anyWater of [false, true]) {
      const layout = side <= largestSide ? onlyGrid(lines, side, anyWater) : undefined;
      if (layout !== undefined) return layout;
    }
  }
  const { line, problem } = findMistake(lines, first);
  throw new InputError(`${fileName}${line === undefined ? "" : `, line ${line.number}`}: ${problem}.`);
}

function beforeEnd(lines: Line[]): Line[] {
  const end = lines.findIndex((line) => /^\W{0,20}end\b/i.test(line.text));
  return end > 0 && lines.slice(0, end).some((line) => plainWidth(line) !== undefined)
    ? lines.slice(0, end)
    : lines;
}

function onlyGrid(lines: readonly Line[], side: number, anyWater: boolean): Layout | undefined {
  const rows = new GridFinder().blocks(lines, side, anyWater).flatMap((block) => block.rows);
  const used = new Set(rows.map((row) => row.line));
  const leftOver = lines.some((line) => !used.has(line) && isMeantAsRow(line));
  return rows.length === side && !leftOver ? rows.map((row) => row.cells).join("") : undefined;
}

function findMistake(lines: readonly Line[], first: Line | undefined): { line?: Line; problem: string } {
  const unreadable = lines.find((line) => isMeantAsRow(line) && plainWidth(line) === undefined);
  if (unreadable !== undefined) {
    const words = unreadable.text.split(/[\s|,;[\]]+/).filter(Boolean);
    const word = words.find((text) => plainWidth({ ...unreadable, text }) === undefined);
    const what =
      word === undefined
        ? "this row mixes marks for water"
        : `${JSON.stringify(word.slice(0, 40))} is not a cell`;
    return { line: unreadable, problem: `${what}. A cell is L, M, S, or one mark for water, such as __` };
  }

  const side = first && plainWidth(first);
  if (side === undefined) return { problem: "no ocean is drawn here. Draw rows such as | L | __ | M |" };
  if (side > largestSide)
    return { line: first, problem: `an ocean has at most ${count(largestSide, "column")}` };

  const rows = lines.filter(
    (line) => plainWidth(line) !== undefined && (hasFish(line) || !isRuled(line, side)),
  );
  const ragged = rows.find((line) => plainWidth(line) !== side);
  if (ragged !== undefined) {
    const cells = count(plainWidth(ragged) ?? 0, "cell");
    return { line: ragged, problem: `this row has ${cells}, but line ${first?.number} has ${side}` };
  }
  const shape = `${count(rows.length, "row")} of ${count(side, "cell")}`;
  return { line: rows[side] ?? rows.at(-1), problem: `an ocean is square, but this one has ${shape}` };
}

function plainWidth(line: Line): number | undefined {
  if (line.text.trim() === "") return undefined;
  for (const row of readRow(line.text)) return row.cells.length;
  return undefined;
}

function hasFish(line: Line): boolean {
  for (const row of readRow(line.text)) return /[LMS]/.test(row.cells);
  return false;
}

/** Not a title, a ruled line or column labels. */
function isMeantAsRow(line: Line): boolean {
  const labels = /^[\W_]*(?:0[\W_]+1|1[\W_]+2|a[\W_]+b|[01a][\W_]*$)/i.test(line.text.slice(0, 100));
  if (labels || !/[\p{L}\p{N}]/u.test(line.text)) return false;
  return hasFish(line) || (looksLikeRow(line.text) && !/\p{L}{3} \p{L}/u.test(line.text));
}

function isRuled(line: Line, side: number): boolean {
  return /([-=*+~_])\1\1/.test(line.text) && plainWidth(line) !== side;
}
