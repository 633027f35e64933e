import type { SourceFile } from "../../files/source-file.js";
import type { SavedExample } from "../../grade/results.js";
import { codeAt, placeSentence } from "../content/places.js";
import { replayCommands } from "../content/replay-commands.js";
import { headline, pointsText, type RuleEntry, ruleReminder } from "../content/rule-entries.js";
import { inferenceNote, manualHeading } from "../content/wording.js";
import { printable } from "../printable.js";
import { evidenceLines } from "./evidence-text.js";
import { hanging, padEnd, paragraphs, widest, wrap } from "./layout.js";
import { paintFor, plainText, type TextStyle } from "./text-style.js";

/** All that is said of one rule, for a platform that shows each rule by itself. */
export function entryText(entry: RuleEntry, sources: readonly SourceFile[]): string {
  const mark = entry.status === "manual" && !entry.unmarked ? ` ${manualHeading}: ${pointsText(entry)}.` : "";
  const opening = wrap(headline(entry) + mark, plainText.width);
  return paragraphs([opening, detailLines(entry, sources, plainText)]).join("\n");
}

/** What stands under a headline: the evidence, the rule, where to look, and how to see it again. */
export function detailLines(entry: RuleEntry, sources: readonly SourceFile[], style: TextStyle): string[] {
  const { evidence, example } = entry.detail;
  return paragraphs([
    entry.inferred ? wrap(inferenceNote, style.width) : [],
    evidenceLines(evidence, sources, style),
    [
      ...reminderLines(entry, style),
      ...placeLines(entry, sources, style),
      ...(example ? exampleLines(example, entry, style) : []),
    ],
  ]);
}

function reminderLines(entry: RuleEntry, { width }: TextStyle): string[] {
  const reminder = ruleReminder(entry);
  if (reminder === undefined) return [];
  return [
    ...wrap(reminder.sentence, width),
    ...reminder.list.flatMap((rule) => hanging("  - ", rule, width)),
  ];
}

function placeLines(entry: RuleEntry, sources: readonly SourceFile[], style: TextStyle): string[] {
  return entry.where.flatMap((place) => {
    const code = codeAt(place, entry, sources);
    const quote = code ? [`${paintFor(style).dim(`  ${place.line} │`)} ${code}`] : [];
    return [...wrap(placeSentence(place), style.width), ...quote];
  });
}

function exampleLines(example: SavedExample, { byConfig }: RuleEntry, style: TextStyle): string[] {
  const shown = (command: string): string => paintFor(style).cyan(printable(command));
  if (example.command !== undefined) return [`Watch it: ${shown(example.command)}`];

  const { commands, caveat } = replayCommands(example, byConfig);
  const labelWidth = widest(commands.map(({ label }) => `${label}:`));
  return [
    ...wrap(`Watch it: save this line as ${example.fileName} beside your program:`, style.width),
    `  ${printable(example.content.trim())}`,
    "Then run, in that folder:",
    ...commands.map(({ label, command }) => `  ${padEnd(`${label}:`, labelWidth)}  ${shown(command)}`),
    ...(caveat === undefined ? [] : wrap(caveat, style.width)),
  ];
}
