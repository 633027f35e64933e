import { count, grouped } from "../../count.js";
import type { Results, SubmissionResult } from "../../grade/results.js";
import {
  classSentence,
  flagsOf,
  instructorNotes,
  toReview,
  waitingSentence,
} from "../content/class-overview.js";
import { faultGroups, faultName } from "../content/fault-groups.js";
import { judgedRules } from "../content/manual-rules.js";
import { pointsText } from "../content/rule-entries.js";
import { gradedBy, marks, nameAndId, number, outOf, readingText } from "../content/wording.js";
import { printable } from "../printable.js";
import { asText, hanging, padEnd, paragraphs, widest, wrap } from "./layout.js";
import { paintFor, paintStatus, type TextStyle } from "./text-style.js";

/** A longer name pushes its own row to the right, and not every row. */
const widestColumn = 40;
const faultsShown = 5;

/** A class's marks as a table, then what to reteach and whom to look at. Each line is ended. */
export function classSummary(results: Results, style: TextStyle): string {
  const paint = paintFor(style);
  const section = (heading: string, items: [label: string, text: string][]): string[] =>
    items.length === 0
      ? []
      : [paint.bold(heading), ...items.flatMap(([label, text]) => hanging(label, text, style.width))];
  const common = faultGroups(results).filter(({ students }) => students.length > 1);
  const waiting = waitingSentence(results);

  return asText(
    paragraphs([
      [paint.bold(printable(results.title))],
      tableLines(results, style),
      section(
        "Commonest faults",
        common
          .slice(0, faultsShown)
          .map((group) => [
            `${grouped(group.students.length).padStart(5)}  `,
            `${group.rule}: ${faultName(group)}`,
          ]),
      ),
      section(
        "For a person to look at",
        toReview(results).map(({ submission, why }) => ["  - ", `${nameAndId(submission)}: ${why}`]),
      ),
      waiting === undefined ? [] : wrap(waiting, style.width),
      section(
        "For you alone",
        Array.from(instructorNotes(results), ([note, those]) => [
          "  - ",
          `${those.map(nameAndId).join(", ")}: ${note}`,
        ]),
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

function tableLines(results: Results, style: TextStyle): string[] {
  const { submissions, rules } = results;
  if (submissions.length === 0) return [];
  const scores = submissions.map(({ score, maxScore }) =>
    score === null ? "not graded" : outOf(score, maxScore),
  );
  const manualPoints = (ruleId: string): string[] =>
    submissions.map(({ rules }) => {
      const rule = rules.find(({ id }) => id === ruleId);
      return rule ? pointsText({ ...rule, unmarked: rule.status === "unknown" }) : "";
    });
  const columns = [
    column("Submission", submissions.map(nameAndId)),
    numberColumn("Score", scores),
    ...rules.filter(({ manual }) => manual).map(({ id }) => numberColumn(id, manualPoints(id))),
    results.late
      ? numberColumn(
          "Late",
          submissions.map(({ latePenalty }) => (latePenalty ? `-${number(latePenalty.points)}` : "")),
        )
      : [],
    column("Reading", submissions.map(readingText)),
  ].filter((cells) => cells.length > 0);
  const row = (at: number): string => columns.map((cells) => `${cells[at]}  `).join("");

  return [
    paintFor(style).dim(`  ${row(0)}Broken rules`),
    ...submissions.flatMap((submission, at) =>
      hanging(
        `${markOf(submission, results, style)} ${row(at + 1)}`,
        remarksOn(submission, results),
        style.width,
      ),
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

function numberColumn(heading: string, cells: string[]): string[] {
  const width = widest([heading, ...cells]);
  return column(
    heading.padStart(width),
    cells.map((cell) => cell.padStart(width)),
  );
}

function markOf(submission: SubmissionResult, results: Results, style: TextStyle): string {
  const rules = judgedRules(submission, results);
  const worst = (["fail", "unknown"] as const).find((status) => rules.some((rule) => rule.status === status));
  const status = submission.score === null ? "unknown" : (worst ?? "pass");
  return paintStatus(status, marks[status], style);
}

function remarksOn(submission: SubmissionResult, results: Results): string {
  const rules = judgedRules(submission, results);
  const failed = rules.filter(({ status }) => status === "fail");
  const unknown = rules.filter(({ status }) => status === "unknown");
  const remarks = [
    ...(unknown.length > 0 ? [`${count(unknown.length, "rule")} not judged`] : []),
    ...flagsOf(submission, results),
  ];
  const broken = failed.map(({ id, inferred }) => (inferred ? `${id} (inferred)` : id)).join(", ");
  return `${broken} ${remarks.length > 0 ? `[${remarks.join(", ")}]` : ""}`.trim();
}
