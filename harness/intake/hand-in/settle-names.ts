import { posix } from "node:path";
import { isEarlierWork } from "../../files/side-folders.js";
import { stemOf } from "../file-kinds.js";
import { groupBy } from "../group-by.js";
import type { FoundSource } from "./collect.js";
import { References } from "./references.js";

const buildFolder = /(^|\/)(bin|out|build|target|dist)\//;

/** Gives each source its real name, and leaves out copies. What is done is added to `notes`. */
export function settleNames(found: FoundSource[], notes: string[], asAtFirst = false): FoundSource[] {
  const references = new References(found);
  const rivals = groupBy(found, (source) => wantedPath(source, references));
  const named = [...rivals].flatMap(([path, sources]) => awardPath(path, sources, notes));
  return named.filter((source) => {
    const mayOutrank = ({ path }: FoundSource): boolean =>
      asAtFirst || !isEarlierWork(path) || isEarlierWork(source.path);
    const original = named.find((other) => isOriginalOf(source, other) && mayOutrank(other));
    if (original) notes.push(`Left out ${source.path}, as a copy of ${original.path}.`);
    return original === undefined;
  });
}

/** A name that a source refers to is the real one, however it looks. */
function wantedPath({ path, restored }: FoundSource, references: References): string {
  if (references.has(restored.spelling)) return path;
  return posix.join(posix.dirname(path), references.spellingOf(restored.name));
}

/** The exact name wins, and then the latest copy. */
function awardPath(path: string, rivals: FoundSource[], notes: string[]): FoundSource[] {
  const rank = (source: FoundSource): number =>
    source.path === path ? Number.MAX_SAFE_INTEGER - source.depth : source.restored.copyNumber;
  const winner = rivals.reduce((best, source) => (rank(source) > rank(best) ? source : best));
  const losers = rivals.filter((source) => source !== winner);
  const lines = linesOf(losers.length > 0 ? winner.text : "");
  const distinct = losers.filter(
    ({ restored, text }) => restored.doubtful && !areAlike(linesOf(text), lines),
  );
  for (const loser of losers.filter((source) => !distinct.includes(source))) {
    const why = winner.path === path ? "has the exact name" : "is taken to be the latest";
    notes.push(`Left out ${loser.path}, since ${winner.path} ${why}.`);
  }
  // `part-1.c` and `part-2.c` are two files, unless they read like two versions of one.
  if (distinct.length > 0) return [winner, ...distinct];
  if (winner.path !== path) notes.push(`Read ${winner.path} as ${posix.basename(path)}.`);
  return [{ ...winner, path }];
}

/** Whether most of the shorter text's lines are also in the longer. */
function areAlike(a: Set<string>, b: Set<string>): boolean {
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  return [...few].filter((line) => many.has(line)).length * 2 >= few.size;
}

function linesOf(text: string): Set<string> {
  return new Set(text.split("\n").flatMap((line) => (/\w/.test(line) ? [line.trim()] : [])));
}

/** A file beside an archive outranks its namesake inside, and a source outranks what a build made of it. */
function isOriginalOf(copy: FoundSource, original: FoundSource): boolean {
  const [name, originalName] = [copy.restored.name, original.restored.name];
  if (buildFolder.test(original.path)) return false;
  if (original.depth < copy.depth && name === originalName) return true;
  const madeFrom = name === originalName || (name.endsWith(".js") && stemOf(name) === stemOf(originalName));
  return madeFrom && buildFolder.test(copy.path);
}
