import { posix } from "node:path";
import type { SourceFile } from "../../files/source-file.js";
import { type Grammar, grammarOf, grammars } from "./grammars.js";
import { Allowance, parse } from "./parse.js";
import { prune, type Pruning, prunings } from "./prune.js";
import { classNamesIn, type Token, tokensOf } from "./tokens.js";

/** The files of a hand-in that are in one language. */
export interface Code {
  grammar: Grammar;
  files: SourceFile[];
}

export interface Read {
  tokens: Token[];
  /** It was too large or too tangled to read to its end. */
  isCut: boolean;
}

/** With fewer tokens in use, the program may lack its `main`, so functions that nothing calls are read too. */
const fewTokens = 100;

/** The files in the `language` that it was graded in, or else in the one that it has most of. */
export function codeIn(sources: readonly SourceFile[], language?: string | null): Code | undefined {
  const sizeOf = ({ files }: Code): number => files.reduce((sum, { text }) => sum + text.length, 0);
  const all = byLanguage(sources).sort((one, other) => sizeOf(other) - sizeOf(one));
  return all.find(({ grammar }) => grammar.languages.includes(language ?? "")) ?? all[0];
}

export async function readCode(code: Code): Promise<Read> {
  const inUse = await readPruned(code, "functions");
  return inUse.tokens.length < fewTokens && !inUse.isCut ? readPruned(code, "variables") : inUse;
}

/** What starter code leaves unused, a student may use, so it is read in every way. */
export async function starterFingerprints(sources: readonly SourceFile[]): Promise<Set<number>> {
  const found = new Set<number>();
  for (const code of byLanguage(sources)) {
    for (const pruning of prunings) {
      const { tokens } = await readPruned(code, pruning);
      for (const fingerprint of tokens.flatMap(({ fingerprints }) => fingerprints)) found.add(fingerprint);
    }
  }
  return found;
}

function byLanguage(sources: readonly SourceFile[]): Code[] {
  return grammars
    .map((grammar) => ({ grammar, files: sources.filter(({ path }) => grammarOf(path) === grammar) }))
    .filter(({ files }) => files.length > 0);
}

async function readPruned({ grammar, files }: Code, pruning: Pruning): Promise<Read> {
  const allowance = new Allowance();
  const trees = [];
  // The smallest go first, so that one huge file does not keep the others from being read.
  for (const [at, { text }] of [...files.entries()].sort(([, a], [, b]) => a.text.length - b.text.length)) {
    trees[at] = await parse(text, grammar, allowance);
  }
  const modules = files.map(({ path }) => posix.parse(path).name);
  const homes = new Set(["this", ...(grammar.hasModules ? modules : []), ...trees.flatMap(classNamesIn)]);
  prune(trees, grammar, pruning);
  return { tokens: trees.flatMap((tree, at) => tokensOf(tree, at, homes)), isCut: allowance.isSpent };
}
