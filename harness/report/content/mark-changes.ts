import type { Change, Results, SubmissionResult } from "../../grade/results.js";
import { nameAndId, scoreText } from "./wording.js";

/** A line for each student whose mark differs: `a01: 90/100 → 95/100`. */
export function markChanges(previous: Results, results: Results): string[] {
  const byId = ({ submissions }: Results): Map<string, SubmissionResult> =>
    new Map(submissions.map((result) => [result.id, result]));
  const [before, after] = [byId(previous), byId(results)];
  return [...new Map([...before, ...after])].flatMap(([id, submission]) => {
    const [was, is] = [before.get(id), after.get(id)].map((result) =>
      result ? scoreText(result) : "absent",
    );
    return was === is ? [] : `${nameAndId(submission)}: ${was} → ${is}`;
  });
}

/** Where these students' marks may not be what a person meant them to be. */
export function markWarnings({ late }: Results, submissions: readonly SubmissionResult[]): string[] {
  const unpenalised = submissions.filter(
    (one) => late && one.late && !one.submittedAt && !one.changes.some(({ kind }) => kind === "on-time"),
  );
  return [
    ...submissions.flatMap((result) => {
      const whole = wholeScoreInTheWay(result);
      if (whole === undefined) return [];
      return (
        `${nameAndId(result)}: the whole score is set by an override, so the later one changes nothing. ` +
        `Take it back with --undo ${whole.id}; a --deduct in its place outlasts appeals.`
      );
    }),
    ...(unpenalised.length > 0
      ? [
          `The platform calls these late and gives no time, so nothing is taken off: ${unpenalised.map(nameAndId).join(", ")}.`,
        ]
      : []),
  ];
}

/** An override of the whole score, if it hides a later one of a rule's points or of what is graded. */
export function wholeScoreInTheWay({ changes }: SubmissionResult): Change | undefined {
  const scoring = changes.filter(({ kind, applied }) => applied && (kind === "points" || kind === "patch"));
  const whole = scoring.findLast(({ kind, rule }) => kind === "points" && rule === undefined);
  return whole === scoring.at(-1) ? undefined : whole;
}

/** Those who have a rubric item. */
export function holdersOf(item: string, { submissions }: Results): SubmissionResult[] {
  return submissions.filter(({ changes }) =>
    changes.some((change) => change.applied && change.item === item),
  );
}
