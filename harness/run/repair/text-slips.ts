import type { SourceFile } from "../../files/source-file.js";
import { bareCode, commentOrLiteral } from "./bare-code.js";
import { plainTextOf } from "./rich-text.js";
import { type Mend, mendAt } from "./slip.js";

/** What a word processor, a web page or a keyboard does to code in any language. In the order to look for them. */
export const textSlips: ((file: SourceFile) => Mend | undefined)[] = [
  richText,
  fences,
  curlyQuotes,
  lookAlikes(
    /[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]/g,
    "a no-break space or another invisible character",
    (found) => (/[\u200b-\u200d\u2060\ufeff]/.test(found) ? "" : " "),
  ),
  lookAlikes(/[\u2010-\u2013\u2212]/g, "a long dash in place of a minus sign", () => "-"),
  lookAlikes(/[\u037e\uff01-\uff5e]/g, "a look-alike of a punctuation mark", (found) =>
    found.normalize("NFKC"),
  ),
];

function richText(file: SourceFile): Mend | undefined {
  if (!/^\s*\{\\rtf/.test(file.text)) return undefined;
  const problem = (place: string): string =>
    `The file was saved as rich text (RTF), as ${place} shows, and a program must be plain text.`;
  return mendAt(file, 0, problem, "the formatting was taken out", plainTextOf(file.text));
}

/** Whatever the fences part from the code goes with them. */
function fences(file: SourceFile): Mend | undefined {
  const fence = /^([ \t]*(?:```|~~~).*)$/m;
  const at = bareCode(file).search(fence);
  if (at < 0) return undefined;
  const parts = file.text.split(fence);
  const text = parts
    .map((part) => (/[;{}][ \t]*$|^(import \w+$|def \w+\()/m.test(part) ? part : part.replace(/.+/g, "")))
    .join("");
  return mendAt(
    file,
    at,
    (place) => `There is a Markdown fence on ${place}, which is not code.`,
    "only the code was kept",
    text,
  );
}

/** Only those that open or close a literal. Inside a string or a comment, they do no harm. */
function curlyQuotes(file: SourceFile): Mend | undefined {
  // 'L’ is a curled character, whatever straight quote comes later in its line.
  const sound = /"(?:\\.|[^"\\\n]){0,500}"|'(?!\\?.[‘’]\W)(?:\\.|[^'\\\n]){0,500}'/;
  const curled = /["“”„](?:\\.|[^"“”\\\n]){0,500}["“”]|['‘’](?:\\.|[^'‘’\\\n]){0,500}['‘’]/;
  let first: number | undefined;
  const text = file.text.replace(
    new RegExp(`(?!${sound.source})(${curled.source})|${commentOrLiteral(file).source}`, "g"),
    (found, literal: string | undefined, at: number) => {
      const quote = /^['‘’]/.test(found) ? "'" : '"';
      const straight = literal === undefined ? found : quote + literal.slice(1, -1) + quote;
      if (straight !== found) first ??= at;
      return straight;
    },
  );
  if (first === undefined) return undefined;
  const problem = (place: string): string => `There are curly quotes in place of straight ones on ${place}.`;
  return mendAt(file, first, problem, "all of them were replaced", text);
}

function lookAlikes(
  characters: RegExp,
  name: string,
  plain: (found: string) => string,
): (file: SourceFile) => Mend | undefined {
  return (file) => {
    const at = bareCode(file).search(characters);
    if (at < 0) return undefined;
    const inCode = new RegExp(`${commentOrLiteral(file).source}|(${characters.source})`, "g");
    const text = file.text.replace(inCode, (found, odd?: string) => (odd === undefined ? found : plain(odd)));
    return mendAt(file, at, (place) => `There is ${name} on ${place}.`, "all of them were replaced", text);
  };
}
