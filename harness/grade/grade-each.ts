import { messageOf } from "../input-error.js";
import { openSubmission } from "../intake/open-submission.js";
import type { Submission } from "../intake/submission.js";
import { handInFingerprint } from "./fingerprint.js";
import { type ClassJudge, StoreError } from "./judging/class-judge.js";
import { adjustmentsFrom } from "./overrides/adjustments.js";
import type { Override } from "./overrides/override.js";
import { patchedPath } from "./overrides/overrides-file.js";
import type { SubmissionResult } from "./results.js";
import { score, type Unscored } from "./scoring/score.js";

export interface ClassRun {
  judge: ClassJudge;
  overrides: Override[];
  overridesPath: string;
  fileNameOf: (id: string) => string;
}

/** Holds only a few submissions at a time. The results come in the order in which they finish. */
export async function gradeEach(
  submissions: readonly Submission[],
  run: ClassRun,
  onProgress?: (done: number, total: number) => void,
): Promise<SubmissionResult[]> {
  const results: SubmissionResult[] = [];
  const waiting = submissions.toReversed();
  const work = async (): Promise<void> => {
    try {
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        results.push(await gradeOne(next, run));
        onProgress?.(results.length, submissions.length);
      }
    } finally {
      waiting.length = 0;
    }
  };
  onProgress?.(0, submissions.length);
  // One more than there are threads, so that the next submission is built while they judge.
  const lanes = Array.from({ length: Math.min(run.judge.jobs + 1, submissions.length) }, work);
  // After a failure, what is under way still finishes before anything is closed.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return results;
}

async function gradeOne(submission: Submission, run: ClassRun): Promise<SubmissionResult> {
  const { student } = submission;
  const { config, intakeOptions } = run.judge.builder;
  const overrides = run.overrides.filter((override) => override.student === student.id);
  const unscored: Unscored = { student, fileName: run.fileNameOf(student.id), notes: [] };
  try {
    let handIn = await submission.read();
    unscored.fingerprint = handInFingerprint(handIn);
    const { patched, reviewed } = adjustmentsFrom(overrides, unscored.fingerprint);
    if (patched !== undefined) {
      const copy = await openSubmission(patchedPath(patched, run.overridesPath), intakeOptions);
      handIn = await copy.read();
    }
    unscored.notes = handIn.notes;
    Object.assign(unscored, await run.judge.verdictOf(handIn, reviewed));
  } catch (error) {
    if (error instanceof StoreError) throw error.cause;
    unscored.problem = messageOf(error);
  }
  return score(unscored, config.rules, adjustmentsFrom(overrides, unscored.fingerprint));
}
