import type { SourceFile } from "../files/source-file.js";
import type { Token } from "./code/tokens.js";
import type { MarkedLine, Side, SideBySide } from "./protocol.js";

/** The same tokens in both programs, from a place in each. */
interface Stretch {
  from: [number, number];
  length: number;
}

type Counts = (fingerprint: number) => boolean;

/** Long stretches are matched first, so that a short one does not take a piece out of them. */
const leastLengths = [40, 12, 5];

/** In a program that repeats itself, only so many places are tried for a fingerprint. */
const mostPlaces = 20;

/** Stretches with no more tokens than this between them, on either side, are one part. */
const widestGap = 25;

interface Program {
  files: SourceFile[];
  tokens: Token[];
}

/** Both programs, with the lines that they share. */
export function sideBySide(one: Program, other: Program, counts: Counts): SideBySide {
  const tokens = [one.tokens, other.tokens] as const;
  const parts = partsOf(stretchesOf(...tokens, counts), tokens).filter(
    (part) => part.some(({ length }) => length >= 10) || part.length > 1,
  );
  const side = (files: SourceFile[], at: 0 | 1): Side => {
    const marks = files.map(() => new Map<number, MarkedLine>());
    const lineFinders = files.map(({ text }) => lineFinder(text));
    for (const [number, part] of parts.entries()) {
      for (const { from, length } of part) {
        for (const { file, start, fingerprints } of tokens[at].slice(from[at], from[at] + length)) {
          const line = lineFinders[file]?.(start) ?? 0;
          const mark = marks[file]?.get(line) ?? { line, part: number + 1, isCommon: true };
          marks[file]?.set(line, { ...mark, isCommon: mark.isCommon && !fingerprints.some(counts) });
        }
      }
    }
    return files.map((file, number) => ({ ...file, marks: [...(marks[number]?.values() ?? [])] }));
  };
  return { parts: parts.length, sides: [side(one.files, 0), side(other.files, 1)] };
}

/** Each grows from a shared fingerprint that counts. No token is in two. */
function stretchesOf(left: Token[], right: Token[], counts: Counts): Stretch[] {
  const places = new Map<number, number[]>();
  for (const [at, { fingerprints }] of right.entries()) {
    for (const fingerprint of fingerprints.filter(counts)) {
      const known = places.get(fingerprint) ?? [];
      if (known.length < mostPlaces) places.set(fingerprint, [...known, at]);
    }
  }
  const [takenLeft, takenRight] = [new Uint8Array(left.length), new Uint8Array(right.length)];
  const grown = (a: number, b: number): Stretch => {
    const agrees = (by: number): boolean =>
      takenLeft[a + by] === 0 &&
      takenRight[b + by] === 0 &&
      left[a + by]?.word === right[b + by]?.word &&
      inOneUnit(left, a, a + by) &&
      inOneUnit(right, b, b + by);
    let [back, on] = [0, 0];
    while (agrees(on)) on++;
    while (on > 0 && agrees(-back - 1)) back++;
    return { from: [a - back, b - back], length: back + on };
  };
  const stretches: Stretch[] = [];
  for (const least of leastLengths) {
    for (const [at, { fingerprints }] of left.entries()) {
      if (takenLeft[at]) continue;
      const [longest] = fingerprints
        .flatMap((fingerprint) => places.get(fingerprint) ?? [])
        .map((place) => grown(at, place))
        .sort((one, other) => other.length - one.length);
      if (longest === undefined || longest.length < least) continue;
      const { from, length } = longest;
      takenLeft.fill(1, from[0], from[0] + length);
      takenRight.fill(1, from[1], from[1] + length);
      stretches.push(longest);
    }
  }
  return stretches.sort((one, other) => one.from[0] - other.from[0]);
}

function partsOf(stretches: Stretch[], tokens: readonly [Token[], Token[]]): Stretch[][] {
  const parts: Stretch[][] = [];
  for (const stretch of stretches) {
    const last = parts.at(-1)?.at(-1);
    const follows = (side: 0 | 1): boolean => {
      const [end, start] = [(last?.from[side] ?? 0) + (last?.length ?? 0), stretch.from[side]];
      return start >= end && start - end <= widestGap && inOneUnit(tokens[side], end - 1, start);
    };
    if (last && follows(0) && follows(1)) parts.at(-1)?.push(stretch);
    else parts.push([stretch]);
  }
  return parts;
}

/** A part stays within a function, so a whole copy is stepped through function by function. */
function inOneUnit(tokens: Token[], one: number, other: number): boolean {
  return tokens[one]?.file === tokens[other]?.file && tokens[one]?.unit === tokens[other]?.unit;
}

/** Gives the line, from 1, that a place in `text` is on. */
function lineFinder(text: string): (place: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; at++) {
    lines[at] = line;
    if (text[at] === "\n") line++;
  }
  return (place) => lines[place] ?? 0;
}
