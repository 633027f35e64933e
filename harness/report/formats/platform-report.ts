import type { Feedback } from "../../grade/results.js";
import { type RuleEntry, subjectOf } from "../content/rule-entries.js";
import { entryPerRule } from "../content/rule-groups.js";
import { printable } from "../printable.js";
import { entryText } from "../text/entry-lines.js";
import { closingText } from "../text/feedback-text.js";
import { withinBytes } from "./within-bytes.js";

/** A report as platforms take it: a test per rule, and a text about the whole. All of it is printable. */
export interface PlatformReport {
  tests: (RuleEntry & { name: string; statement: string; output: string })[];
  closing: string;
}

/** The tightest limit is PrairieLearn's 1 MiB, and JSON's escapes can double a text. */
const mostTextBytes = 400_000;

export function platformReport(
  feedback: Feedback,
  entries: RuleEntry[] = entryPerRule(feedback),
  textBytes = mostTextBytes,
): PlatformReport {
  const share = textBytes / (entries.length + 1);
  return {
    tests: entries.map((entry) => ({
      ...entry,
      name: printable(entry.title),
      statement: subjectOf(entry),
      output: withinBytes(entryText(entry, feedback.sources), share),
    })),
    closing: withinBytes(closingText(feedback), share),
  };
}
