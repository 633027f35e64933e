import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Language } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { SourceFile } from "../../files/source-file.js";

const byEnding: [RegExp, Language][] = [
  [/\.java$/i, javaLanguage],
  [/\.(c|h|cpp)$/i, cppLanguage],
  [/\.[cm]?[jt]s$/i, typescriptLanguage],
  [/\.pyw?$/i, pythonLanguage],
];

export interface Token {
  text: string;
  classes: string;
}

export function languageOf(path: string): Language | undefined {
  return byEnding.find(([ending]) => ending.test(path))?.[1];
}

/** The tokens of each line. */
export function highlighted({ path, text }: SourceFile): Token[][] {
  const language = languageOf(path);
  if (language === undefined) return text.split("\n").map((line) => [{ text: line, classes: "" }]);
  const lines: Token[][] = [[]];
  const add = (part: string, classes: string): unknown => lines.at(-1)?.push({ text: part, classes });
  highlightCode(text, language.parser.parse(text), classHighlighter, add, () => lines.push([]));
  return lines;
}
