import { formerFingerprint, handInFingerprint } from "../grade/fingerprint.js";
import { type ClassJudge, isHeld, StoreError } from "../grade/judging/class-judge.js";
import { messageOf } from "../input-error.js";
import type { HandIn, Submission } from "../intake/submission.js";
import type { Judged } from "./record.js";

/** Holds only a few submissions at a time. */
export async function judgeEach(
  submissions: readonly Submission[],
  judge: ClassJudge,
  onProgress?: (done: number, total: number) => void,
): Promise<Map<Submission, Judged>> {
  const judged = new Map<Submission, Judged>();
  const waiting = submissions.toReversed();
  const work = async (): Promise<void> => {
    try {
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        judged.set(next, await judgeOne(next, judge));
        onProgress?.(judged.size, submissions.length);
      }
    } finally {
      waiting.length = 0;
    }
  };
  onProgress?.(0, submissions.length);
  // One more than there are threads, so that the next submission is built while they judge.
  const lanes = Array.from({ length: Math.min(judge.jobs + 1, submissions.length) }, work);
  // After a failure, what is under way still finishes before anything is closed.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return judged;
}

/** Trouble of ours is an outcome, unless no verdict could be stored. */
export async function judgeOne(
  submission: { read(): Promise<HandIn> },
  judge: ClassJudge,
  reviewed = false,
): Promise<Judged> {
  const judged: Judged = { notes: [] };
  try {
    const handIn = await submission.read();
    judged.fingerprint = handInFingerprint(handIn);
    judged.formerFingerprint = formerFingerprint(handIn);
    judged.notes = handIn.notes;
    const { key, verdict } = await judge.verdictOf(handIn, reviewed);
    return { ...judged, key, held: isHeld(verdict) || undefined };
  } catch (error) {
    if (error instanceof StoreError) throw error.cause;
    return { ...judged, problem: messageOf(error) };
  }
}
