import { createHash } from "node:crypto";
import type { Feedback } from "../../grade/results.js";
import type { CitedLine } from "../content/places.js";
import type { RuleEntry } from "../content/rule-entries.js";
import { scoreCaveat, scoreText } from "../content/wording.js";
import { printable, printableBlock } from "../printable.js";
import { feedbackText } from "../text/feedback-text.js";
import { plainText } from "../text/text-style.js";
import { annotations } from "./annotations.js";
import { type FormatContext, type Formatted, repositoryPath } from "./format.js";
import { jobSummary } from "./job-summary.js";
import { withinBytes } from "./within-bytes.js";

/** GitHub shows ten annotations of a kind for each step, of 4,096 characters each. */
const mostOfAKind = 10;
const messageBytes = 4000;

/** The text report for the log, then annotations, and a job summary. */
export function github(feedback: Feedback, { folder }: FormatContext): Formatted {
  const { result } = feedback;
  const annotate = (kind: string, status: RuleEntry["status"]): string[] =>
    annotations(feedback, status)
      .slice(0, mostOfAKind)
      .map(({ at, title, text }) => command(kind, { ...(at && position(at, folder)), title }, text));

  const score = `Score: ${scoreText(result)}`;
  const lines = [
    withCommandsOff(feedbackText(feedback, plainText)),
    ...annotate("error", "fail"),
    ...annotate("warning", "unknown"),
    command(result.score === null ? "error" : "notice", { title: score }, scoreCaveat(feedback) ?? score),
  ];
  return { stdout: `${lines.join("\n")}\n`, summary: jobSummary(feedback), exitsZero: false };
}

/** No text can hold its own hash, so nothing inside can switch commands back on. */
function withCommandsOff(text: string): string {
  const token = createHash("sha256").update(text).digest("hex");
  return `::stop-commands::${token}\n${text}::${token}::`;
}

function position({ file, line, evidence }: CitedLine, folder?: string): Record<string, string> {
  const column = evidence?.column;
  return {
    file: repositoryPath(file, folder),
    line: String(line),
    ...(column !== undefined && { col: String(column) }),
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
