import { DateTime } from "luxon";
import { count } from "../../count.js";
import { InputError } from "../../input-error.js";
import type { Student } from "../../intake/submission.js";
import { type LatePolicy, parseTime } from "../config/late.js";
import { isCalled } from "../is-called.js";

export interface Lateness {
  /** The student's own deadline, as the config writes it. */
  due: string;
  /** Days begun since then; 0 if it was on time. */
  days: number;
  percent: number;
}

/** Gives nothing where the time of the hand-in is not known. */
export function latenessOf(student: Student, policy: LatePolicy): Lateness | undefined {
  if (student.submittedAt === undefined) return undefined;
  const extension = Object.keys(policy.extensions).find((key) => isCalled(student, key));
  const due = policy.extensions[extension ?? ""] ?? policy.due;
  const zone = zoneOf(policy, student);
  const deadline = instantOf(due, zone);
  const exact = DateTime.fromISO(student.submittedAt + (student.utcOffset ?? ""), { zone });
  if (!exact.isValid) return undefined;
  // A deadline of 23:59 lasts to the end of that minute.
  const handedIn = /:\d\d:\d\d$/.test(parseTime(due)?.local ?? "") ? exact : exact.startOf("minute");
  const isLate = handedIn > deadline.plus({ minutes: policy.graceMinutes });
  // These are days of the calendar, so each begins at the deadline's hour even when the clocks change.
  const days = isLate ? Math.ceil(handedIn.diff(deadline, "days").days) : 0;
  return { due, days, percent: Math.min(100, days * policy.percentPerDay) };
}

/** What the instructor should know before the penalties are taken as right. It refuses times that it cannot compare. */
export function* doubtsAboutLateness(students: readonly Student[], policy: LatePolicy): Iterable<string> {
  for (const key of Object.keys(policy.extensions)) {
    const { length } = students.filter((student) => isCalled(student, key));
    if (length === 0) yield `The extension for "${key}" names nobody in this class.`;
    if (length > 1)
      yield `The extension for "${key}" names ${length} students, and they all get it. Use an id.`;
  }
  const untimed = students.filter((student) => latenessOf(student, policy) === undefined);
  if (untimed.length > 0)
    yield `No time is known for ${count(untimed.length, "hand-in")}, so no penalty is taken for lateness.`;
}

function zoneOf({ timeZone, due }: LatePolicy, { utcOffset }: Student): string {
  const ofDue = parseTime(due)?.utcOffset;
  if (timeZone === undefined && ofDue === undefined && utcOffset !== undefined) {
    throw new InputError('The hand-ins\' times have a zone, so the config\'s "late" needs a "timeZone".');
  }
  return timeZone ?? `UTC${(ofDue ?? "").replace("Z", "").replace(/(\d\d)(\d\d)$/, "$1:$2")}`;
}

function instantOf(text: string, zone: string): DateTime {
  const { local = "", utcOffset = "" } = parseTime(text) ?? {};
  return DateTime.fromISO(local + utcOffset, { zone });
}
