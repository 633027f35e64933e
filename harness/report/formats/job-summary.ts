import type { Feedback } from "../../grade/results.js";
import { needsWork, pointsText } from "../content/rule-entries.js";
import { groupedEntries } from "../content/rule-groups.js";
import { manualHeading, marks, scoreText } from "../content/wording.js";
import { printable } from "../printable.js";
import { platformReport, type PlatformTest } from "./platform-report.js";

/** GitHub-flavoured Markdown, well under the 1 MiB that a step may write. Students' text is always fenced. */
export function jobSummary(feedback: Feedback, textBytes?: number): string {
  const { tests, closing } = platformReport(feedback, groupedEntries(feedback), textBytes);
  const manual = tests.filter(({ status }) => status === "manual");
  const blocks = [
    `## ${escaped(feedback.grading.title)}: ${scoreText(feedback.result)}`,
    ...table(tests.filter((test) => !manual.includes(test))),
    ...(manual.length > 0 ? [`### ${manualHeading}`, ...table(manual)] : []),
    ...tests
      .filter(needsWork)
      .flatMap(({ status, name, output }) => [`### ${marks[status]} ${escaped(name)}`, fenced(output)]),
    "### In all",
    fenced(closing),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function table(tests: PlatformTest[]): string[] {
  const rows = tests.map(
    (test) =>
      `| ${marks[test.status]} | ${escaped(test.name)} | ${pointsText(test)} | ${escaped(test.statement)} |`,
  );
  return rows.length > 0 ? [["| | Rule | Points | |", "|---|---|--:|---|", ...rows].join("\n")] : [];
}

function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$#!@]/g, "\\$&");
}

/** Only a line that starts with backticks can close a fence, and an indent of four disarms it. */
function fenced(text: string): string {
  return ["```text", text.replace(/^ {0,3}(?=```)/gm, "    "), "```"].join("\n");
}
