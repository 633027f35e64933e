import { posix } from "node:path";
import type { SourceFile } from "../../files/source-file.js";

export function isMakefile(path: string): boolean {
  return /^(gnu)?makefile$/i.test(posix.basename(path));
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
export function findMains(sources: readonly SourceFile[], entryName: string): string[] {
  const mains = units(sources).filter(hasMain);
  const distinct = mains.filter((main, at) => mains.findIndex(({ text }) => text === main.text) === at);
  const stem = ({ path }: SourceFile): string => posix.parse(path).name.toLowerCase();
  const claims = [
    mains
      .filter((main) => stem(main) === entryName)
      .filter((main, at, all) => at === 0 || main.text !== all[0]?.text),
    distinct.filter((main) => stem(main) === "main"),
    distinct.filter((main) => !/test|scratch|old|backup|copy|te?mp/i.test(main.path)),
    distinct,
  ];
  return (claims.find((claim) => claim.length > 0) ?? []).map(({ path }) => path);
}

/** The files with no `main` that another file does not `#include`. */
export function findParts(sources: readonly SourceFile[]): string[] {
  const included = sources.flatMap(({ text }) =>
    [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(([, path = ""]) =>
      posix.basename(path),
    ),
  );
  return units(sources)
    .filter((source) => !hasMain(source) && !included.includes(posix.basename(source.path)))
    .map(({ path }) => path);
}

/** What the code calls that only a sandbox makes safe. `system` and `fork` do nothing under the shim. */
export function findReaches(sources: readonly SourceFile[]): string[] {
  const calls = {
    files:
      /\b(fopen|freopen|open|openat|creat|unlink|rename|rmdir|mkdir|opendir|chmod)\s*\(|\bremove\s*\(\s*"/,
    processes: /\b(popen|exec[lv]p?e?|posix_spawnp?|vfork|clone|kill|syscall|dlopen|asm|__asm__)\s*\(/,
    "the network": /\b(socket|getaddrinfo)\s*\(/,
  };
  const code = sources.map(({ text }) => withoutComments(text));
  return Object.entries(calls)
    .filter(([, call]) => code.some((text) => call.test(text)))
    .map(([what]) => what);
}

function units(sources: readonly SourceFile[]): SourceFile[] {
  return sources.filter(({ path }) => /\.c$/i.test(path));
}

function hasMain({ text }: SourceFile): boolean {
  return /\bmain\s*\([^(){};]*\)\s*[^;\s]/.test(withoutComments(text));
}

function withoutComments(text: string): string {
  const commentOrString = /\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*|"(?:[^"\\\n]|\\.)*"?/g;
  return text.replace(commentOrString, (match) => (match.startsWith('"') ? '""' : " "));
}
