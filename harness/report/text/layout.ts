import stringWidth from "string-width";
import { shownLines } from "../content/shown-lines.js";

const narrowest = 20;

/** The columns that `text` takes in a terminal. Colour codes take none. */
export function widthOf(text: string): number {
  return /^[ -~✓✗]*$/.test(text) ? text.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Anyone's prose, made printable and broken at spaces. A word is never cut. */
export function wrap(prose: string, width: number): string[] {
  return shownLines(prose).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of paragraph.match(/ *[^ ]+/g) ?? []) {
      const fits = line === "" || widthOf(line) + widthOf(word) <= Math.max(width, narrowest);
      if (!fits) lines.push(line);
      line = fits ? line + word : word.trimStart();
    }
    return [...lines, line];
  });
}

/** `prose` after `label`, with its later lines under its first. */
export function hanging(label: string, prose: string, width: number): string[] {
  const margin = widthOf(label);
  const [first = "", ...rest] = wrap(prose, width - margin);
  return [(label + first).trimEnd(), ...indent(rest, margin)];
}

export function indent(lines: readonly string[], columns: number): string[] {
  return lines.map((line) => (line === "" ? "" : " ".repeat(columns) + line));
}

/** Joins blocks of lines with a blank line, leaving out the empty ones. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, at) => (at === 0 ? block : ["", ...block]));
}

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
