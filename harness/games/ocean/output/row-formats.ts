/** One way to split a line into the words of its cells. A program keeps to one, so it is chosen once. */
export type RowFormat = (line: string) => string[] | undefined;

type Step = (text: string) => string | undefined;

const asIs: Step = (text) => text;
const label = /^\s*(?:row ?|r|y ?= ?)?[[(]?(\d{1,4}|[a-z](?![a-z]))[\])]?/i;
/** Unset chars and bytes that are not UTF-8: water in one program, noise or a bar in another. */
const garbled = /[\0\ufffd]/g;

const cleanings: Step[] = [asIs, (text) => text.replace(garbled, ""), (text) => text.replace(garbled, "|")];

const unlabellings: Step[] = [
  (text) => text.replace(/^(?:beginning|end):/i, ""),
  (text) => afterLabel(text)?.replace(/^(?: ?(?::|[-=]?>)|[.)](?= ))? ?/, ""),
  afterLabel,
  (text) => afterLabel(text)?.replace(/\d{1,4} ?$/, ""),
  (text) => (text.includes(":") ? text.slice(text.indexOf(":") + 1) : undefined),
];

const unframings: Step[] = [asIs, (text) => /^\s*[|[({#*~:](.*)[|\])}#*~:],?$/s.exec(text.trimEnd())?.[1]];

const splits: RowFormat[] = [
  ...delimitedBy("|"),
  ...delimitedBy("|").map((split) => after(bracketsAsBars, split)),
  ...unframings.flatMap((unframe) =>
    [
      ...[",", "\t", ";", ":", "/", "!"].flatMap(delimitedBy),
      (text: string) => text.split(/[\s|,;[\]{}()<>]+/).filter(Boolean),
      // With nothing between cells, `__` may be two of them or one.
      (text: string) => text.replace(/\s/g, "").match(/null|./gisu) ?? undefined,
      (text: string) => text.replace(/\s/g, "").match(/([^lms])\1|./gisu) ?? undefined,
      ...[1, 2, 3, 4, 5, 6].flatMap((pitch) => [aligned(pitch, Math.ceil), aligned(pitch, Math.floor)]),
    ].map((split) => after(unframe, split)),
  ),
];

/** The plainest first. */
export const rowFormats: readonly RowFormat[] = cleanings.flatMap((clean) =>
  unlabellings.flatMap((unlabel) => splits.map((split) => after(clean, after(unlabel, split)))),
);

function after(step: Step, split: RowFormat): RowFormat {
  return (line) => {
    const text = step(line);
    return text ? split(text) : undefined;
  };
}

function afterLabel(text: string): string | undefined {
  const found = label.exec(text);
  return found === null ? undefined : text.slice(found[0].length);
}

/** `[L][ ]`, and `| L ||   |`. */
function bracketsAsBars(text: string): string {
  return text.replace(/[\])}>][ ,\t]{0,3}[[({<]|[[\](){}<>]|\|\|/g, "|");
}

/** With the delimiter also at both ends of a row, at one, or at neither. A blank piece may be water. */
function delimitedBy(delimiter: string): RowFormat[] {
  const trimmed =
    (start: 0 | 1, end: 0 | 1): RowFormat =>
    (text) => {
      const pieces = text.split(delimiter);
      const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
      if ((start && first.trim() !== "") || (end && last.trim() !== "")) return undefined;
      const words = pieces.slice(start, pieces.length - end);
      // A blank cell is at least as wide as the space outside the row, and has some width if the others do.
      const outside = start === end ? undefined : start ? first : last;
      const narrowest = Math.min(words[0]?.length ?? 0, words.at(-1)?.length ?? 0);
      if (narrowest < (outside?.length ?? 0) || (narrowest === 0 && delimiter === "|" && !(start && end)))
        return undefined;
      return words.map((word) => word.trim());
    };
  return [trimmed(1, 1), trimmed(0, 1), trimmed(1, 0), trimmed(0, 0)];
}

/** Water and padding look the same, so only a letter's position tells its column. */
function aligned(pitch: number, round: (cells: number) => number): RowFormat {
  return (text) => {
    const count = round(text.length / pitch);
    if (new Set(text.replace(/[lms]/gi, "")).size > 1 || text.slice(count * pitch).trim() !== "")
      return undefined;
    return Array.from({ length: count }, (_, at) => text.slice(at * pitch, (at + 1) * pitch).trim());
  };
}
