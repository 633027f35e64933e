import { posix } from "node:path";
import type { SourceFile } from "../../files/source-file.js";
import { codeOf, hasMain, units } from "./recipes.js";

/** A heading that names a symbol, and the indented lines under it. Some releases of Apple's linker use no quotes. */
const undefinedSymbol = /^ {2}"?_(\w+)"?, referenced from:\n((?: {4}.*\n?)*)/gm;
const duplicateSymbol = /^(?:ld: )?duplicate symbol '?_(\w+)'? in:\n((?: {4}.*\n?)*)/gm;

/** Whether an object file or a program has macOS's 64-bit format. */
export function isMachO(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString("hex") === "cffaedfe";
}

/**
 * Puts the errors of Apple's linkers as GNU's gives them. They name an object file and no line, so the line is found
 * in the text.
 */
export function asGnuErrors(messages: string, sources: readonly SourceFile[]): string {
  return messages
    .replace(undefinedSymbol, (_, name: string, users: string) => {
      const uses = [...users.matchAll(/^ +_(\w+) in (.*)$/gm)].map(([, user = "", object = ""]) =>
        placeOf(name, likeliest(sourcesOf([object], sources), name), user),
      );
      return (uses.length > 0 ? uses : [""]).map((at) => `${at}undefined reference to \`${name}'\n`).join("");
    })
    .replace(duplicateSymbol, (_, name: string, objects: string) => {
      const later = likeliest(sourcesOf(objects.split("\n"), sources), name);
      return `${placeOf(name, later, name)}multiple definition of \`${name}'\n`;
    });
}

/** A Makefile makes `board.o` of `board.c`, and Clang by itself `board-1a2b3c.o`. */
function sourcesOf(objects: readonly string[], sources: readonly SourceFile[]): SourceFile[] {
  const stems = objects.map((path) => posix.basename(path.trim()).replace(/(-[0-9a-f]{6})?\.o$/, ""));
  return units(sources).filter(({ path }) => stems.includes(posix.parse(path).name));
}

/** Of two definitions GNU's linker blames the later, and the file with `main` is linked first. */
function likeliest(files: readonly SourceFile[], name: string): SourceFile | undefined {
  const naming = files.filter((file) => new RegExp(`\\b${name}\\b`).test(codeOf(file)));
  const suspects = naming.length > 0 ? naming : files;
  return suspects.findLast((file) => !hasMain(file)) ?? suspects.at(-1);
}

/** The first line with `name`, from where the function `within` is defined. */
function placeOf(name: string, file: SourceFile | undefined, within: string): string {
  if (file === undefined) return "";
  const code = codeOf(file);
  const start = Math.max(0, code.search(new RegExp(`\\b${within}\\s*\\([^;{}()]*\\)\\s*\\{`)));
  const offset = start + Math.max(0, code.slice(start).search(new RegExp(`\\b${name}\\b`)));
  return `${file.path}:${code.slice(0, offset).split("\n").length}: `;
}
