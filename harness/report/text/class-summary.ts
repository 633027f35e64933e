import type { Results, SubmissionResult } from "../../grade/results.js";
import { brokenRules, faultSummary } from "../content/broken-rules.js";
import { classSentence, flagsOf, toReview } from "../content/class-overview.js";
import { count } from "../../count.js";
import { gradedBy, marks, nameAndId, outOf, readingText } from "../content/wording.js";
import { printable } from "../printable.js";
import { asText, hanging, padEnd, paragraphs, widest, wrap } from "./layout.js";
import { paintFor, paintStatus, type TextStyle } from "./text-style.js";

/** A longer name pushes its own row to the right, and not every row. */
const widestColumn = 40;
const rulesShown = 5;

/** A class's marks as a table, then what to reteach and whom to look at. Each line is ended. */
export function classSummary(results: Results, style: TextStyle): string {
  const paint = paintFor(style);
  const section = (heading: string, items: [label: string, text: string][]): string[] =>
    items.length === 0
      ? []
      : [paint.bold(heading), ...items.flatMap(([label, text]) => hanging(label, text, style.width))];
  const common = brokenRules(results).filter(({ students }) => students > 1);

  return asText(
    paragraphs([
      [paint.bold(printable(results.title))],
      tableLines(results.submissions, style),
      section(
        "Commonest faults",
        common
          .slice(0, rulesShown)
          .map((rule) => [`${String(rule.students).padStart(5)}  `, `${rule.id}: ${faultSummary(rule)}`]),
      ),
      section(
        "For a person to look at",
        toReview(results).map(({ submission, why }) => ["  - ", `${nameAndId(submission)}: ${why}`]),
      ),
      section(
        "Files that belong to nobody",
        results.strays.map((stray) => ["  - ", printable(stray)]),
      ),
      [
        ...wrap(classSentence(results), style.width),
        ...wrap(gradedBy(results), style.width).map((line) => paint.dim(line)),
      ],
    ]),
  );
}

function tableLines(submissions: SubmissionResult[], style: TextStyle): string[] {
  if (submissions.length === 0) return [];
  const scores = submissions.map(({ score, maxScore }) =>
    score === null ? "not graded" : outOf(score, maxScore),
  );
  const scoreWidth = widest(scores);
  const columns = [
    column("Submission", submissions.map(nameAndId)),
    column(
      "Score".padStart(scoreWidth),
      scores.map((score) => score.padStart(scoreWidth)),
    ),
    column("Reading", submissions.map(readingText)),
  ].filter((cells) => cells.length > 0);
  const row = (at: number): string => columns.map((cells) => `${cells[at]}  `).join("");

  return [
    paintFor(style).dim(`  ${row(0)}Broken rules`),
    ...submissions.flatMap((submission, at) =>
      hanging(`${markOf(submission, style)} ${row(at + 1)}`, remarksOn(submission), style.width),
    ),
  ];
}

/** Its heading and cells at one width, or nothing if every cell is empty. */
function column(heading: string, cells: string[]): string[] {
  if (cells.every((cell) => cell === "")) return [];
  const texts = [heading, ...cells.map(printable)];
  const width = Math.min(widest(texts), widestColumn);
  return texts.map((text) => padEnd(text, width));
}

function markOf({ rules, score }: SubmissionResult, style: TextStyle): string {
  const worst = (["fail", "unknown"] as const).find((status) => rules.some((rule) => rule.status === status));
  const status = score === null ? "unknown" : (worst ?? "pass");
  return paintStatus(status, marks[status], style);
}

function remarksOn(submission: SubmissionResult): string {
  const failed = submission.rules.filter(({ status }) => status === "fail");
  const unknown = submission.rules.filter(({ status }) => status === "unknown");
  const remarks = [
    ...(unknown.length > 0 ? [`${count(unknown.length, "rule")} not judged`] : []),
    ...(submission.provisional && submission.score !== null ? ["provisional"] : []),
    ...flagsOf(submission),
  ];
  const broken = failed.map(({ id, inferred }) => (inferred ? `${id} (inferred)` : id)).join(", ");
  return `${broken} ${remarks.length > 0 ? `[${remarks.join(", ")}]` : ""}`.trim();
}
