import { posix } from "node:path";
import type { SourceFile } from "../../files/source-file.js";
import { isSetAside, nameMatch, strongest } from "../rival-files.js";

export function isMakefile(path: string): boolean {
  return /^(gnu)?makefile$/i.test(posix.basename(path));
}

/** Editors on Windows offer this name for C. */
export function isCpp({ path }: Pick<SourceFile, "path">): boolean {
  return /\.(cpp|cc|cxx)$/i.test(path);
}

/** Leaves out the copies in folders such as `old/`, where there is a program outside them. */
export function withoutCopies(sources: readonly SourceFile[]): SourceFile[] {
  const current = sources.filter((file) => !isSetAside(file));
  if (!units(current).some(hasMain)) return [...sources];
  const names = new Set(current.map(({ path }) => posix.basename(path)));
  const isCopy = (file: SourceFile): boolean =>
    names.has(posix.basename(file.path)) || isMakefile(file.path) || hasMain(file);
  // What is left of those folders comes last, so that the linker blames it for anything defined twice.
  return [...current, ...sources.filter((file) => isSetAside(file) && !isCopy(file))];
}

/** The one nearest the top of the hand-in. */
export function findMakefile(sources: readonly SourceFile[]): string | undefined {
  const depth = (path: string): number => path.split("/").length;
  return sources
    .map(({ path }) => path)
    .filter(isMakefile)
    .sort((one, other) => depth(one) - depth(other))[0];
}

/** The files that could be the program: more than one only where they have an equal claim. */
export function findMains(sources: readonly SourceFile[], entryName: string): SourceFile[] {
  const best = strongest(units(sources).filter(hasMain), (file) => [
    nameMatch(file, entryName) >= 2,
    nameMatch(file, "main") >= 2,
    !/test|scratch|old|backup|copy|te?mp/i.test(file.path),
    !isCpp(file),
  ]);
  return best.filter((file, at) => best.findIndex(({ text }) => text === file.text) === at);
}

/** The files with no `main` that another file does not `#include`. */
export function findParts(sources: readonly SourceFile[]): SourceFile[] {
  const included = sources.flatMap(({ text }) =>
    [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(([, path = ""]) =>
      posix.basename(path),
    ),
  );
  return units(sources).filter((file) => !hasMain(file) && !included.includes(posix.basename(file.path)));
}

/** What the code calls that only a sandbox makes safe. `system` and `fork` do nothing under the shim. */
export function findReaches(sources: readonly SourceFile[]): string[] {
  const calls = {
    files:
      /\b(fopen|freopen|open|openat|creat|unlink|rename|rmdir|mkdir|opendir|chmod)\s*\(|\bremove\s*\(\s*"/,
    processes: /\b(popen|exec[lv]p?e?|posix_spawnp?|vfork|clone|kill|syscall|dlopen|asm|__asm__)\s*\(/,
    "the network": /\b(socket|getaddrinfo)\s*\(/,
  };
  const code = sources.map(codeOf);
  return Object.entries(calls)
    .filter(([, call]) => code.some((text) => call.test(text)))
    .map(([what]) => what);
}

/** Its text with no comments, and nothing in its strings. Its lines keep their numbers. */
export function codeOf({ text }: SourceFile): string {
  const commentOrString = /\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*|"(?:[^"\\\n]|\\.)*"?/g;
  return text.replace(commentOrString, (match) =>
    match.startsWith('"') ? '""' : match.replace(/[^\n]+/g, " "),
  );
}

export function units(sources: readonly SourceFile[]): SourceFile[] {
  return sources.filter((file) => /\.c$/i.test(file.path) || isCpp(file));
}

export function hasMain(file: SourceFile): boolean {
  return /\bmain\s*\([^(){};]*\)\s*[^;\s]/.test(codeOf(file));
}
