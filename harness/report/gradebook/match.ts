import type { SubmissionResult } from "../../grade/results.js";
import type { Person } from "./gradebook.js";

/** Whose a submission is. Without a `doubt`, `people` is one student, a whole team, or nobody by choice. */
export interface Match {
  result: SubmissionResult;
  people: Person[];
  byName?: boolean;
  doubt?: string;
}

/** Made for a whole class, since classmates' submissions show how to read a name. Gives nothing for no opinion. */
export type Matcher = (result: SubmissionResult) => Match | undefined;

export function labelOf({ id, name }: Person): string {
  return name && id && name !== id ? `${name} (${id})` : name || id;
}

/** In doubt, unless `key` found exactly one person. */
export function one(result: SubmissionResult, people: Person[], key: string): Match {
  if (people.length === 1) return { result, people };
  const doubt = people.length === 0 ? "is not in the roster" : `fits ${people.map(labelOf).join(" and ")}`;
  return { result, people, doubt: `${key} ${doubt}` };
}
