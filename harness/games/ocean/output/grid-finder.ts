import type { Layout } from "../../../../reference/ocean/layout.js";
import { isDecoration, type Line } from "./lines.js";
import { readRow, type Row } from "./read-row.js";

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

const rememberedLines = 20_000;

/** Finds the grids in one program's outputs, and learns from each how that program draws water. */
export class GridFinder {
  private readonly styles = new Set<string>();
  private readonly rows = new Map<string, Row | undefined>();

  /** With `anyWater`, a row with no fish counts even if no row with fish has drawn water that way. */
  blocks(lines: readonly Line[], side: number, anyWater: boolean): Block[] {
    const rows = lines.map((line) => this.read(line.text, side));
    const blocks: Block[] = [];
    let above: Line[] = [];
    let open: { block: Block; delimiter: string } | undefined;

    for (const [index, line] of lines.entries()) {
      const row = rows[index];
      if (row !== undefined && (anyWater || this.isOcean(row))) {
        const heading = { ...line, text: /^[^:]*[a-z]{3}[^:]*:/i.exec(line.text.slice(0, 60))?.[0] ?? "" };
        if (/begin|end/i.test(heading.text)) above.push(heading);
        if (above.length > 0 || open?.delimiter !== row.delimiter) {
          open = { block: { rows: [], above }, delimiter: row.delimiter };
          blocks.push(open.block);
          above = [];
        }
        open.block.rows.push({ line, cells: row.cells });
      } else if (!isDecoration(line.text)) {
        above.push(line);
      }
    }
    return blocks;
  }

  private read(text: string, side: number): Row | undefined {
    const key = `${side} ${text}`;
    if (this.rows.has(key)) return this.rows.get(key);

    let found: Row | undefined;
    for (const row of readRow(text)) {
      if (row.cells.length !== side) continue;
      found ??= row;
      if (!this.isOcean(row)) continue;
      found = row;
      for (const style of row.styles) this.styles.add(style);
      break;
    }
    // A row with no fish may read otherwise once more styles are known.
    if (this.rows.size < rememberedLines && (found === undefined || this.isOcean(found)))
      this.rows.set(key, found);
    return found;
  }

  private isOcean(row: Row): boolean {
    return /[LMS]/.test(row.cells) || row.styles.some((style) => this.styles.has(style));
  }
}

/** A block holds several grids where a program prints them with no words between. */
export function gridsOf({ rows, above }: Block, side: number): Grid[] {
  const groups =
    rows.length % side === 0 ? [rows] : splitAtGaps(rows).filter((group) => group.length % side === 0);
  const layouts = groups.flatMap((group) =>
    Array.from({ length: group.length / side }, (_, index) =>
      group
        .slice(index * side, (index + 1) * side)
        .map((row) => row.cells)
        .join(""),
    ),
  );
  return layouts.map((layout, index) => ({ layout, above: index === 0 ? above : [] }));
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
