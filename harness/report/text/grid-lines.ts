import type { Grid } from "../../grade/results.js";
import { printable } from "../printable.js";
import { padEnd, paragraphs, widest } from "./layout.js";
import { paintFor, type TextStyle } from "./text-style.js";

const gap = 4;

/** Grids side by side, as many as fit. A marked cell stands in brackets, so that it shows without colour. */
export function gridLines(grids: readonly Grid[], style: TextStyle): string[] {
  const bands: string[][] = [];
  for (const block of grids.map((grid) => drawGrid(grid, style))) {
    const last = bands.at(-1);
    if (last && widest(last) + gap + widest(block) <= style.width) bands.splice(-1, 1, beside(last, block));
    else bands.push(block);
  }
  return paragraphs(bands);
}

function drawGrid({ caption, cells, marked, rowLabels, columnLabels }: Grid, style: TextStyle): string[] {
  const paint = paintFor(style);
  const labels = cells.map((row) => row.map((label) => printable(label) || "."));
  const columns = Array.from({ length: Math.max(0, ...cells.map((row) => row.length)) }, (_, at) =>
    printable(columnLabels?.[at] ?? String(at)),
  );
  const rows = cells.map((_, at) => printable(rowLabels?.[at] ?? String(at)));
  const cellWidth = widest([...labels.flat(), ...columns]);
  const margin = widest(rows);
  const isMarked = new Set(marked.map(String));

  const drawCell = (label: string, at: [number, number]): string => {
    const text = padEnd(label, cellWidth);
    return isMarked.has(String(at)) ? paint.bold(paint.yellow(`[${text}]`)) : ` ${text} `;
  };
  const drawRow = (row: string[], at: number): string =>
    `${paint.dim((rows[at] ?? "").padStart(margin))} ${row.map((label, column) => drawCell(label, [at, column])).join("")}`;
  const heading = " ".repeat(margin + 2) + columns.map((at) => at.padEnd(cellWidth)).join("  ");

  return [paint.bold(printable(caption)), paint.dim(heading), ...labels.map(drawRow)].map((line) =>
    line.trimEnd(),
  );
}

function beside(left: string[], right: string[]): string[] {
  const width = widest(left) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) =>
    (padEnd(left[at] ?? "", width) + (right[at] ?? "")).trimEnd(),
  );
}
