import type { SourceFile } from "../../files/source-file.js";
import type { SavedExample } from "../../grade/results.js";
import { entrySentence, type RuleEntry } from "../content/rule-entries.js";
import { inferenceNote, replayCommand } from "../content/wording.js";
import { printable } from "../printable.js";
import { evidenceLines } from "./evidence-text.js";
import { paragraphs, wrap } from "./layout.js";
import { paintFor, plainText, type TextStyle } from "./text-style.js";

/** All that is said of one rule, for a platform that shows each rule by itself. */
export function entryText(entry: RuleEntry, sources: readonly SourceFile[]): string {
  const sentence = wrap(entrySentence(entry), plainText.width);
  return paragraphs([sentence, detailLines(entry, sources, plainText)]).join("\n");
}

/** What stands under a rule's line. */
export function detailLines(entry: RuleEntry, sources: readonly SourceFile[], style: TextStyle): string[] {
  const { evidence, example } = entry.detail;
  return paragraphs([
    entry.inferred ? wrap(inferenceNote, style.width) : [],
    evidenceLines(evidence, sources, style),
    example ? exampleLines(example, style) : [],
  ]);
}

function exampleLines(example: SavedExample, style: TextStyle): string[] {
  const paint = paintFor(style);
  if (example.command !== undefined) return [`See it again: ${paint.cyan(printable(example.command))}`];
  return [
    ...wrap(`To see it again, save this line as ${example.fileName} beside your program:`, style.width),
    `  ${printable(example.content.trim())}`,
    `Then run: ${paint.cyan(printable(replayCommand(example)))}`,
  ];
}
