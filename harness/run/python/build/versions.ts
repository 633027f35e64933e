import { bareCode } from "../../repair/bare-code.js";
import type { Interpreter } from "../find-python.js";
import type { Outline } from "./outline.js";

const python2 = /^\s*(?:(?:if|else|for)\b.*:\s*)?print\s+[\w[]|^\s*except [\w.]+, *\w+:|<>|^\s*raise \w+, /;

/** Each is looked for on the line of an error. */
const newerSyntax = [
  { minor: 10, what: "a match statement", pattern: /^\s*match(?![\w.]| *[=,]).+:\s*(#.*)?$/ },
  { minor: 11, what: "except*", pattern: /^\s*except\s*\*/ },
  { minor: 12, what: "a type statement", pattern: /^\s*type \w+(\[.*\])? *=/ },
  { minor: 12, what: "type parameters", pattern: /^\s*(def|class) \w+\[/ },
  {
    minor: 12,
    what: "an f-string with its own kind of quote, or a backslash, inside braces",
    pattern: /\bf(["'])(?:(?!\1)[^{]|\{[^{}]*\})*\{(?:(?!\1)[^{}\\])*(?:\1(?:(?!\1).)*\1|\\)[^{}]*\}/i,
  },
  { minor: 14, what: "a template string", pattern: /[\s(=]t["']/ },
];
const longestLine = 500;

/** Why a file has its error, if it is written for another version of Python. A newer one is no fault of the student's. */
export function versionProblem(
  { path, text, error }: Outline,
  python: Interpreter,
): { reason: string; isInDoubt: boolean } | undefined {
  if (error?.line === undefined) return undefined;
  const at = error.line - 1;
  const lineOf = (code: string): string => (code.split("\n")[at] ?? "").slice(0, longestLine);
  const place = `line ${error.line} of ${path}`;
  const ours = `It is graded with ${python.version}.`;
  const newer = newerSyntax.find(({ minor, pattern }) => minor > python.minor && pattern.test(lineOf(text)));
  if (newer !== undefined)
    return {
      reason: `It needs Python 3.${newer.minor} or later, for ${newer.what} on ${place}. ${ours}`,
      isInDoubt: true,
    };
  if (!python2.test(lineOf(bareCode({ path, text })))) return undefined;
  return { reason: `It is written for Python 2, as ${place} shows. ${ours}`, isInDoubt: false };
}
