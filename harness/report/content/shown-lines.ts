import type { Evidence } from "../../grade/results.js";
import { printable } from "../printable.js";
import { count } from "../../count.js";

/** A flood is cut at these sizes, and the cut says how much is left out. */
const longestLine = 1000;
const longestParagraph = 10_000;
const mostLines = 120;

export interface TranscriptLine {
  printed: string;
  typed?: string;
}

/** Verbatim output, made printable. */
export function shownLines(text: string): string[] {
  return withoutMiddle(linesOf(text), (gap) => gap).map(shownLine);
}

/** A message or a comment, made printable: a line for each paragraph. */
export function shownProse(text: string): string[] {
  return withoutMiddle(linesOf(text), (gap) => gap).map((line) =>
    printable(shortened(expandTabs(line), longestParagraph)),
  );
}

/** What was typed stands on the line of its prompt, as it did in the terminal. */
export function transcriptLines(parts: Extract<Evidence, { kind: "transcript" }>["parts"]): TranscriptLine[] {
  const lines: TranscriptLine[] = [];
  let prompt = "";
  for (const { from, text } of parts) {
    if (from === "typed") {
      for (const typed of text.replace(/\n$/, "").split("\n")) {
        lines.push({ printed: prompt, typed: shownLine(typed) });
        prompt = "";
      }
    } else {
      const printed = (prompt + text).split(/\r?\n/);
      prompt = printed.pop() ?? "";
      for (const line of printed) lines.push({ printed: line });
    }
  }
  if (prompt) lines.push({ printed: prompt });
  const kept = withoutMiddle(lines, (gap) => ({ printed: gap }));
  return kept.map((line) => ({ ...line, printed: shownLine(line.printed) }));
}

/** Keeps the start and the end of a flood. */
export function withoutMiddle<Line>(lines: Line[], asLine: (gap: string) => Line): Line[] {
  if (lines.length <= mostLines + 1) return lines;
  const gap = asLine(`… ${count(lines.length - mostLines, "line")} left out …`);
  return [...lines.slice(0, mostLines / 2), gap, ...lines.slice(-mostLines / 2)];
}

export function shortened(line: string, most = longestLine): string {
  if (line.length <= most) return line;
  return `${line.slice(0, most)}… and ${count(line.length - most, "more character")}`;
}

export function linesOf(text: string): string[] {
  return text.replace(/\n$/, "").split("\n");
}

function shownLine(line: string): string {
  return printable(shortened(expandTabs(line)));
}

/** As a terminal would, so that tab-separated columns still line up. */
function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((done, part) => done + " ".repeat(8 - (done.length % 8)) + part);
}
