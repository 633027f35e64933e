import type { SourceFile } from "../../files/source-file.js";
import { bareCode, leftOpen, lineAround } from "./bare-code.js";
import { type Mend, mendAt } from "./slip.js";

/** For a compiler that met the end of the file inside a block, or at `offset` the start of the next function. */
export function missingLastBrace(file: SourceFile, offset = file.text.length): Mend[] {
  const code = bareCode(file);
  const missing = leftOpen(code, "{}");
  const what = ["A closing brace } is", "Two closing braces } are"][missing - 1];
  const above = code.slice(0, offset).trimEnd();
  if (what === undefined || lacksEarlierBrace(above)) return [];
  const text = file.text.slice(0, above.length) + " }".repeat(missing) + file.text.slice(above.length);
  const remedy = missing === 1 ? "one was added" : "they were added";
  return [mendAt(file, above.length, (place) => `${what} missing after ${place}.`, remedy, text)];
}

/**
 * For a first error at `offset` that is outside the code: a last brace too many, or words before or after it.
 * `opening` matches the start of a line with which code can begin.
 */
export function surplus(file: SourceFile, offset: number, opening: RegExp): Mend[] {
  const code = bareCode(file);
  const start = code.search(opening);
  const end = endOfLastBlock(code);
  const tail = code.slice(end);
  if (offset >= end && tail.includes("}") && /^[\s;}]*$/.test(tail)) {
    const at = code.lastIndexOf("}");
    const text = file.text.slice(0, at) + file.text.slice(at + 1);
    return [
      mendAt(
        file,
        at,
        (place) => `There is one closing brace } too many, on ${place}.`,
        "it was taken out",
        text,
      ),
    ];
  }

  // Words ahead of the code can put the first error on its first line.
  const head = code.slice(0, Math.max(0, start));
  const isBefore = isWords(head) && offset <= lineAround(code, start)[1];
  const isAfter = end > 0 && isWords(tail);
  if (!isBefore && !(isAfter && offset >= end)) return [];
  const [from, to] = [isBefore ? start : 0, isAfter ? end : code.length];
  const blank = (text: string): string => text.replace(/.+/g, "");
  const text = blank(file.text.slice(0, from)) + file.text.slice(from, to) + blank(file.text.slice(to));
  const at = isBefore ? head.search(/\S/) : end + tail.search(/\S/);
  return [
    mendAt(file, at, (place) => `There is text that is not code on ${place}.`, "it was taken out", text),
  ];
}

function isWords(code: string): boolean {
  return code.trim() !== "" && !/[{}]|;[ \t]*$/m.test(code);
}

/** Just past the last brace that closes an outermost block. */
function endOfLastBlock(code: string): number {
  let [depth, end] = [0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0 && brace === "}") end = index + 1;
  }
  return end;
}

/**
 * Whether the layout shows a block that should have ended earlier. A brace at the end might then compile, and make a
 * program that the student never wrote.
 */
function lacksEarlierBrace(code: string): boolean {
  const open: { indent: number; isOverrun: boolean; holdsMisplaced: boolean }[] = [];
  const lines = code.split("\n").filter((text) => /^\s*[^\s#]/.test(text));
  const lastStatement = lines.findLastIndex((line) => /[^\s;}]/.test(line));
  for (const [at, line] of lines.entries()) {
    const indent = line.replaceAll("\t", "    ").search(/\S/);
    const inner = open.at(-1);
    if (inner && indent <= inner.indent && !/^\s*(\}|case\b|default\b)/.test(line)) inner.isOverrun = true;
    for (const [brace] of line.matchAll(/[{}]/g)) {
      if (brace === "{") open.push({ indent, isOverrun: false, holdsMisplaced: false });
      const closed = brace === "}" ? open.pop() : undefined;
      const outer = open.at(-1);
      if (closed === undefined || outer === undefined) continue;
      // A block that ends in line, with code after it, was only untidy inside.
      if (indent < closed.indent) outer.holdsMisplaced ||= closed.isOverrun || closed.holdsMisplaced;
      else if (at > lastStatement) outer.holdsMisplaced ||= closed.holdsMisplaced;
    }
  }
  return open.some(({ holdsMisplaced }) => holdsMisplaced);
}
