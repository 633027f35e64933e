import { water } from "../../../../reference/ocean/layout.js";

/** One way to read a line as a row of an ocean. */
export interface Row {
  /** As in a layout. */
  cells: string;
  /** What stands between cells: a bar, a comma, or "" for spaces or nothing. */
  delimiter: string;
  /** How it was split, with each mark for water that it uses. A ruled line has a style that no fish has. */
  styles: string[];
}

const longestLine = 20_000;
const fishWord = /^([lms])(?:\*|\d|\(\d+\)|(?<=l)(?:arge|g)|(?<=m)ed(?:ium)?|(?<=s)mall)?$/i;
/** `_L_`, `'M'`, `~S`. Alone on a line it is more likely a whole row with nothing between cells. */
const paddedFish = /^[^\p{L}\p{N}:=]{0,4}([lms])[^\p{L}\p{N}:=]{0,4}$/iu;
const waterWord = /^(?:null|empty|water|none|[0oexw]|([^\p{L}\p{N}\s\u2500-\u257f])\1{0,7}\ufe0f?)$/iu;
const rowLabel = /^\s*(?:row ?|r|y ?= ?)?[[(]?(\d{1,4}|[a-z](?![a-z]))[\])]?/i;
// Unset chars and bytes that are not UTF-8: water in one program, noise in another.

const garbled = /[\0\ufffd]/g;

/** Every reading of a line, the plainest first. Only the ocean's size tells which one is meant. */
export function* readRow(line: string): Generator<Row> {
  if (line.length > longestLine) return;
  const plain = line.replace(/[│┃║╎╏┆┇┊┋¦]/g, "|");
  for (const text of new Set([plain, plain.replace(garbled, ""), plain.replace(garbled, "|")])) {
    for (const body of withoutLabels(text)) {
      yield* delimited(bracketsAsBars(body), "|");
      yield* delimited(body.replaceAll("||", "|"), "|");
      for (const inner of new Set([body, withoutFrame(body)])) {
        for (const delimiter of [",", "\t", ";"]) yield* delimited(inner, delimiter);
        yield* toRow(inner.split(/[\s|,;[\]{}()<>]+/).filter(Boolean), "", "words");
        yield* packed(inner);
        yield* aligned(inner);
      }
    }
  }
}

function* withoutLabels(line: string): Generator<string> {
  yield line;
  const [label, name] = rowLabel.exec(line) ?? [];
  if (label !== undefined && name !== undefined) {
    const rest = line.slice(label.length);
    const bare = rest.replace(/^ ?(?:[:.)]|[-=]?>|-)? ?/, "");
    yield* new Set([rest, bare]);
    if (bare.trimEnd().endsWith(name)) yield bare.trimEnd().slice(0, -name.length);
  }
  if (line.includes(":")) yield line.slice(line.indexOf(":") + 1);
}

function bracketsAsBars(text: string): string {
  return text.replace(/[\])}>][ ,\t]{0,3}[[({<]|[[\](){}<>]/g, "|");
}

function withoutFrame(text: string): string {
  return /^[|[({#*~:].*[|\])}#*~:],?$/s.test(text.trim()) ? text.trim().replace(/,$/, "").slice(1, -1) : text;
}

/** A blank piece at either end is a cell of water, or else just the outside of the row. */
function* delimited(text: string, delimiter: string): Generator<Row> {
  const pieces = text.split(delimiter);
  if (pieces.length < 2) return;
  const words = pieces.map((piece) => piece.trim());
  const [openStart, openEnd] = [words[0] === "", words.at(-1) === ""];
  const startIsOutside = openStart && (!openEnd || (pieces[0] ?? "").length < (pieces.at(-1) ?? "").length);

  if (openStart && openEnd) yield* toRow(words.slice(1, -1), delimiter);
  if (startIsOutside) yield* toRow(words.slice(1), delimiter);
  else if (openEnd) yield* toRow(words.slice(0, -1), delimiter);
  yield* toRow(words, delimiter);
}

/** Nothing between cells, where `__` may be one cell or two. */
function* packed(text: string): Generator<Row> {
  const squeezed = text.replace(/\s/g, "");
  yield* toRow(squeezed.match(/null|./gisu) ?? [], "", "packed");
  yield* toRow(squeezed.match(/([^lms])\1|./gisu) ?? [], "", "packed");
}

/** Water and padding look the same, so only a letter's position tells its column. */
function* aligned(text: string): Generator<Row> {
  if (new Set(text.replace(/[lms]/gi, "")).size > 1) return;
  for (let pitch = 1; pitch <= 6; pitch++) {
    for (const count of new Set([Math.ceil(text.length / pitch), Math.floor(text.length / pitch)])) {
      if (text.slice(count * pitch).trim() !== "") continue;
      const words = Array.from({ length: count }, (_, at) => text.slice(at * pitch, (at + 1) * pitch).trim());
      yield* toRow(words, "", "aligned");
    }
  }
}

function* toRow(words: readonly string[], delimiter: string, split = delimiter): Generator<Row> {
  const marks = new Set<string>();
  let cells = "";
  for (const word of words) {
    const fish =
      fishWord.exec(word) ?? (words.length > 1 || split !== "words" ? paddedFish.exec(word) : null);
    if (fish !== null) cells += fish[1]?.toUpperCase();
    else if (word === "" || waterWord.test(word)) {
      cells += water;
      marks.add(word);
    } else return;
  }
  // One row has one mark for water, though the handout's own example varies its length.
  if (cells === "" || new Set(Array.from(marks, (mark) => mark.charAt(0))).size > 1) return;
  yield { cells, delimiter, styles: Array.from(marks, (mark) => `${split} ${mark}`) };
}
