import { posix } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { stemOf } from "./file-kinds.js";
import { sharedPrefix } from "./shared-prefix.js";

/** What a file gives to others and takes from them. It is read from words alone, so it serves any language. */
interface Part extends SourceFile {
  /** In lower case, as are the `files` that it includes or imports. */
  name: string;
  files: Set<string>;
  types: Set<string>;
  functions: Set<string>;
  /** Names that it gives a value, which may be a function. */
  values: Set<string>;
  calls: Set<string>;
  words: Set<string>;
}

const comment = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)|#[ !].*`;
const literal = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const keywords = new Set("if for while switch catch synchronized try function return".split(" "));

/**
 * The program that the last of `attempts` leaves. Each holds only what was uploaded that time, so one that is only a
 * piece, such as a forgotten file or one that was corrected, joins the earlier files. One that is a whole program
 * replaces them. The last attempt is then given back as it is; else its files come last.
 */
export function afterAttempts(
  attempts: (readonly SourceFile[])[],
  entryName?: string,
): readonly SourceFile[] {
  return attempts.reduce((earlier, later, at) => joined(earlier, later, at < attempts.length - 1, entryName));
}

function joined(
  earlier: readonly SourceFile[],
  later: readonly SourceFile[],
  moreFollow: boolean,
  entryName?: string,
): readonly SourceFile[] {
  const [before, fresh] = [earlier.map(partOf), later.map(partOf)];
  const rest = before.filter((old) => !fresh.some((part) => replaces(part, old)));
  const isMain = ({ functions }: Part): boolean => functions.has("main");
  const hasEntryName = ({ path }: Part): boolean => stemOf(posix.basename(path)) === entryName;
  // A class that the earlier files use may have a main of its own, to try it out.
  const leads = fresh.some((part) => isMain(part) && (hasEntryName(part) || !needs(rest, [part])));

  const isBuildFile = ({ name }: Part): boolean => !name.includes(".");
  // Pieces that know nothing of each other may yet get their main.
  const mayBePiece = moreFollow && ![...before, ...fresh].some(isMain);
  const isPiece =
    needs(fresh, rest) || (!leads && (needs(rest, fresh) || fresh.every(isBuildFile) || mayBePiece));
  const kept = rest.filter((old) => !(leads && isMain(old)) || needs(fresh, [old]));
  if (!isPiece || kept.length === 0) return later;

  const folder = sharedPrefix(
    before.map(({ path }) => path),
    "/",
  );
  const placed = fresh.map(({ path, name, text }) => {
    const [namesake, other] = before.filter((old) => old.name === name);
    return { path: namesake && !other ? namesake.path : path.includes("/") ? path : folder + path, text };
  });
  return [...earlier.filter(({ path }) => kept.some((old) => old.path === path)), ...placed];
}

function replaces(part: Part, old: Part): boolean {
  const isKindred = posix.extname(part.name) === posix.extname(old.name);
  return (
    part.name === old.name ||
    (isKindred && old.types.size > 0 && [...old.types].every((type) => part.types.has(type)))
  );
}

/** Whether `users` refer to a file, a type or a function that they lack and `others` have. */
function needs(users: Part[], others: Part[]): boolean {
  const all = (
    parts: Part[],
    kind: "files" | "types" | "functions" | "values" | "calls" | "words",
  ): Set<string> => new Set(parts.flatMap((part) => [...part[kind]]));
  const own = new Set([...all(users, "types"), ...all(users, "functions"), ...all(users, "values")]);
  const takes = (given: Set<string>, used: Set<string>): boolean =>
    [...given].some((name) => used.has(name) && !own.has(name));
  const files = all(users, "files");
  return (
    others.some(({ name }) => files.has(name) || files.has(stemOf(name))) ||
    takes(all(others, "types"), all(users, "words")) ||
    takes(all(others, "functions"), all(users, "calls"))
  );
}

function partOf({ path, text }: SourceFile): Part {
  const lexeme = new RegExp(`${comment}|(${literal})`, "g");
  const uncommented = text.replace(lexeme, (_, quoted = " ") => quoted);
  const code = text.replace(lexeme, " ");
  const found = (source: string, pattern: RegExp): string[] =>
    [...source.matchAll(pattern)].flatMap((match) =>
      match.slice(1).filter((name) => name && !keywords.has(name)),
    );
  const files = found(
    uncommented,
    /\b(?:include|from|import|require\()[ \t]*(?:["']([^"'\n]{1,200})["']|(\w+)(?![\w.]))/g,
  );
  return {
    path,
    text,
    name: posix.basename(path).toLowerCase(),
    // TypeScript imports a file by the name of its JavaScript.
    files: new Set(files.map((file) => posix.basename(file, ".js").toLowerCase())),
    types: new Set(found(code, /\b(?:class|interface|enum|record)\s+([A-Z]\w*)/g)),
    functions: new Set(found(code, /\bdef (\w+)|\b(\w+)\s*\([^;{}()]{0,300}\)[\w\s,.:]{0,100}\{/g)),
    values: new Set(found(code, /#define\s+(\w+)|\b(\w+) ?=(?!=)/g)),
    calls: new Set(found(code, /(?<![\w.])(\w+)\s*\(/g)),
    words: new Set(code.match(/\w+/g)),
  };
}
