import type { SourceFile } from "../../files/source-file.js";
import type { Evidence } from "../../grade/results.js";
import { lineDiff } from "../content/line-diff.js";
import { placeName } from "../content/places.js";
import { shownLines, transcriptLines } from "../content/shown-lines.js";
import { quoteSource, type SourceEvidence } from "../content/source-quote.js";
import { gridLines } from "./grid-lines.js";
import { asText, indent, paragraphs, widthOf, wrap } from "./layout.js";
import { narrower, paintFor, type TextStyle } from "./text-style.js";

/** Evidence for a terminal or a text file, each line ended. It is empty if there is nothing to show. */
export function evidenceText(
  evidence: readonly Evidence[],
  sources: readonly SourceFile[],
  style: TextStyle,
): string {
  return asText(evidenceLines(evidence, sources, style));
}

export function evidenceLines(
  evidence: readonly Evidence[],
  sources: readonly SourceFile[],
  style: TextStyle,
): string[] {
  const firstGrids = evidence.findIndex(({ kind }) => kind === "grids");
  const shown = evidence.filter(({ kind }, at) => kind !== "diff" || firstGrids === -1 || at < firstGrids);
  return paragraphs(shown.map((item) => itemLines(item, sources, style)));
}

function itemLines(item: Evidence, sources: readonly SourceFile[], style: TextStyle): string[] {
  const paint = paintFor(style);
  // The bar keeps a program's output from passing for a line of the report.
  const quoted = (caption: string, lines: string[]): string[] => [
    ...wrap(caption, style.width),
    ...lines.map((line) => `  ${paint.dim("│")} ${line}`.trimEnd()),
  ];

  switch (item.kind) {
    case "text":
      return wrap(item.text, style.width);
    case "grids":
      return indent(gridLines(item.grids, narrower(style, 2)), 2);
    case "replay":
      return [];
    case "diff":
      return diffLines(item, style);
    case "excerpt":
      return quoted(item.caption, item.text === "" ? [paint.dim("(nothing)")] : shownLines(item.text));
    case "transcript":
      return quoted(
        item.caption,
        transcriptLines(item.parts).map(({ printed, typed }) =>
          typed === undefined ? printed : `${printed}${paint.bold(typed)}  ${paint.dim("← typed")}`,
        ),
      );
    case "source":
      return sourceLines(item, sources, style);
  }
}

function diffLines(
  { caption, expected, actual }: Extract<Evidence, { kind: "diff" }>,
  style: TextStyle,
): string[] {
  const paint = paintFor(style);
  const lines = lineDiff(expected, actual).map(({ side, text }) => {
    if (side === "both") return `  ${text}`.trimEnd();
    return side === "expected" ? paint.green(`- ${text}`) : paint.red(`+ ${text}`);
  });
  return [...wrap(`${caption} (- expected, + yours)`, style.width), ...indent(lines, 2)];
}

function sourceLines(item: SourceEvidence, sources: readonly SourceFile[], style: TextStyle): string[] {
  const paint = paintFor(style);
  const gutter = (label: string): string => paint.dim(`  ${label.padStart(String(item.line + 1).length)} │ `);
  const quote = quoteSource(item, sources).flatMap(({ number, text, before }) => [
    (gutter(String(number)) + text).trimEnd(),
    ...(before === undefined ? [] : [gutter("") + " ".repeat(widthOf(before)) + paint.red("^")]),
  ]);
  return [...wrap(`${placeName(item)}: ${item.message}`, style.width), ...quote];
}
