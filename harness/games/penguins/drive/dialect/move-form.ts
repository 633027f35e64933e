import type { TypedMove } from "../../../../../reference/penguins/typed-move.js";
import { type Cell, columnOf, rowOf, size } from "../../../../../reference/penguins/board.js";
import { type Direction, offsets } from "../../../../../reference/penguins/moves.js";

export type Vocabulary = Record<Direction, string>;

/** How a move is typed. */
export interface MoveForm {
  /** Such as `{direction} {distance}` or `{row},{column}`. A line end stands for Enter. */
  template: string;
  vocabulary: Vocabulary;
  /** The number of the first row, column or tile. */
  countFrom: 0 | 1;
  rowsFromBottom: boolean;
}

const placeFields = ["row", "column", "ROW-LETTER", "COLUMN-LETTER", "row-letter", "column-letter", "tile"];

export const fields = [
  ...["direction", "distance", "down", "right"],
  ...placeFields,
  ...placeFields.map((field) => `from-${field}`),
];

export function usesDirections({ template }: MoveForm): boolean {
  return template.includes("{direction}");
}

/** The lines to type, or undefined where the form has no way to ask for this. */
export function linesFor(form: MoveForm, from: Cell, typed: TypedMove): string[] | undefined {
  const values = usesDirections(form) ? lineValues(form, typed) : placeValues(form, from, typed);
  const text = form.template.replace(/\{([\w-]+)\}/g, (whole, field: string) =>
    String(values[field] ?? whole),
  );
  const runsTogether = /\{(row|column)\}\{(row|column)\}/.test(form.template) && text.includes("-");
  return text.includes("{") || runsTogether ? undefined : text.split("\n");
}

/** The numbers or letters by which a form names the rows, from the top, and the columns, if it does. */
export function typedLabels(form: MoveForm): { rowLabels?: string[]; columnLabels?: string[] } {
  const [rowLabels, columnLabels] = [/\{(row[\w-]*)\}/i, /\{(column[\w-]*)\}/i].map((pattern) => {
    const field = pattern.exec(form.template)?.[1];
    return field ? Array.from({ length: size }, (_, at) => String(place(form, at, at)[field])) : undefined;
  });
  return { rowLabels, columnLabels };
}

type Values = Record<string, string | number | undefined>;

function lineValues({ vocabulary }: MoveForm, typed: TypedMove): Values {
  if ("row" in typed) return {};
  return {
    direction: "word" in typed ? typed.word : vocabulary[typed.direction],
    distance: typed.distance,
  };
}

function placeValues(form: MoveForm, from: Cell, typed: TypedMove): Values {
  if ("word" in typed || ("distance" in typed && typed.distance < 0)) return {};
  const [down, right] =
    "row" in typed
      ? [typed.row - rowOf(from), typed.column - columnOf(from)]
      : (offsets[typed.direction].map((step) => step * typed.distance) as [number, number]);
  const values = place(form, rowOf(from) + down, columnOf(from) + right);
  if (form.template.includes("{from-"))
    for (const [field, value] of Object.entries(place(form, rowOf(from), columnOf(from))))
      values[`from-${field}`] = value;
  return Object.assign(values, { down: form.rowsFromBottom ? -down : down, right });
}

function place({ countFrom, rowsFromBottom }: MoveForm, rowFromTop: number, column: number): Values {
  const row = rowsFromBottom ? size - 1 - rowFromTop : rowFromTop;
  const alphabet = "abcdefghijklmnop";
  return {
    row: row + countFrom,
    column: column + countFrom,
    "row-letter": alphabet[row],
    "column-letter": alphabet[column],
    "ROW-LETTER": alphabet[row]?.toUpperCase(),
    "COLUMN-LETTER": alphabet[column]?.toUpperCase(),
    // Past the end of a row is the next row's tile, and so no way off the board.
    tile: column >= 0 && column < size ? row * size + column + countFrom : undefined,
  };
}
