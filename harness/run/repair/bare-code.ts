import type { SourceFile } from "../../files/source-file.js";

/** Each alternative ends at the end of its line or of the file if it must, so matching takes linear time. */
const commentsAndLiterals = {
  python:
    /#.*|"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|'''(?:\\[^]|[^\\])*?(?:'''|\\?$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/g,
  // The backticks of a Markdown fence open no template.
  script:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<!`)`(?!``)(?:\\[^]|[^`\\])*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g,
  javaOrC:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,6}'/g,
};

/** Matches each comment and each literal, in the language that the file's name shows. It captures nothing. */
export function commentOrLiteral({ path }: SourceFile): RegExp {
  if (/\.pyw?$/i.test(path)) return commentsAndLiterals.python;
  return /\.[cm]?[jt]s$/i.test(path) ? commentsAndLiterals.script : commentsAndLiterals.javaOrC;
}

/** A file's text with its comments blanked and its literals filled with zeros. Nothing moves. */
export function bareCode(file: SourceFile): string {
  return file.text.replace(commentOrLiteral(file), (found) =>
    found.replace(/[^\n]/g, /^[/#]/.test(found) ? " " : "0"),
  );
}

/** Where the line that holds `offset` starts and ends. */
export function lineAround(text: string, offset: number): [number, number] {
  const end = text.indexOf("\n", offset);
  return [offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1, end < 0 ? text.length : end];
}

/** How many more of the first of a pair of brackets there are than of the second. */
export function leftOpen(code: string, [opening = "", closing = ""]: string): number {
  return code.split(opening).length - code.split(closing).length;
}
