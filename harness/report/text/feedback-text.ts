import type { Evidence, Feedback } from "../../grade/results.js";
import { commentEvidence, listedChanges } from "../content/changes.js";
import { firstStepText } from "../content/first-step.js";
import { repairEvidence, repairHeading } from "../content/repair.js";
import { headline, needsWork, pointsText } from "../content/rule-entries.js";
import { groupedEntries } from "../content/rule-groups.js";
import {
  evidenceBase,
  gradedBy,
  handInText,
  latePenaltyText,
  manualHeading,
  marks,
  scoreCaveat,
  scoreText,
  type ShownStatus,
} from "../content/wording.js";
import { printable } from "../printable.js";
import { detailLines } from "./entry-lines.js";
import { evidenceLines } from "./evidence-text.js";
import { asText, hanging, indent, padEnd, paragraphs, widest, wrap } from "./layout.js";
import { narrower, paintFor, paintStatus, plainText, type TextStyle } from "./text-style.js";

/** One student's report, for a terminal or a text file. Each line is ended. */
export function feedbackText(feedback: Feedback, style: TextStyle): string {
  const { grading, result } = feedback;
  const title = paintFor(style).bold(printable(`${grading.title}: ${result.name}`));
  return asText(
    paragraphs([
      [title],
      repairLines(feedback, style),
      ruleLines(feedback, style),
      closingLines(feedback, style),
    ]),
  );
}

/** All but the rules, for a platform that shows those by themselves. */
export function closingText(feedback: Feedback): string {
  return paragraphs([repairLines(feedback, plainText), closingLines(feedback, plainText)]).join("\n");
}

function repairLines(feedback: Feedback, style: TextStyle): string[] {
  return evidenceUnder(repairHeading, repairEvidence(feedback), feedback, style);
}

function evidenceUnder(
  heading: string,
  evidence: Evidence[],
  { sources }: Feedback,
  style: TextStyle,
): string[] {
  if (evidence.length === 0) return [];
  return [paintFor(style).bold(heading), ...indent(evidenceLines(evidence, sources, narrower(style, 2)), 2)];
}

/** What needs work comes last, where a terminal leaves it in view. */
function ruleLines(feedback: Feedback, style: TextStyle): string[] {
  const entries = groupedEntries(feedback);
  const titleWidth = widest(entries.map(({ title }) => printable(title)));
  const pointsWidth = widest(entries.map(pointsText));

  const blocks = entries.map((entry) => {
    const points = pointsText(entry).padStart(pointsWidth);
    const heading = `${marks[entry.status]} ${padEnd(printable(entry.title), titleWidth)}  ${points}`;
    const label = paintStatus(entry.status, heading, style);
    const sentence = headline(entry) + (entry.changed ? " (Points set by a person.)" : "");
    const line = hanging(`${label}   `, sentence, style.width);
    const detail = indent(detailLines(entry, feedback.sources, narrower(style, 2)), 2);
    return { entry, lines: paragraphs([line, detail]) };
  });
  const linesOf = (status: ShownStatus): string[] =>
    blocks.filter(({ entry }) => entry.status === status).flatMap(({ lines }) => lines);
  const manual = linesOf("manual");
  return paragraphs([
    linesOf("pass"),
    manual.length > 0 ? [paintFor(style).bold(manualHeading), ...manual] : [],
    ...blocks.filter(({ entry }) => needsWork(entry)).map(({ lines }) => lines),
  ]);
}

function closingLines(feedback: Feedback, style: TextStyle): string[] {
  const { grading, result } = feedback;
  const paint = paintFor(style);
  const prose = (...sentences: (string | undefined)[]): string[] =>
    sentences.flatMap((sentence) => (sentence === undefined ? [] : wrap(sentence, style.width)));
  const list = (heading: string, items: string[]): string[] =>
    items.length === 0
      ? []
      : [paint.bold(heading), ...items.flatMap((item) => hanging("  - ", item, style.width))];

  return paragraphs([
    list("Notes", result.notes),
    list("Changed by a person", listedChanges(result)),
    evidenceUnder("Comments on your source", commentEvidence(result), feedback, style),
    [
      ...prose(latePenaltyText(result)),
      paint.bold(`Score: ${scoreText(result)}`),
      ...prose(scoreCaveat(feedback), handInText(result)),
    ],
    prose(evidenceBase(result), gradedBy(grading)).map((line) => paint.dim(line)),
    prose(firstStepText(feedback)).map((line) => paint.bold(line)),
  ]);
}
