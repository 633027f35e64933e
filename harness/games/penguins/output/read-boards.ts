import { size } from "../../../../reference/penguins/board.js";
import { type BoardFormat, cellPieces, sampleOf } from "./board-format.js";
import { type Marks, sideDrawn } from "./marks.js";
import { isNumber, isSequence, type Piece, piecesOf } from "./pieces.js";
import { screenLines } from "./screen.js";

export interface Screen {
  /** The 36 symbols of each board that shows a penguin, in order. A blank cell is "". */
  boards: string[][];
  /** The lines that are no part of a board. */
  prose: string[];
}

interface Window {
  top: number;
  symbols: string[];
  likeness: number;
}

/** One line, read as one row of a board. */
interface Row {
  symbols: string[];
  /** Those that are no number. */
  marks: string[];
  likeness: number;
}

/** Gaps such as `~~~` that fill their cells, and so run into their neighbours. */
const wideGaps = /([~#.*░▒▓█])\1{2,}/;

/** Reads boards as one program draws them. */
export class BoardReader {
  private readonly sample: string[];
  /** Rows repeat a great deal within a game and between games. */
  private readonly known = Array.from({ length: size }, () => new Map<string, Row | null>());

  constructor(
    readonly format: BoardFormat,
    readonly marks: Marks,
  ) {
    this.sample = sampleOf(format);
  }

  read(stdout: string): Screen {
    const lines = screenLines(stdout);
    const height = (size - 1) * this.format.stride + 1;
    const windows: Window[] = [];
    for (let top = 0; top + height <= lines.length; top++) {
      const window = this.windowAt(lines, top);
      const last = windows.at(-1);
      if (window === undefined) continue;
      if (last === undefined || last.top + height <= top) windows.push(window);
      else if (window.likeness > last.likeness) windows[windows.length - 1] = window;
    }
    for (const { top } of windows) lines.fill("", top, top + height);
    return {
      boards: windows.map(({ symbols }) => symbols),
      prose: lines.filter((line) => line !== "" && isProse(line)),
    };
  }

  /** Whether prose holds what is left of a board that could not be read. */
  hasBrokenBoard(prose: readonly string[]): boolean {
    const rowLike = prose
      .filter((line) => !/\p{L}{3}|[:=+]/u.test(line))
      .map((line) => piecesOf(line, this.format.splitter));
    return (
      rowLike.length >= 3 &&
      rowLike.some((pieces) => pieces.some(({ symbol }) => sideDrawn(symbol, this.marks)))
    );
  }

  private windowAt(lines: readonly string[], top: number): Window | undefined {
    const symbols: string[] = [];
    const marks: string[] = [];
    // Where a row of gaps looks like a rule, the line above tells which rows are the board's.
    const lineAbove = this.format.margins[0] ?? "";
    let likeness = lines[top - 1] === lineAbove && lineAbove.trim() !== "" ? 3 : 0;
    for (let at = 0; at < size; at++) {
      const line = lines[top + at * this.format.stride] ?? "";
      let row = this.known[at]?.get(line);
      if (row === undefined) this.known[at]?.set(line, (row = this.rateRow(line, at)));
      if (!row) return undefined;
      for (const symbol of row.symbols) symbols.push(symbol);
      for (const mark of row.marks) if (!marks.includes(mark)) marks.push(mark);
      likeness += row.likeness;
    }

    const penguins = marks.filter((mark) => sideDrawn(mark, this.marks)).length;
    const others = marks.length - penguins;
    if (penguins === 0 || others > 3) return undefined;
    return { top, symbols, likeness: likeness + 3 * (penguins - others) };
  }

  private rateRow(line: string, row: number): Row | null {
    const symbols = this.readRow(line, row);
    if (symbols === undefined) return null;
    let likeness = line.length === this.format.rows[row]?.line.length ? 2 : 0;
    for (const [column, symbol] of symbols.entries())
      if (isNumber(symbol)) likeness += symbol === this.sample[row * size + column] ? 1 : -0.5;
    return { symbols, marks: symbols.filter((symbol) => !isNumber(symbol)), likeness };
  }

  private readRow(line: string, row: number): string[] | undefined {
    const { format } = this;
    const { line: modelLine = "", pieces: model = [] } = format.rows[row] ?? {};
    const pieces = piecesOf(line, format.splitter);
    if (model.slice(0, format.labels).some(({ symbol }, at) => pieces[at]?.symbol !== symbol))
      return undefined;

    const inOrder = cellPieces(pieces, format).map(({ symbol }) => symbol);
    const isFramed = format.labels > 0 || /^\s*[|[\u2500-\u257f]/.test(line);
    const mayHaveBlanks = isFramed || Math.abs(line.length - modelLine.length) <= 1 || inOrder.length >= 3;
    const isIrregular =
      pieces.length !== model.length || (format.splitter === "words" && wideGaps.test(line));
    const symbols = (isIrregular && mayHaveBlanks ? byColumn(line, model, format) : undefined) ?? inOrder;
    const isRow = symbols.length === size && symbols.every((symbol) => this.mayBeCell(symbol));
    return isRow && !isSequence(symbols) ? symbols : undefined;
  }

  /** A word is no cell, though `XX` may be a gap. */
  private mayBeCell(symbol: string): boolean {
    if (isNumber(symbol) || sideDrawn(symbol, this.marks) || this.sample.includes(symbol)) return true;
    return symbol.length <= 5 && new Set(symbol.match(/\p{L}/gu)).size <= 1;
  }
}

/** Where gaps are blank, or text stands beside the board, only its column tells which cell a piece is. */
function byColumn(line: string, model: readonly Piece[], format: BoardFormat): string[] | undefined {
  const link = format.pitch > 1 ? model[format.labels + 1]?.symbol : undefined;
  const blanked =
    format.splitter === "words"
      ? line.replace(new RegExp(wideGaps, "g"), (run) => " ".repeat(run.length))
      : line;
  const pieces = piecesOf(blanked, format.splitter)
    .slice(format.labels)
    .filter(({ symbol }) => symbol !== link);
  const columns = cellPieces(model, format).map(({ column }) => column);
  const [first = 0, last = 0] = [columns[0], columns.at(-1)];
  const reach = (last - first) / (size - 1) / 2 - 0.1;
  const symbols = columns.map(() => "");
  for (const { symbol, column } of pieces.filter(({ column }) => column <= last + reach)) {
    const cell = columns.findIndex((middle) => Math.abs(middle - column) <= reach);
    if (symbols[cell] !== "") return undefined;
    symbols[cell] = symbol;
  }
  return symbols;
}

function isProse(line: string): boolean {
  const words = line.match(/[\p{L}\d]+|\p{Extended_Pictographic}/gu) ?? [];
  const isHeading = words.length >= size && words.length <= size + 2 && isSequence(words.slice(-size));
  return words.length > 0 && !isHeading && !/^\W*(012345|123456|abcdef)\W*$/i.test(line);
}
