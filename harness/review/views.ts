import { randomUUID } from "node:crypto";
import type { Published } from "../folder/publish.js";
import { isHeld } from "../grade/judging/class-judge.js";
import { itemIn } from "../grade/overrides/standing.js";
import type { Feedback, SubmissionResult } from "../grade/results.js";
import { feedbackFor } from "../grade/scoring/feedback.js";
import type { Verdict } from "../grade/store/verdict.js";
import { faultGroups, faultName } from "../report/content/fault-groups.js";
import { holdersOf, wholeScoreInTheWay } from "../report/content/mark-changes.js";
import { needOf } from "../report/content/need.js";
import { repairEvidence } from "../report/content/repair.js";
import { handInText, latePenaltyText, number } from "../report/content/wording.js";
import type { Gradebook } from "../report/gradebook/gradebook.js";
import { type GradebookName, gradebooks } from "../report/gradebook/gradebooks.js";
import { evidenceHtml } from "../report/html/evidence-html.js";
import { markup } from "../report/markup.js";
import type { ClassView, FaultView, ItemView, StudentView } from "./protocol.js";

const hiddenByWholeScore =
  "The whole score is set, so later changes to the rules do not count. Undo it, and deduct instead.";

/** `names` are the roster's, by submission id. */
export function classView(marks: Published, names: Map<string, string>): Omit<ClassView, "marker"> {
  const { results } = marks;
  return {
    version: randomUUID(),
    title: results.title,
    platform: results.platform,
    gradebooks: Object.entries<Gradebook>(gradebooks).map(([name, { feedbackPlaces }]) => ({
      name: name as GradebookName,
      takesFeedback: feedbackPlaces !== undefined,
    })),
    rules: results.rules,
    rubric: rubricView(marks),
    faults: faultsView(marks),
    students: results.submissions.map((result) => {
      const { id, name, score, late } = result;
      return { id, name: names.get(id) ?? name, score, late, ...needOf(result, results) };
    }),
  };
}

export function studentView(
  marks: Published,
  result: SubmissionResult,
  verdict: Verdict | undefined,
  name = result.name,
): StudentView {
  const feedback = wholeFeedback(marks, result, verdict);
  return {
    name,
    result,
    warnings: [
      ...needOf(result, marks.results).look,
      ...(result.instructorNotes ?? []).map((note) => `For you alone: ${note}`),
      ...(wholeScoreInTheWay(result) ? [hiddenByWholeScore] : []),
    ],
    handIn: [handInText(result), latePenaltyText(result)].filter(Boolean).join(" "),
    sources: feedback.sources,
    draft: feedback.repaired?.after ?? feedback.sources,
    evidence: evidenceOf(marks, result, verdict),
    repair: result.repair && markup`${evidenceHtml(repairEvidence(feedback), [])}`.source,
    isHeld: verdict !== undefined && isHeld(verdict),
    seen: (marks.decisionsOf.get(result.id) ?? []).map(({ id }) => id),
  };
}

export function evidenceOf(
  marks: Published,
  result: SubmissionResult,
  verdict?: Verdict,
): Record<string, string> {
  const { details, sources } = wholeFeedback(marks, result, verdict);
  return Object.fromEntries(
    Object.entries(details).map(([id, { evidence }]) => [
      id,
      markup`${evidenceHtml(evidence, sources)}`.source,
    ]),
  );
}

/** A marker sees everything, whatever the config keeps from students. */
function wholeFeedback({ results }: Published, result: SubmissionResult, verdict?: Verdict): Feedback {
  return feedbackFor({ ...results, detail: "full" }, result, verdict);
}

function rubricView({ rubric, results }: Published): ItemView[] {
  return [...rubric].flatMap(([name, { entries, clash }]) => {
    const item = itemIn(rubric, name) ?? (clash ? entries.at(-1) : undefined);
    if (item === undefined) return [];
    const { rule, points, comment } = item;
    const rivals = (clash ? entries : []).map(
      (one) =>
        `${one.by ?? "By hand"}: ${one.removed ? "removed" : `${one.comment} (${number(one.points)})`}`,
    );
    const students = holdersOf(name, results).length;
    return { item: name, rule, points, comment, students, rivals, seen: entries.map(({ id }) => id) };
  });
}

function faultsView({ results }: Published): FaultView[] {
  return faultGroups(results).map((group) => ({
    rule: group.rule,
    fault: faultName(group),
    students: group.students.map(({ id, fingerprint, changes }) => ({
      id,
      sources: fingerprint,
      set: changes.flatMap((change) =>
        change.applied && change.kind === "points" && change.rule === group.rule ? (change.id ?? []) : [],
      ),
    })),
  }));
}
