import { asShown } from "../count.js";
import { isHeld } from "../grade/judging/class-judge.js";
import { changesOf } from "../grade/overrides/changes.js";
import { type Decision, itemsOf, type Rubric } from "../grade/overrides/standing.js";
import type { Change, SubmissionResult } from "../grade/results.js";
import type { VerdictStore } from "../grade/store/verdict-store.js";
import { findingsOf } from "../grade/store/verdict.js";
import type { Entry, Judged } from "./record.js";

// A folder of format 1 has results and no record. Nor does it say which file its overrides came from.

const unapplied =
  "An override is not applied yet, since earlier ones came from another file. Run bigfish grade with --overrides.";

/** Whether `result` already shows just these changes. */
export function shows(result: SubmissionResult, changes: readonly Change[]): boolean {
  const list = (all: readonly Change[]): string => all.map((one) => wordsOf(one) + one.applied).join();
  return list(result.changes) === list(changes);
}

/** The entry from which `result` can be worked out afresh, unless it rests on overrides that are not at hand. */
export async function entryBehind(
  result: SubmissionResult,
  { student, fileName, handIn }: Entry,
  { decisions, rubric }: { decisions: readonly Decision[]; rubric: Rubric },
  verdicts: VerdictStore,
): Promise<Entry | undefined> {
  const makerOf = (change?: Change): Decision | undefined =>
    decisions.find((one) =>
      changesOf(one, itemsOf(one, rubric)).some((made) => change && wordsOf(made) === wordsOf(change)),
    );
  if (!result.changes.every(makerOf)) return undefined;

  const { fingerprint, notes, problem = "Run bigfish grade again." } = result;
  const verdict = result.verdict === undefined ? undefined : await verdicts.get(result.verdict);
  const intakeNotes = notes.slice(
    0,
    notes.length - (findingsOf(verdict, result.repair?.accepted)?.notes.length ?? 0),
  );
  const judged: Judged = verdict
    ? { fingerprint, notes: intakeNotes, key: result.verdict, held: isHeld(verdict) || undefined }
    : { fingerprint, notes, problem };
  const copies = result.changes
    .filter(({ applied, kind }) => applied && ["hand-in", "patch"].includes(kind))
    .map(makerOf)
    .filter((maker) => maker?.patched ?? maker?.handIn);
  const graded = copies.find((maker) => maker?.patched) ?? copies[0];
  if (graded === undefined) return { student, fileName, handIn: judged, copies: {} };
  return {
    student,
    fileName,
    handIn: handIn && { fingerprint, notes: [], problem },
    copies: { [graded.id]: judged },
  };
}

/** `result` as it stands, kept from the gradebook if any of `changes` is missing from it. */
export function heldBack(result: SubmissionResult, changes: readonly Change[]): SubmissionResult {
  const shown = new Set(result.changes.map(wordsOf));
  const isBehind = changes.some((change) => !shown.has(wordsOf(change)));
  if (isBehind === result.reviewReasons.includes(unapplied)) return result;
  const reviewReasons = [
    ...result.reviewReasons.filter((one) => one !== unapplied),
    ...(isBehind ? [unapplied] : []),
  ];
  return { ...result, needsReview: reviewReasons.length > 0, reviewReasons };
}

function wordsOf({ kind, rule, description, reason }: Omit<Change, "applied">): string {
  // Earlier releases described points with every decimal that was typed.
  const rounded = description.replace(/(-?\d+(?:\.\d+)?)(?: points?)?/g, (_, points: string) =>
    String(asShown(Number(points))),
  );
  return JSON.stringify([kind, rule, rounded, reason]);
}
