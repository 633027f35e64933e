import type { Grading, SubmissionResult } from "../../grade/results.js";

export interface Need {
  /** Why a person should look, apart from giving marks. It is empty if nobody need. */
  look: string[];
  /** The manual rules that wait for a mark. */
  unmarked: string[];
}

/** What a submission needs of a person. `needsReview` alone cannot tell trouble from a mark that is not in yet. */
export function needOf({ score, problem, reviewReasons }: SubmissionResult, { rules }: Grading): Need {
  if (score === null) return { look: [`Not graded. ${problem ?? ""}`.trim()], unmarked: [] };
  const waiting = (id: string): string => `${id} is not marked yet.`;
  const unmarked = rules
    .filter(({ id, manual }) => manual && reviewReasons.includes(waiting(id)))
    .map(({ id }) => id);
  return { look: reviewReasons.filter((reason) => !unmarked.map(waiting).includes(reason)), unmarked };
}
