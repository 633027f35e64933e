/** Each alternative ends at the end of its line or of the file if it must, so matching takes linear time. */
const commentOrString =
  /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|\\?$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/g;

/** Python with its comments blanked and its strings filled with zeros. Nothing moves. */
export function barePython(text: string): string {
  return text.replace(commentOrString, (found) => found.replace(/[^\n]/g, found.startsWith("#") ? " " : "0"));
}
