import type { Layout } from "../../../../reference/ocean/layout.js";
import { printRun } from "../../../../reference/ocean/print.js";

/** Blank lines and line ends are free, and water may be `_` or `__`, as in the handout's own example. */
export function isHandoutForm(output: string, beginning: Layout, end: Layout): boolean {
  return normalised(output) === normalised(printRun(beginning, end));
}

function normalised(output: string): string {
  const lines = output.split("\n").map((line) => line.trimEnd().replaceAll("__", "_"));
  return lines.filter(Boolean).join("\n");
}
