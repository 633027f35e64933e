import { diffArrays } from "diff";
import { characterName, printable } from "../printable.js";
import { linesOf, shortened, withoutMiddle } from "./shown-lines.js";

export interface DiffLine {
  side: "both" | "expected" | "actual";
  /** Printable. */
  text: string;
}

/** Past this many changed lines, the texts are shown whole, so that a flood cannot make a report slow. */
const maxEditLength = 400;

/** Compares two texts by line. Lines that differ never look the same. */
export function lineDiff(expected: string, actual: string): DiffLine[] {
  const onlyOneEnds = expected.endsWith("\n") !== actual.endsWith("\n");
  const [wanted, got] = [split(expected, onlyOneEnds), split(actual, onlyOneEnds)];
  const changes = diffArrays(wanted, got, { maxEditLength });
  if (changes === undefined) return shortenedDiff(changedLines(wanted, got));

  const lines = changes.flatMap(({ added, removed, value }, at): DiffLine[] => {
    const next = changes[at + 1];
    if (removed) return changedLines(value, next?.added ? next.value : []);
    if (added) return changes[at - 1]?.removed ? [] : changedLines([], value);
    return value.map((line) => ({ side: "both", text: printable(shortened(line)) }));
  });
  return shortenedDiff(lines);
}

/** Where only one text ends its last line, that line keeps its line end, which is then shown. */
function split(text: string, keepLastEnd: boolean): string[] {
  const lines = text === "" ? [] : linesOf(text);
  return keepLastEnd && text.endsWith("\n") ? lines.with(-1, `${lines.at(-1)}\n`) : lines;
}

function changedLines(expected: string[], actual: string[]): DiffLine[] {
  return [
    ...expected.map((line, at) => ({ side: "expected" as const, text: shownAgainst(line, actual[at]) })),
    ...actual.map((line, at) => ({ side: "actual" as const, text: shownAgainst(line, expected[at]) })),
  ];
}

function shownAgainst(whole: string, wholeOther = ""): string {
  const start = Math.max(0, sharedLength(whole, wholeOther) - 200);
  const [line, other] = [shortened(whole.slice(start)), shortened(wholeOther.slice(start))];
  return (start > 0 ? "…" : "") + (lookAlike(line, other) ? spelledOut(line) : printable(line));
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Whether they differ only in spacing, or in characters that could pass for each other, as М does for M. */
function lookAlike(one: string, other: string): boolean {
  if (printable(one) === printable(other)) return true;
  const [first, second] = [glyphs(one), glyphs(other)];
  const couldPass = (glyph: string, at: number): boolean =>
    glyph === second[at] || /[^ -~]/.test(glyph + second[at]);
  return first.length === second.length && first.every(couldPass);
}

function glyphs(line: string): string[] {
  return [...line.replace(/[\s\p{M}\p{Cf}]/gu, "")];
}

/** `<` is spelled too, or the text "<ESC>" would pass for the character. */
function spelledOut(line: string): string {
  return line.replace(/[^ -;=-~]/gu, characterName).replaceAll(" ", "·");
}

/** In a long diff, unchanged lines go first. */
function shortenedDiff(lines: DiffLine[]): DiffLine[] {
  const nearChange = (at: number): boolean =>
    lines.slice(Math.max(0, at - 3), at + 4).some(({ side }) => side !== "both");
  const focused = lines.flatMap((line, at): DiffLine[] => {
    if (lines.length <= 40 || nearChange(at)) return [line];
    return at === 0 || nearChange(at - 1) ? [{ side: "both", text: "…" }] : [];
  });
  return withoutMiddle(focused, (gap) => ({ side: "both", text: gap }));
}
