import type { SourceFile } from "../../../files/source-file.js";
import type { Diagnostic } from "../../language.js";
import { bareCode, leftOpen, lineAround } from "../../repair/bare-code.js";
import { type Mend, mendAt } from "../../repair/slip.js";

const header = /^\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b/;
const brackets = [
  { pair: "()", name: "parenthesis" },
  { pair: "[]", name: "square bracket" },
  { pair: "{}", name: "brace" },
];

/** It goes by the text at the error, since Python 3.9 calls nearly everything "invalid syntax". */
export function mendsFor({ code: kind }: Diagnostic, file: SourceFile, offset: number): Mend[] {
  if (kind !== "syntax") return [];
  const code = bareCode(file);
  const uneven = brackets.filter(({ pair }) => leftOpen(code, pair) !== 0);
  if (uneven.length === 0) return missingColon(file, code, offset);
  return uneven.flatMap(({ pair, name }) => {
    const at = firstUnmatched(code, pair);
    return code[at] === pair[0] ? unclosed(file, code, at, pair, name) : surplus(file, code, at, name);
  });
}

function missingColon(file: SourceFile, code: string, offset: number): Mend[] {
  const [start, end] = statementAround(code, offset);
  const statement = code.slice(start, end).trimEnd();
  if (!header.test(statement) || statement.endsWith(":")) return [];
  const after = start + statement.length;
  const [at, problem, remedy] = statement.endsWith(";")
    ? [after - 1, "There is a semicolon in place of a colon", "it was replaced"]
    : [after, "A colon is missing", "one was added"];
  const text = `${file.text.slice(0, at)}:${file.text.slice(after)}`;
  return [mendAt(file, at, (place) => `${problem} on ${place}.`, remedy, text)];
}

/** It is closed where its statement ends: ahead of a header's colon, or on the last line that is indented under it. */
function unclosed(file: SourceFile, code: string, opening: number, pair: string, name: string): Mend[] {
  const [start, firstEnd] = lineAround(code, opening);
  const indent = code.slice(start).search(/\S/);
  const isHeader = header.test(code.slice(start, firstEnd));
  let end = firstEnd;
  for (const line of code.slice(firstEnd + 1).split("\n")) {
    const isOver = isHeader ? code.slice(start, end).trimEnd().endsWith(":") : line.search(/\S/) <= indent;
    if (isOver && line.trim() !== "") break;
    end += line.length + 1;
  }
  const statement = code.slice(0, end).trimEnd();
  const at = statement.length - Number(isHeader && statement.endsWith(":"));
  // The bracket may belong inside those that end the statement, as in `int(argv[1)`.
  const closers = /[)\]}]{0,3}$/.exec(code.slice(Math.max(0, at - 3), at))?.[0].length ?? 0;
  return Array.from({ length: closers + 1 }, (_, back) => at - back).map((place) => {
    const text = file.text.slice(0, place) + pair.charAt(1) + file.text.slice(place);
    return mendAt(file, place, (where) => `A closing ${name} is missing on ${where}.`, "one was added", text);
  });
}

/** Only at the end of a statement, where no opening one is likelier to be missing. */
function surplus(file: SourceFile, code: string, at: number, name: string): Mend[] {
  if (!/^\s*:?\s*$/.test(code.slice(at + 1, lineAround(code, at)[1]))) return [];
  const text = file.text.slice(0, at) + file.text.slice(at + 1);
  const problem = (place: string): string => `There is one closing ${name} too many on ${place}.`;
  return [mendAt(file, at, problem, "it was taken out", text)];
}

function firstUnmatched(code: string, [opening, closing]: string): number {
  const open: number[] = [];
  for (let at = 0; at < code.length; at++) {
    if (code[at] === opening) open.push(at);
    else if (code[at] === closing && open.pop() === undefined) return at;
  }
  return open[0] ?? 0;
}

/** A statement goes on over the lines of its brackets. */
function statementAround(code: string, offset: number): [number, number] {
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}]|\\?\n/g)) {
    if (!mark.endsWith("\n")) depth += "([{".includes(mark) ? 1 : -1;
    if (mark !== "\n" || depth > 0) continue;
    if (index >= offset) return [start, index];
    start = index + 1;
  }
  return [start, code.length];
}
