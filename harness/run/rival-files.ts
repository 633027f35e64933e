import { posix } from "node:path";
import { isInSideFolder } from "../files/side-folders.js";
import type { SourceFile } from "../files/source-file.js";

const namedInANote = 5;

/** The candidates with the best scores, where an earlier score counts for more than all later ones. */
export function strongest<Item>(
  candidates: readonly Item[],
  scores: (item: Item) => (number | boolean)[],
): Item[] {
  const rank = (item: Item): number =>
    scores(item).reduce<number>((sum, score) => sum * 10 + Number(score), 0);
  const ranks = candidates.map(rank);
  const best = Math.max(...ranks);
  return candidates.filter((_, at) => ranks[at] === best);
}

/** 3 for a file called exactly `name`, 2 in other letter case, 1 for `name-1` or `name (2)`, and else 0. */
export function nameMatch(file: SourceFile, name: string): number {
  const stem = stemOf(file);
  if (stem === name) return 3;
  if (stem.toLowerCase() === name.toLowerCase()) return 2;
  return Number(stem.toLowerCase().startsWith(name.toLowerCase()));
}

export function stemOf(file: SourceFile): string {
  return posix.parse(file.path).name;
}

export function isSetAside(file: SourceFile): boolean {
  return isInSideFolder(file.path);
}

export function equalClaim(rivals: readonly SourceFile[], what: string): string {
  const paths = rivals.map(({ path }) => path).join(" and ");
  return `${paths} are different, and each could be ${what}. Hand in only the one to grade.`;
}

export function leftOutNote(sources: readonly SourceFile[], used: readonly SourceFile[]): string[] {
  const paths = sources.map(({ path }) => path).filter((path) => !used.some((file) => file.path === path));
  if (paths.length === 0) return [];
  const more = paths.length > namedInANote ? ` and ${paths.length - namedInANote} more` : "";
  return [`Left out, as the program does not need them: ${paths.slice(0, namedInANote).join(", ")}${more}.`];
}
