import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Feedback } from "../../grade/results.js";
import { groupedEntries, type RuleEntry } from "../content/rule-entries.js";
import { outOf, scoreCaveat, scoreText } from "../content/wording.js";
import { printable, printableBlock } from "../printable.js";
import { entryText } from "../text/entry-lines.js";
import { feedbackText } from "../text/feedback-text.js";
import { plainText } from "../text/text-style.js";
import type { FormatContext, Formatted } from "./format.js";
import { jobSummary } from "./job-summary.js";
import { withinBytes } from "./within-bytes.js";

/** GitHub shows ten annotations of a kind for each step, of 4,096 characters each. */
const mostOfAKind = 10;
const messageBytes = 4000;

/** The text report for the log, then annotations, and a job summary. */
export function github(feedback: Feedback, { folder = "." }: FormatContext): Formatted {
  const { result } = feedback;
  const annotations = (kind: string, status: RuleEntry["status"]): string[] =>
    groupedEntries(feedback)
      .filter((entry) => entry.status === status)
      .slice(0, mostOfAKind)
      .map((entry) => {
        const title = `${entry.title} ${outOf(entry.points, entry.maxPoints)}`;
        return command(kind, { ...placeOf(entry, folder), title }, entryText(entry, feedback.sources));
      });

  const score = `Score: ${scoreText(result)}`;
  const lines = [
    withCommandsOff(feedbackText(feedback, plainText)),
    ...annotations("error", "fail"),
    ...annotations("warning", "unknown"),
    command(result.score === null ? "error" : "notice", { title: score }, scoreCaveat(result) ?? score),
  ];
  return { stdout: `${lines.join("\n")}\n`, summary: jobSummary(feedback), exitsZero: false };
}

/** No text can hold its own hash, so nothing inside can switch commands back on. */
function withCommandsOff(text: string): string {
  const token = createHash("sha256").update(text).digest("hex");
  return `::stop-commands::${token}\n${text}::${token}::`;
}

function placeOf({ detail }: RuleEntry, folder: string): Record<string, string> {
  const source = detail.evidence.find((item) => item.kind === "source");
  if (source === undefined) return {};
  const file = posix.join(folder.replaceAll("\\", "/"), source.file);
  return {
    file,
    line: String(source.line),
    ...(source.column !== undefined && { col: String(source.column) }),
  };
}

function command(kind: string, properties: Record<string, string>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  const text = withinBytes(printableBlock(message), messageBytes).replace(/[%\n]/g, encodeURIComponent);
  // The runner's older syntax counts anywhere in a line.
  return `::${kind} ${pairs.join(",")}::${text}`.replaceAll("##[", "## [");
}
