import { water } from "../../../../reference/ocean/layout.js";
import { remembered } from "../remembered.js";
import type { RowFormat } from "./row-formats.js";

export interface Row {
  /** As in a layout. */
  cells: string;
  /** How it draws water. */
  marks: string[];
  hasFish: boolean;
}

const longestLine = 20_000;
const fishWord = /^([lms])(?:\*|\d|\(\d+\)|(?<=l)arge|(?<=m)ed(?:ium)?|(?<=s)mall)?$/i;
/** `_L_`, `'M'`, `~S`. */
const paddedFish = /^[^\p{L}\p{N}\s,;:=|\0\ufffd]{0,3}([lms])[^\p{L}\p{N}\s,;:=|\0\ufffd]{0,3}$/iu;
const waterWord = /^(?:null|empty|water|none|[0oexw]|([^\p{L}\p{N}\s|,\u2500-\u257f])\1{0,7}\ufe0f?|)$/iu;

export function readRow(line: string, format: RowFormat): Row | undefined {
  const words = line.length > longestLine ? undefined : format(line);
  const marks: string[] = [];
  let cells = "";
  for (const quoted of words ?? []) {
    const { word, cell } = readWord(quoted);
    if (cell === undefined) return undefined;
    if (cell === water && !marks.includes(word)) marks.push(word);
    cells += cell;
  }
  // One row has one mark for water, though the handout's own example varies its length.
  if (cells === "" || marks.some((mark) => mark[0] !== marks[0]?.[0])) return undefined;
  return { cells, marks, hasFish: /[LMS]/.test(cells) };
}

const readWord = remembered((quoted) => {
  const word = quoted.replace(/^(["'])(.*)\1$/, "$2").trim();
  return { word, cell: readCell(word) };
});

export function readCell(word: string): string | undefined {
  const fish = fishWord.exec(word) ?? paddedFish.exec(word);
  return fish?.[1]?.toUpperCase() ?? (waterWord.test(word) ? water : undefined);
}
