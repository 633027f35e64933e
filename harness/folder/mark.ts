import { fingerprintOf } from "../files/fingerprint.js";
import { addedBy, adjustmentsFrom } from "../grade/overrides/adjustments.js";
import { pathFrom } from "../grade/overrides/overrides-file.js";
import type { Decision, Rubric } from "../grade/overrides/standing.js";
import { type SubmissionResult, submissionResultSchema } from "../grade/results.js";
import { latenessOf } from "../grade/scoring/lateness.js";
import { score, type Unscored } from "../grade/scoring/score.js";
import type { VerdictStore } from "../grade/store/verdict-store.js";
import type { Student } from "../intake/submission.js";
import { parseTime } from "../grade/config/late.js";
import type { CopyJudge } from "./copy-judge.js";
import type { Entry, Judged, Stored } from "./record.js";
import { entryBehind, heldBack, shows } from "./result-only.js";

/** What every student of a class is marked with. */
interface Marking {
  stored: Stored;
  /** A fingerprint of what a result and its reports take from `stored.results`. */
  grading: string;
  rubric: Rubric;
  verdicts: VerdictStore;
  judge: CopyJudge;
}

export interface Marked {
  entry: Entry;
  result: SubmissionResult;
  /** False if the earlier result still holds, and so do its reports. */
  isNew: boolean;
}

const superseded = "The download now holds another hand-in than the one that the added one replaced.";

/** One student's result, from their entry and the decisions about them. `earlier` saves working it out again. */
export async function mark(
  entry: Entry,
  decisions: readonly Decision[],
  earlier: SubmissionResult | undefined,
  marking: Marking,
): Promise<Marked> {
  const { stored, rubric, verdicts } = marking;
  if (!entry.resultOnly || earlier === undefined) return markAfresh(entry, decisions, earlier, marking);

  const { changes } = adjustmentsFrom(decisions, earlier.fingerprint, {
    rules: stored.results.rules,
    rubric,
  });
  const isCurrent = shows(earlier, changes);
  const behind = isCurrent ? undefined : await entryBehind(earlier, entry, { decisions, rubric }, verdicts);
  if (behind !== undefined) return markAfresh(behind, decisions, undefined, marking);
  const result = heldBack(earlier, changes);
  return { entry, result: isCurrent ? { ...result, changes } : result, isNew: result !== earlier };
}

async function markAfresh(
  entry: Entry,
  decisions: readonly Decision[],
  earlier: SubmissionResult | undefined,
  { stored, grading, rubric, verdicts, judge }: Marking,
): Promise<Marked> {
  const { rules, late } = stored.results;
  const copies = { ...entry.copies };
  const copyAt = async (decision: Decision, path: string): Promise<Judged> =>
    (copies[decision.id] ??= await judge.judgePath(pathFrom(decision, path), stored));

  const added = addedBy(decisions);
  const handIn = (added?.handIn ? await copyAt(added, added.handIn.path) : entry.handIn) ?? { notes: [] };
  const adjustments = adjustmentsFrom(decisions, handIn.fingerprint, { rules, rubric });
  const { mended, reviewed } = adjustments;
  let judged = mended?.patched ? await copyAt(mended, mended.patched) : handIn;
  if (judged.held && reviewed && judged.key !== undefined) {
    copies[judged.key] ??= await judge.judgeSources((await verdicts.get(judged.key)).sources, stored, true);
    judged = { ...copies[judged.key], notes: judged.notes };
  }

  const student = added?.handIn ? asAdded(entry.student, added.handIn) : entry.student;
  const downloaded = entry.handIn?.fingerprint;
  const unscored: Unscored = {
    student,
    fileName: entry.fileName,
    fingerprint: handIn.fingerprint,
    notes: judged.notes,
    key: judged.key,
    problem: judged.problem,
    added: entry.handIn === undefined || undefined,
    doubts:
      added && downloaded && ![added.sources, handIn.fingerprint].includes(downloaded) ? [superseded] : [],
  };
  const basis = fingerprintOf([
    grading,
    unscored,
    [...adjustments.points],
    { ...adjustments, mended: mended?.id },
  ]);
  const marked = { ...entry, copies };
  if (earlier?.basis === basis) return { entry: marked, result: earlier, isNew: false };

  const verdict = judged.key === undefined ? undefined : await verdicts.get(judged.key);
  const result = score(
    { ...unscored, verdict, lateness: late && latenessOf(student, late) },
    rules,
    adjustments,
  );
  return { entry: marked, result: submissionResultSchema.parse({ ...result, basis }), isNew: true };
}

/** What the platform said of the time was about another hand-in. */
function asAdded(
  student: Student,
  { name = student.name, submittedAt }: NonNullable<Decision["handIn"]>,
): Student {
  const time = submittedAt === undefined ? undefined : parseTime(submittedAt);
  return { ...student, name, late: undefined, submittedAt: time?.local, utcOffset: time?.utcOffset };
}
