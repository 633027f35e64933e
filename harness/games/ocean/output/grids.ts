import type { Layout } from "../../../../reference/ocean/layout.js";
import { isDecoration, type Line } from "./lines.js";
import type { Row } from "./row.js";

/** Rows that follow one another, with nothing but decoration between them. */
export interface Block {
  rows: { line: Line; cells: string }[];
  /** The text lines since the block before. */
  above: Line[];
}

export interface Grid {
  layout: Layout;
  above: Line[];
}

/** `rows` holds, for each line, its reading as a row if it is one. */
export function blocksOf(lines: readonly Line[], rows: readonly (Row | undefined)[]): Block[] {
  const blocks: Block[] = [];
  let above: Line[] = [];
  let index = 0;
  for (const line of lines) {
    const row = rows[index++];
    if (row === undefined) {
      if (!isDecoration(line.text)) above.push(line);
      continue;
    }
    if (/^(?:beginning|end):/i.test(line.text)) above.push(line);
    if (above.length > 0 || blocks.length === 0) {
      blocks.push({ rows: [], above });
      above = [];
    }
    blocks.at(-1)?.rows.push({ line, cells: row.cells });
  }
  return blocks;
}

/** A block holds several grids where a program prints them with no words between. */
export function gridsOf({ rows, above }: Block, side: number): Grid[] {
  const groups =
    rows.length % side === 0 ? [rows] : splitAtGaps(rows).filter((group) => group.length % side === 0);
  const grids: Grid[] = [];
  for (const group of groups) {
    for (let top = 0; top < group.length; top += side) {
      const cells = group.slice(top, top + side).map((row) => row.cells);
      grids.push({ layout: cells.join(""), above: grids.length === 0 ? above : [] });
    }
  }
  return grids;
}

function splitAtGaps(rows: Block["rows"]): Block["rows"][] {
  const groups: Block["rows"][] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    if (group?.at(-1)?.line.number === row.line.number - 1) group.push(row);
    else groups.push([row]);
  }
  return groups;
}
