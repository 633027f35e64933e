import { stripVTControlCharacters } from "node:util";

/** Longer lines are cut, which keeps every pattern cheap on any output. */
const longestLine = 400;

// eslint-disable-next-line no-control-regex -- terminal codes are what it reads
const cursorMove = /\x1b\[(\d{0,4})(?:;\d{0,4})?[Hf]/g;

/** The lines that a terminal would show, with no colours or tabs. */
export function screenLines(stdout: string): string[] {
  const text = stdout.includes("\x1b") ? stripVTControlCharacters(breakAtCursorMoves(stdout)) : stdout;
  return text.split(/\r*\n|\r/).map((line) => expandTabs(line.slice(0, longestLine)));
}

/** The last line that says anything, with its numbers masked: the same each time that one question is asked. */
export function promptOf(stdout: string): string {
  const [last = "", above = ""] = screenLines(stdout.slice(-1000))
    .map((line) => line.trim())
    .filter(Boolean)
    .reverse();
  // A bare ">" asks whatever the line above it does.
  const isBare = /^[^\p{L}\d]{1,4}$/u.test(last) && /\p{L}{3}/u.test(above);
  return (isBare ? `${above} ${last}` : last).replace(/\d+/g, "#");
}

function breakAtCursorMoves(text: string): string {
  let lastRow = "";
  return text.replace(cursorMove, (_, row: string) => {
    const isSameRow = row !== "" && row === lastRow;
    lastRow = row;
    return isSameRow ? " " : "\n";
  });
}

function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((shown, part) => shown + " ".repeat(8 - (shown.length % 8)) + part);
}
