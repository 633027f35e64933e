import { remembered } from "../remembered.js";
import { type Block, blocksOf, gridsOf } from "./grids.js";
import { type Line, linesOf } from "./lines.js";
import { explain, pick, type Printed } from "./pick-oceans.js";
import { readRow, type Row } from "./row.js";
import { type RowFormat, rowFormats } from "./row-formats.js";

const linesToLearnFrom = 150;
/** Trying every format is slow, and a program that is unreadable this often stays so. */
const mostVainSearches = 8;

/** Reads one program's outputs. It learns the program's format from the first, which should be a large ocean. */
export class OutputReader {
  private readonly formats: RowFormat[] = [];
  /** How rows with fish draw water. A row without fish that uses another mark is a ruled line. */
  private readonly marks = new Set<string>();
  /** By side. Each reads a line in the formats that are known. */
  private readonly rowReaders = new Map<number, (text: string) => Row | undefined>();
  private vainSearches = 0;

  /** Picks BEGINNING and END out of whatever else was printed. An `unfinished` run may end anywhere. */
  read(output: string, side: number, unfinished = false): Printed {
    const lines = linesOf(output);
    const isWhole = ({ beginning, end }: Printed): boolean =>
      beginning !== undefined && (unfinished || end !== undefined);

    for (;;) {
      const rows = this.rowsOf(lines, side);
      for (const row of rows) if (row?.hasFish) for (const mark of row.marks) this.marks.add(mark);
      const blocks = blocksOf(lines, withoutRules(rows, this.marks));
      if (unfinished) dropPartialGrid(blocks, side);

      const printed = pick(blocks, side);
      if (isWhole(printed)) return printed;
      const withAnyWater = pick(blocksOf(lines, rows), side);
      if (isWhole(withAnyWater)) return withAnyWater;
      if (!this.learn(lines.slice(0, linesToLearnFrom), side) && !this.learnPastChatter(lines, side))
        return { ...printed, trouble: explain(printed, lines, blocks, side) };
    }
  }

  /** Reads the output of a run that was cut or edited, and learns nothing from it. */
  readKnown(output: string, side: number): Printed {
    const lines = linesOf(output);
    const rows = this.rowsOf(lines, side);
    const printed = pick(blocksOf(lines, withoutRules(rows, this.marks)), side);
    return printed.end !== undefined && printed.beginning !== undefined
      ? printed
      : pick(blocksOf(lines, rows), side);
  }

  private rowsOf(lines: readonly Line[], side: number): (Row | undefined)[] {
    const read =
      this.rowReaders.get(side) ??
      remembered((text) =>
        this.formats.map((format) => readRow(text, format)).find((row) => row?.cells.length === side),
      );
    this.rowReaders.set(side, read);
    return lines.map(({ text }) => read(text));
  }

  /** The first ocean may come after more lines than are learned from. It then follows its heading, or comes last. */
  private learnPastChatter(lines: readonly Line[], side: number): boolean {
    if (this.formats.length > 0 || lines.length <= linesToLearnFrom) return false;
    const heading = lines.findIndex(({ text }) => /begin/i.test(text));
    const starts = [...(heading > 0 ? [heading] : []), lines.length - linesToLearnFrom];
    return starts.some((start) => this.learn(lines.slice(start, start + linesToLearnFrom), side));
  }

  /** Adds the plainest format that brings out more grids. It prefers grids with fish, and enough for an END. */
  private learn(lines: readonly Line[], side: number): boolean {
    const known = this.rowsOf(lines, side);
    if (this.vainSearches >= mostVainSearches || known.filter((row) => row === undefined).length < side)
      return false;

    let best: { format?: RowFormat; worth: number } = { worth: worthOf(lines, known, side) };
    for (const format of rowFormats) {
      const rows = lines.map(({ text }, index) => known[index] ?? ofWidth(readRow(text, format), side));
      const worth = worthOf(lines, rows, side);
      if (worth > best.worth) best = { format, worth };
      if (worth >= 2) break;
    }

    if (best.format === undefined) {
      this.vainSearches++;
      return false;
    }
    this.formats.push(best.format);
    this.rowReaders.clear();
    return true;
  }
}

export function withoutRules(
  rows: readonly (Row | undefined)[],
  marks: ReadonlySet<string>,
): (Row | undefined)[] {
  return rows.map((row) => (row?.hasFish || row?.marks.some((mark) => marks.has(mark)) ? row : undefined));
}

/** The number of grids with fish, and a little for each without. */
function worthOf(lines: readonly Line[], rows: readonly (Row | undefined)[], side: number): number {
  if (rows.filter(Boolean).length < side) return 0;
  const marks = new Set(rows.flatMap((row) => (row?.hasFish ? row.marks : [])));
  const kept = rows.some((row) => row?.hasFish) ? withoutRules(rows, marks) : rows;
  const blocks = blocksOf(lines, kept);
  dropPartialGrid(blocks, side);
  const grids = blocks.flatMap((block) => gridsOf(block, side));
  const withFish = grids.filter(({ layout }) => /[LMS]/.test(layout)).length;
  return withFish + Math.min(2, grids.length - withFish) / 4;
}

function dropPartialGrid(blocks: readonly Block[], side: number): void {
  const rows = blocks.at(-1)?.rows;
  rows?.splice(rows.length - (rows.length % side));
}

function ofWidth(row: Row | undefined, side: number): Row | undefined {
  return row?.cells.length === side ? row : undefined;
}
