import { readHandIn } from "./hand-in/read-hand-in.js";
import { holdsSource } from "./holds-source.js";
import type { Claim } from "./platforms/platform.js";
import type { IntakeOptions, Submission } from "./submission.js";
import { compareText, contentsOf, type Entry } from "./tree/entry.js";

export type Claims = [Claim, ...Claim[]];

/** One student's submission: their latest attempt that holds any source, or else their latest. */
export function latestAttempt(claims: Claims, options: IntakeOptions): Submission {
  const times = [...new Set(claims.map(timeOf))].sort(compareText);
  const isWork = (claim: Claim): boolean => !claim.isReceipt && holdsSource(renamed(claim), options.isSource);
  const work = claims.length > 1 ? claims.filter(isWork) : claims;
  const time = times.findLast((at) => work.some((claim) => timeOf(claim) === at)) ?? times.at(-1) ?? "";
  const attempt = claims.filter((claim) => timeOf(claim) === time);
  const { student } = attempt.find((claim) => work.includes(claim)) ?? attempt[0] ?? claims[0];
  const notes = times.length > 1 ? [noteOn(time, times)] : [];
  return {
    student,
    async read() {
      const handIn = await readHandIn(() => attempt.flatMap(filesOf), options);
      return { ...handIn, notes: [...notes, ...handIn.notes] };
    },
  };
}

function timeOf({ student }: Claim): string {
  return student.submittedAt ?? "";
}

function renamed({ entry, fileName = entry.name }: Claim): Entry {
  return { ...entry, name: fileName };
}

function filesOf(claim: Claim): Entry[] {
  if (claim.isReceipt) return [];
  return claim.fileName === undefined ? contentsOf(claim.entry) : [renamed(claim)];
}

function noteOn(time: string, times: string[]): string {
  const when = time.replace("T", " ");
  return time === times.at(-1)
    ? `Graded the latest of ${times.length} attempts, made at ${when}.`
    : `Graded the attempt made at ${when}: of ${times.length} attempts, it is the latest that holds any source.`;
}
