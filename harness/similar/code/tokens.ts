import { RollingHash, TokenHash } from "@dodona/dolos-core";
import type { Syntax } from "./parse.js";
import { plainChildren } from "./plain-form.js";

export interface Token {
  word: number;
  /** Its file, by number, and where it begins there. */
  file: number;
  start: number;
  /** Where the function or class that it is in begins. */
  unit: number;
  /**
   * Hashes of the token with those before it, read in two ways. *Along* the text, which outlasts a changed loop or
   * condition, is even. *Down* from the conditions and loops around it, which outlasts statements that are added or
   * swapped, is odd.
   */
  fingerprints: [along: number, down: number];
}

/** How many tokens a fingerprint covers. */
const span = { along: 12, down: 30 };

/** A statement with more names than this has its later ones all count as new. */
const mostNames = 20;

const hasher = new TokenHash();

/** What has been read of a function or a class. */
interface Unit {
  start: number;
  hash: RollingHash;
}

/** What has been read of a statement, after the last words of those around it. */
interface Trail {
  words: number[];
  hash: RollingHash;
  names: string[];
}

/**
 * Each function and class is read afresh, so their order makes no difference. A name tells only which earlier name
 * of its statement it repeats. `homes` are the names of the program's classes and modules.
 */
export function tokensOf(tree: Syntax, file: number, homes: ReadonlySet<string>): Token[] {
  const tokens: Token[] = [];
  const add = (node: Syntax, unit: Unit, trail: Trail): void => {
    const { kind, type, text, start } = node;
    if (kind === "function" || kind === "class") [unit, trail] = [unitAt(start), trailAfter([])];
    else if (kind === "declaration" || (kind !== "block" && type.endsWith("_statement")))
      trail = trailAfter(trail.words);
    if (text !== "" && kind !== "block") {
      const word = hasher.hashToken(wordFor(node, trail.names));
      trail.words.push(word);
      const [along, down] = [unit.hash.nextHash(word), trail.hash.nextHash(word)];
      tokens.push({ word, file, start, unit: unit.start, fingerprints: [2 * along, 2 * down + 1] });
    }
    for (const child of plainChildren(node, homes)) add(child, unit, trail);
    if (kind === "branch" || kind === "loop") unit.hash.nextHash(hasher.hashToken("end"));
  };
  add(tree, unitAt(-1), trailAfter([]));
  return tokens;
}

export function classNamesIn({ kind, children }: Syntax): string[] {
  const own = kind === "class" ? children.filter(({ field }) => field === "name") : [];
  return [...own.map(({ text }) => text), ...children.flatMap(classNamesIn)];
}

function unitAt(start: number): Unit {
  return { start, hash: new RollingHash(span.along) };
}

function trailAfter(outer: number[]): Trail {
  const [words, hash] = [outer.slice(-span.down), new RollingHash(span.down)];
  for (const word of words) hash.nextHash(word);
  return { words, hash, names: [] };
}

function wordFor({ kind, text }: Syntax, names: string[]): string {
  if (kind === "name") {
    const at = names.indexOf(text);
    if (at < 0 && names.length < mostNames) names.push(text);
    return `name ${at}`;
  }
  // A message is easily reworded, but a single letter mostly stands for something.
  if (kind === "text") return text.length === 3 ? `'${text[1]}'` : "some text";
  return /^(long|short|byte)$/.test(text) ? "int" : text.slice(0, 20);
}
