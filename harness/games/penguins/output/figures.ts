import type { Side } from "../../../../reference/penguins/board.js";
import { isFigure, type Names, sideNamed, templateOf, wordsOf } from "./words.js";

/** A printed number that may be a score. */
export interface Figure {
  value: number;
  /** Its line's wording. */
  template: string;
  /** That wording and its place in the line: the same in every game. */
  slot: string;
  /** The words just before it, or just after where the line starts with it. */
  label: string[];
  /** Whose the words say that it is. */
  side?: Side;
  /** Whether the words leave no doubt of that, as in "Player: 12". */
  isPlain: boolean;
  /** Whether the words make it a total, and not a count of moves, a margin or one term of a sum. */
  isTotal: boolean;
}

/** Numbers with no word between them, such as a sum written out. */
interface Run {
  before: string[];
  items: string[];
  after: string[];
}

const notScores =
  /^(by|margin|moves?|moved|turns?|tiles?|rounds?|steps?|average|avg|per|best|left|remaining|more|ahead|behind|difference|row|col|column|games?|%)$/;
const outcomeWord = /^(wins?|won|winner|loses?|lost|loser|beats?)$/;

/** In the order printed. Of a wording that repeats, only the last counts, or the last two where it names no side. */
export function figuresIn(prose: readonly string[], names: Names): Figure[] {
  const lines = joinBareLines(prose.map((line) => wordsOf(line, names)));
  const repeats = new Map<string, number>();
  const figures: Figure[] = [];
  for (const [at, words] of [...lines.entries()].reverse()) {
    if (!words.some(isFigure)) continue;
    const template = templateOf(words);
    const repeat = repeats.get(template) ?? 0;
    repeats.set(template, repeat + 1);
    if (repeat > (sidesIn(words, names).length > 0 ? 0 : 1)) continue;
    const heading = lines
      .slice(Math.max(0, at - 4), at)
      .flatMap((above) => sidesIn(above, names).slice(0, 1));
    figures.unshift(...figuresOfLine(words, repeat, names, heading.at(-1)));
  }
  return figures;
}

function figuresOfLine(words: string[], repeat: number, names: Names, heading?: Side): Figure[] {
  const template = templateOf(words);
  const sides = sidesIn(words, names);
  const runs = runsOf(words);
  const isNeutral = !words.some((text) => outcomeWord.test(text));
  const isLabelled = (runs[0]?.before.length ?? 0) > 0;
  const figures = runs.flatMap((run, place) => {
    const label = isLabelled ? run.before : run.after;
    const named = sidesIn(label, names);
    const earlier = runs.slice(0, place + 1).flatMap(({ before }) => sidesIn(before, names));
    const side = named[0] ?? earlier.at(-1) ?? sides[0] ?? heading;
    const isPlain = named.length === 1 && isNeutral;
    const isPair = runs.length === 1 && run.items.length === 2 && run.items.every(isFigure);
    const pairLabels =
      run.after.length > 0 ? [run.before, run.after] : run.before.slice(-2).map((text) => [text]);
    return endsOf(run).map(({ value, isTotal }, end): Figure => {
      const slot = `${template}/${repeat}/${place}/${end}`;
      const own = (isPair && isNeutral && pairLabels[end]) || label;
      return {
        value,
        template,
        slot,
        label: own,
        side,
        isPlain,
        isTotal: isTotal || (isPair && sides.length === 2),
      };
    });
  });

  // "You 20 - 15 AI", "20 for you and 15 for the AI", or a table under a heading.
  const totals = figures.filter(({ isTotal }) => isTotal);
  if (sides.length === 2 && totals.length === 2) {
    totals.forEach((figure, at) => Object.assign(figure, { side: sides[at], isPlain: isNeutral }));
  }
  return figures;
}

/** A run's first and last number. A total stands at one end of its sum: `1 + 2 = 3`, or `3 (1 + 2)`. */
function endsOf({ before, items, after }: Run): Pick<Figure, "value" | "isTotal">[] {
  const numbers = items.filter(isFigure).map(Number);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  const isSum = items.includes("+");
  const isLast = last >= first || (isSum && items.lastIndexOf("=") > items.indexOf("+"));
  const countsSomethingElse = [before.at(-1), after[0]].some((text) => notScores.test(text ?? ""));
  const isScore = isSum || !countsSomethingElse || isScoreWord(before.at(-1));
  return [
    { value: first, isTotal: isScore && !isLast },
    { value: last, isTotal: isScore && isLast },
  ];
}

function isScoreWord(text = ""): boolean {
  return /^(scores?|scored|total|points?|fish|sum)$/.test(text);
}

function runsOf(words: readonly string[]): Run[] {
  const runs: Run[] = [];
  let label: string[] = [];
  for (const text of words) {
    if (!isFigure(text) && text !== "+" && text !== "=") label.push(text);
    else if (runs.length > 0 && label.length === 0) runs.at(-1)?.items.push(text);
    else if (isFigure(text)) runs.push({ before: label, items: [text], after: (label = []) });
  }
  return runs;
}

function sidesIn(words: readonly string[], names: Names): Side[] {
  return [...new Set(words.flatMap((text) => sideNamed(text, names) ?? []))];
}

/** A line of numbers alone belongs to the words above it. */
function joinBareLines(lines: readonly string[][]): string[][] {
  const joined: string[][] = [];
  for (const words of lines) {
    if (joined.length > 0 && templateOf(words) === "") joined.at(-1)?.push(...words);
    else joined.push([...words]);
  }
  return joined;
}
