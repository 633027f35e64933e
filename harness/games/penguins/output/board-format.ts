import { publishedValues, size } from "../../../../reference/penguins/board.js";
import { isNumber, isSequence, type Piece, piecesOf, type Splitter, splitters } from "./pieces.js";

/** How one program draws its board. */
export interface BoardFormat {
  splitter: Splitter;
  /** Lines from one row to the next: more than 1 with rules between them. */
  stride: number;
  /** Pieces before a row's first cell. */
  labels: number;
  /** Pieces from one cell to the next: 2 with links drawn between them. */
  pitch: number;
  /** The board from which this was learned. */
  rows: { line: string; pieces: Piece[] }[];
  /** The lines around it, starting with the one just above. */
  margins: string[];
}

const mostLines = 400;

/** Finds what looks most like a board before play, whatever is drawn around it. The last of equals is taken. */
export function learnFormat(allLines: readonly string[]): BoardFormat | undefined {
  const lines = allLines.slice(-mostLines);
  let best: { format: BoardFormat; likeness: number } | undefined;
  for (const splitter of Object.keys(splitters) as Splitter[]) {
    const split = lines.map((line) => ({ line, pieces: piecesOf(line, splitter) }));
    for (let top = lines.length - size; top >= 0; top--) {
      for (const format of formatsAt(split, top, splitter)) {
        const likeness = likenessToBoard(sampleOf(format)) - leftOver(format);
        if (likeness > (best?.likeness ?? 0)) best = { format, likeness };
      }
    }
  }
  return best?.format;
}

/** The 36 symbols of the board that a format was learned from. */
export function sampleOf(format: BoardFormat): string[] {
  return format.rows.flatMap(({ pieces }) => cellPieces(pieces, format).map(({ symbol }) => symbol));
}

/** The numbers or letters that a program prints beside its rows, and above or below its columns, if it does. */
export function printedLabels({ rows, margins, splitter }: BoardFormat): {
  rowLabels?: string[];
  columnLabels?: string[];
} {
  const areLabels = (labels: string[]): boolean => labels.length === size && isSequence(labels);
  const rowLabels = [0, 1, 2, -1]
    .map((at) => rows.map(({ pieces }) => pieces.at(at)?.symbol ?? ""))
    .find(areLabels);
  const columnLabels = margins
    .map((line) => piecesOf(line, splitter).map(({ symbol }) => symbol))
    .flatMap((symbols) => [symbols.slice(-size), symbols.slice(0, size)])
    .find(areLabels);
  return { ...(rowLabels && { rowLabels }), ...(columnLabels && { columnLabels }) };
}

export function cellPieces(pieces: readonly Piece[], { labels, pitch }: BoardFormat): Piece[] {
  return pieces.filter((_, at) => at >= labels && (at - labels) % pitch === 0).slice(0, size);
}

/** The symbols that are drawn once and are no number, as penguins are. */
export function loneMarks(symbols: readonly string[]): string[] {
  return symbols.filter(
    (symbol) => !isNumber(symbol) && symbols.indexOf(symbol) === symbols.lastIndexOf(symbol),
  );
}

function* formatsAt(split: BoardFormat["rows"], top: number, splitter: Splitter): Generator<BoardFormat> {
  for (const stride of [1, 2, 3, 4]) {
    const rows = Array.from(
      { length: size },
      (_, row) => split[top + row * stride] ?? { line: "", pieces: [] },
    );
    const bottom = top + (size - 1) * stride;
    const margins = [top - 1, top - 2, top - 3, bottom + 1, bottom + 2].map((at) => split[at]?.line ?? "");
    const fewest = Math.min(...rows.map(({ pieces }) => pieces.length));
    for (const pitch of [1, 2]) {
      for (let labels = 0; labels <= 3 && labels + (size - 1) * pitch < fewest; labels++) {
        yield { splitter, stride, labels, pitch, rows, margins };
      }
    }
  }
}

/** Negative for what is no board. Values count for little, so that a board with wrong ones is still found. */
function likenessToBoard(symbols: readonly string[]): number {
  const marks = symbols.filter((symbol) => !isNumber(symbol));
  const edges = [
    symbols.slice(0, size),
    symbols.slice(-size),
    symbols.filter((_, cell) => cell % size === 0),
    symbols.filter((_, cell) => cell % size === size - 1),
  ];
  if (marks.length > symbols.length / 2 + 2 || new Set(marks).size > 4 || edges.some(hasLabels)) return -1;
  const agreeing = symbols.filter((symbol, cell) => symbol === String(publishedValues[cell])).length;
  return agreeing + (symbols.length - marks.length) / 2 + 8 * Math.min(2, loneMarks(symbols).length);
}

/** Four in order are labels. Tiles may run 0, 1, 2, 3 by chance, but no further. */
function hasLabels(edge: readonly string[]): boolean {
  return [0, 1, 2].some(
    (from) =>
      isSequence(edge.slice(from, from + 4)) && edge.slice(from, from + 4).every((symbol) => symbol !== "0"),
  );
}

/** How many rows go on with what could be one more cell. */
function leftOver({ rows, labels, pitch }: BoardFormat): number {
  return rows.filter(({ pieces }) => isNumber(pieces[labels + size * pitch]?.symbol ?? "")).length;
}
