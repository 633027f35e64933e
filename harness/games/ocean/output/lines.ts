import { remembered } from "../remembered.js";

export interface Line {
  /** From 1. */
  number: number;
  /** With no colour codes. */
  text: string;
  /** As it was printed. */
  raw: string;
}

// eslint-disable-next-line no-control-regex
const invisible = /\x1b(?:\[[\d;?]{0,40}[a-z]|c)|[\r\f\ufeff]/gi;

export function linesOf(output: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const raw of output.split(output.includes("\r") ? /\r?\n/ : "\n")) {
    number++;
    for (const text of textsOf(raw)) lines.push({ number, text, raw });
  }
  return lines;
}

/** A whole ocean on one line, as `Arrays.deepToString` prints it, becomes a text per row. */
const textsOf = remembered((raw): readonly string[] => {
  const text = raw
    .replace(invisible, "")
    .replaceAll("\u00a0", " ")
    .replace(/[│┃║╎╏┆┇┊┋¦]/g, "|");
  const nested = text.trimEnd().endsWith("]]") ? text.indexOf("[[") : -1;
  if (nested < 0) return [text];
  const rows = text
    .trimEnd()
    .slice(nested + 2, -2)
    .split(/\], ?\[/);
  return [text.slice(0, nested), ...rows.map((row) => `[${row}]`)];
});

/** A blank or ruled line, or column labels: it can stand inside a grid without ending it. */
export const isDecoration = remembered(
  (text) => !/\p{L}{2}/u.test(text.replace(/col(?:umn)?s?|rows?/gi, "")),
);

/** Whether a line that could not be read was probably meant as a row. */
export function looksLikeRow(text: string): boolean {
  const words = text.split(/[\s|,;[\]]+/).filter(Boolean);
  const cells = words.filter((word) => /^(?:[lms]\*?|[_.~-]{1,2}|null)$/i.test(word));
  return (
    (words.length > 1 && cells.length >= words.length / 2) || /\|.*[\p{L}\p{N}].*\|/u.test(text.slice(0, 200))
  );
}
