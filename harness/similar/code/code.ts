import type { SourceFile } from "../../files/source-file.js";
import { type Grammar, grammarOf, grammars } from "./grammars.js";

/** The files of a hand-in that are in one language. */
export interface Code {
  grammar: Grammar;
  files: SourceFile[];
}

/** The files in the `language` that it was graded in, or else in the one that it has most of. */
export function codeIn(sources: readonly SourceFile[], language?: string | null): Code | undefined {
  const sizeOf = ({ files }: Code): number => files.reduce((sum, { text }) => sum + text.length, 0);
  const all = byLanguage(sources).sort((one, other) => sizeOf(other) - sizeOf(one));
  return all.find(({ grammar }) => grammar.languages.includes(language ?? "")) ?? all[0];
}

export function byLanguage(sources: readonly SourceFile[]): Code[] {
  return grammars
    .map((grammar) => ({ grammar, files: sources.filter(({ path }) => grammarOf(path) === grammar) }))
    .filter(({ files }) => files.length > 0);
}
