import type { SourceFile } from "../../files/source-file.js";

/** One small accident in a source file. */
export interface Slip {
  /** What is wrong, and where, in a sentence for the student. */
  problem: string;
  /** What was done about it, to follow "In a copy, ". */
  remedy: string;
  file: string;
  line: number;
  column: number;
}

/** A slip, and its file's text without it. No line moves. */
export interface Mend extends Slip {
  text: string;
}

/** `problem` is given the place in words: "line 7 of Main.java". */
export function mendAt(
  file: SourceFile,
  offset: number,
  problem: (place: string) => string,
  remedy: string,
  text: string,
): Mend {
  const lines = file.text.slice(0, offset).split("\n");
  const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
  return { problem: problem(`line ${line} of ${file.path}`), remedy, file: file.path, line, column, text };
}
