import type { Feedback } from "../../grade/results.js";
import { needsWork, type RuleEntry, subjectOf } from "../content/rule-entries.js";
import { entryPerRule } from "../content/rule-groups.js";
import { printable } from "../printable.js";
import { entryText } from "../text/entry-lines.js";
import { closingText } from "../text/feedback-text.js";
import { withinBytes } from "./within-bytes.js";

export type PlatformTest = RuleEntry & { name: string; statement: string; output: string };

/** A report as platforms take it: a test per rule, and a text about the whole. All of it is printable. */
export interface PlatformReport {
  tests: PlatformTest[];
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

/**
 * For a platform on which a test can only pass or fail. A manual rule passes once it is marked, whatever its points.
 * Until then neither is true, so it is no test, and the closing text says that it waits.
 */
export function passedOrFailed(tests: readonly PlatformTest[]): (PlatformTest & { passed: boolean })[] {
  return tests.filter(({ unmarked }) => !unmarked).map((test) => ({ ...test, passed: !needsWork(test) }));
}
