import type { Feedback } from "../../grade/results.js";
import { groupedEntries } from "../content/rule-groups.js";
import { marks, outOf, scoreText } from "../content/wording.js";
import { printable } from "../printable.js";
import { platformReport } from "./platform-report.js";

/** GitHub-flavoured Markdown, well under the 1 MiB that a step may write. Students' text is always fenced. */
export function jobSummary(feedback: Feedback): string {
  const { tests, closing } = platformReport(feedback, groupedEntries(feedback));
  const rows = tests.map(
    ({ status, name, points, maxPoints, statement }) =>
      `| ${marks[status]} | ${escaped(name)} | ${outOf(points, maxPoints)} | ${escaped(statement)} |`,
  );
  const blocks = [
    `## ${escaped(feedback.grading.title)}: ${scoreText(feedback.result)}`,
    ...(rows.length > 0 ? [["| | Rule | Points | |", "|---|---|--:|---|", ...rows].join("\n")] : []),
    ...tests
      .filter(({ status }) => status !== "pass")
      .flatMap(({ status, name, output }) => [`### ${marks[status]} ${escaped(name)}`, fenced(output)]),
    "### In all",
    fenced(closing),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$#!@]/g, "\\$&");
}

/** Only a line that starts with backticks can close a fence, and an indent of four disarms it. */
function fenced(text: string): string {
  return ["```text", text.replace(/^ {0,3}(?=```)/gm, "    "), "```"].join("\n");
}
