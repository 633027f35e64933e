import type { SourceFile } from "../../files/source-file.js";
import type { Evidence } from "../../grade/results.js";
import { printable } from "../printable.js";
import { linesOf, shortened } from "./shown-lines.js";

export type SourceEvidence = Extract<Evidence, { kind: "source" }>;

export interface QuotedLine {
  number: number;
  text: string;
  /** On the line at fault: the text before the column, or all its indent where no column is known. */
  before?: string;
}

/** The line at fault between its neighbours, or nothing if the sources do not hold it. */
export function quoteSource(
  { file, line, column }: Pick<SourceEvidence, "file" | "line" | "column">,
  sources: readonly SourceFile[],
): QuotedLine[] {
  const source = sources.find(({ path }) => path === file);
  const lines = source ? linesOf(source.text) : [];
  const atFault = lines[line - 1];
  if (atFault === undefined) return [];
  const before = atFault.slice(0, column === undefined ? atFault.search(/\S|$/) : Math.max(0, column - 1));
  return [line - 1, line, line + 1].flatMap((number) => {
    const text = lines[number - 1];
    if (text === undefined) return [];
    return { number, text: shown(text), ...(number === line && { before: shown(before) }) };
  });
}

function shown(code: string): string {
  return printable(shortened(code).replaceAll("\t", "    "));
}
