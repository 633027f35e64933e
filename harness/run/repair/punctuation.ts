import type { SourceFile } from "../../files/source-file.js";
import { bareCode, leftOpen, lineAround } from "./bare-code.js";
import { type Mend, mendAt } from "./slip.js";

const names = new Map(
  Object.entries({
    ";": "A semicolon",
    ")": "A closing parenthesis",
    "(": "An opening parenthesis",
    "]": "A closing square bracket",
    '"': "A closing quote",
    "'": "A closing quote",
  }),
);
/** Where a string may have been meant to end. */
const afterString = / ?\+ *[\w("]|[,);}]| :|\.\w+\(/g;
const closedLiteral = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|\/\*.*?(?:\*\/|$)/g;
const [mostQuotePlaces, longestLine] = [3, 500];

/** For a compiler that expected one of `marks` at `offset`, or just ahead of it. */
export function missingMark(file: SourceFile, offset: number, marks: readonly string[]): Mend[] {
  const code = bareCode(file);
  const at = code.slice(0, offset).trimEnd().length;
  const [start, end] = lineAround(code, at);
  // An open string upsets the rest of its line, so no other error there is to be believed.
  if (withoutLiterals(file.text.slice(start, end).slice(0, longestLine)).includes('"')) return [];
  const line = code.slice(start, end);
  const rest = code.slice(at).trimStart();
  const without = (problem: string, remedy: string, instead = ""): Mend[] => {
    const odd = code.length - rest.length;
    const text = file.text.slice(0, odd) + instead + file.text.slice(odd + 1);
    return [mendAt(file, odd, (place) => `${problem} on ${place}.`, remedy, text)];
  };

  if (code[at - 1] === ")" && rest.startsWith(")") && leftOpen(code, "()") < 0)
    return without("There is one closing parenthesis too many", "it was taken out");
  if (marks.includes(";") && /^:[ \t]*\n/.test(rest))
    return without("There is a colon in place of a semicolon", "it was replaced", ";");

  const fits: Record<string, boolean> = {
    // Ahead of a block, or of a bare value on the same line, it may compile and mean something else.
    ";":
      !rest.startsWith("{") &&
      (code.slice(at, end).trim() === "" || /\bfor\s*\(/.test(line) || startsStatement(rest)),
    ")": leftOpen(code, "()") > 0,
    "(": leftOpen(code, "()") < 0,
    "]": leftOpen(code, "[]") > 0,
  };
  return marks.filter((mark) => fits[mark]).map((mark) => adding(file, at, mark));
}

/** For a literal that opens at `offset`, and is still open at the end of its line. */
export function missingQuote(file: SourceFile, offset: number): Mend[] {
  const [start, end] = lineAround(file.text, offset);
  const line = file.text.slice(start, end).slice(0, longestLine);
  if (file.text[offset] === "'") {
    return [adding(file, offset + (file.text[offset + 1] === "\\" ? 3 : 2), "'")];
  }
  // An earlier string may be the open one, and have taken the next one's first quote for its last.
  return [...line.matchAll(afterString)]
    .map(({ index: at }) => ({ at, code: withoutLiterals(`${line.slice(0, at)}"${line.slice(at)}`) }))
    .filter(({ code }) => !/["\\]|§\s*[\w§]|(?<!return|case)\b\s*§/.test(code))
    .sort((one, other) => Math.abs(leftOpen(one.code, "()")) - Math.abs(leftOpen(other.code, "()")))
    .slice(0, mostQuotePlaces)
    .map(({ at }) => adding(file, start + at, '"'));
}

/** For a compiler that expected a value at `offset`, where a `return` or a call may have been meant to have none. */
export function cutShort(file: SourceFile, offset: number): Mend[] {
  const before = bareCode(file).slice(0, offset).trimEnd().slice(-10);
  if (/\breturn$/.test(before)) return missingMark(file, offset, [";"]);
  return /[\w>]\($/.test(before) ? missingMark(file, offset, [")"]) : [];
}

/** Each whole literal becomes a §. */
function withoutLiterals(line: string): string {
  return line.replace(closedLiteral, (found) => (found.startsWith("/") ? "" : "§"));
}

function startsStatement(rest: string): boolean {
  const [statement = ""] = rest.slice(0, 500).split(";");
  return /^(\}|(else|break|continue|return)\b)|[^=!<>]=(?!=)|\+\+|--|^[\w.]+\s*\(/.test(statement);
}

function adding(file: SourceFile, at: number, mark: string): Mend {
  const text = file.text.slice(0, at) + mark + file.text.slice(at);
  return mendAt(file, at, (place) => `${names.get(mark)} is missing on ${place}.`, "one was added", text);
}
