import type { Results, SubmissionResult } from "../../grade/results.js";
import { studentsOf } from "./class-overview.js";

/** The students who broke one rule in one way. */
export interface FaultGroup {
  rule: string;
  fault: string;
  /** A guess is never grouped with what was seen. */
  inferred: boolean;
  students: SubmissionResult[];
}

/**
 * What to reteach: the commonest fault first, and equals in the order of their rules. A rule that fails only by a
 * person's points, as a manual rule does, has no fault, and so is in no group.
 */
export function faultGroups(results: Results): FaultGroup[] {
  const groups = new Map<string, FaultGroup>();
  for (const student of studentsOf(results)) {
    for (const { id, status, fault, inferred = false } of student.rules) {
      if (status !== "fail" || fault === undefined) continue;
      const key = JSON.stringify([id, fault, inferred]);
      const group = groups.get(key) ?? { rule: id, fault, inferred, students: [] };
      group.students.push(student);
      groups.set(key, group);
    }
  }
  const order = results.rules.map(({ id }) => id);
  return [...groups.values()].sort(
    (one, other) =>
      other.students.length - one.students.length || order.indexOf(one.rule) - order.indexOf(other.rule),
  );
}

export function faultName({ fault, inferred }: FaultGroup): string {
  return inferred ? `${fault} (inferred)` : fault;
}
