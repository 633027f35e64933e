/** Each alternative ends at the end of its line or of the file if it must, so matching takes linear time. */
export const commentOrLiteral =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,6}'/g;

/** Code of C's family with its comments blanked and its literals filled with zeros. Nothing moves. */
export function bareCode(text: string): string {
  return text.replace(commentOrLiteral, (found) =>
    found.replace(/[^\n]/g, found.startsWith("/") ? " " : "0"),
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
