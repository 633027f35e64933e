import { asShown } from "../../count.js";
import type { Change } from "../results.js";
import type { RubricItem } from "./override.js";
import type { Decision } from "./standing.js";
import { addedHandIn, mendedCopy, wholeScore } from "./subjects.js";

type Part = Omit<Change, "reason" | "applied"> & { subject?: string };

/** An override in a student's words, a change for each thing that it does. `items` are its rubric items. */
export function changesOf(decision: Decision, items: readonly RubricItem[]): (Part & { reason: string })[] {
  const { rule, points, comment, file, line, patched, acceptRepair, deduct } = decision;
  const parts: Part[] = [];
  if (decision.handIn !== undefined) {
    parts.push({ kind: "hand-in", subject: addedHandIn, description: "This hand-in was added by a person." });
  }
  if (patched !== undefined || acceptRepair) {
    const what = acceptRepair ? "The repair was accepted" : "A patched copy was graded";
    const cost = deduct ? `, with ${pointsText(deduct)} taken off` : "";
    parts.push({ kind: "patch", subject: mendedCopy, description: `${what}${cost}.` });
  } else if (deduct !== undefined) {
    parts.push({ kind: "deduction", description: `The score was lowered by ${pointsText(deduct)}.` });
  }
  if (points !== undefined) {
    const description = `${rule ?? "The score"} was set to ${pointsText(points)}.`;
    parts.push({ kind: "points", subject: rule ?? wholeScore, rule, description });
  }
  for (const { item, comment, points } of items) {
    const description = `${comment} (${points > 0 ? "+" : ""}${asShown(points)})`;
    parts.push({ kind: "points", subject: rule, rule, item, description });
  }
  if (comment !== undefined) parts.push({ kind: "comment", rule, file, line, description: comment });
  if (decision.onTime) parts.push({ kind: "on-time", description: "It counts as on time." });
  if (decision.reviewed)
    parts.push({ kind: "review", description: "A person has reviewed this submission." });

  const { reason = "", id, by, at } = decision;
  return parts.map((part) => ({ ...part, reason, id, by, at }));
}

function pointsText(points: number): string {
  return asShown(points) === 1 ? "1 point" : `${asShown(points)} points`;
}
