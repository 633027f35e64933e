import { readFileSync } from "node:fs";
import type { SourceLine } from "../../program.js";
import type { Files } from "../../testing/workbench.js";

/** One of the Java programs in this folder. */
export function program(name: string): Files {
  return { [`src/${name}.java`]: readFileSync(new URL(`${name}.java`, import.meta.url), "utf8") };
}

/** The line of a program that ends in the comment `mark`. */
export function lineMarked(files: Files, mark: string): SourceLine {
  const [[file, text]] = Object.entries(files) as [[string, string]];
  return { file, line: text.split("\n").findIndex((line) => line.endsWith(`// ${mark}`)) + 1 };
}
