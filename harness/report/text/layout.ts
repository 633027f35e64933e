import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { shownProse } from "../content/shown-lines.js";

const narrowest = 30;

/** The columns that `text` takes in a terminal. Colour codes take none. */
export function widthOf(text: string): number {
  const bare = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  // string-width is slow, and nearly every text has only characters of one column.
  return /^[ -\u02ff✓✗✎–…]*$/.test(bare) ? bare.length : stringWidth(bare);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Anyone's prose, made printable and broken at spaces. A word is never cut. */
export function wrap(prose: string, width: number): string[] {
  // wrap-ansi more than doubles the CPU time of a regrade, and drops the indent of a paragraph.
  return shownProse(prose).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of paragraph.match(/ *[^ ]+/g) ?? []) {
      const fits = line === "" || widthOf(line) + widthOf(word) <= width;
      if (!fits) lines.push(line);
      line = fits ? line + word : word.trimStart();
    }
    return [...lines, line];
  });
}

/** `prose` after `label`, with its later lines under its first. Where little room is left, all go under. */
export function hanging(label: string, prose: string, width: number): string[] {
  const margin = widthOf(label);
  if (width - margin < narrowest && prose !== "" && widthOf(prose) > width - margin) {
    return [label.trimEnd(), ...indent(wrap(prose, width - 4), 4)];
  }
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
