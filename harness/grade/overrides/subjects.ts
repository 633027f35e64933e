import type { Override } from "./override.js";

/** A thing that has one value at a time, so that two overrides can disagree about it. */
export interface Subject {
  /** Such as "the score", or a rule's id. */
  name: string;
  value: unknown;
}

export const wholeScore = "the score";
export const mendedCopy = "the mended copy";
export const addedHandIn = "the hand-in";

/** What an override sets. Comments and deductions are not among them, since they add up. */
export function subjectsOf(override: Override): Subject[] {
  const { rule, points, items, patched, acceptRepair, deduct = 0, handIn } = override;
  const subjects: Subject[] = [];
  if (points !== undefined || items !== undefined) {
    subjects.push({ name: rule ?? wholeScore, value: points ?? items?.toSorted() });
  }
  if (patched !== undefined || acceptRepair) subjects.push({ name: mendedCopy, value: [patched, deduct] });
  if (handIn !== undefined) subjects.push({ name: addedHandIn, value: handIn });
  return subjects;
}

export function valueOf(override: Override, subject: string): unknown {
  return subjectsOf(override).find(({ name }) => name === subject)?.value;
}
