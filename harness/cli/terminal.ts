import { printable } from "../report/printable.js";
import { plainText, type TextStyle } from "../report/text/text-style.js";

/** How to write to standard output. A pipe gets plain text, and `NO_COLOR` no colour. */
export function terminalStyle(): TextStyle {
  const { isTTY, columns } = process.stdout;
  if (!isTTY) return plainText;
  return {
    colour: !process.env.NO_COLOR && process.env.TERM !== "dumb",
    width: Math.min(columns || plainText.width, 120),
  };
}

export function warn(message: string): void {
  console.error(`bigfish: ${printable(message)}`);
}
