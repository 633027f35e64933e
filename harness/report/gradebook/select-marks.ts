import { InputError } from "../../input-error.js";
import type { SubmissionResult } from "../../grade/results.js";
import { count } from "../../count.js";
import { nameAndId, number } from "../content/wording.js";
import { printable } from "../printable.js";
import type { Mark, Person } from "./gradebook.js";
import { isExcuse, isMarked } from "./held-marks.js";
import { nobody } from "./id-map.js";
import { labelOf, type Match } from "./match.js";

export interface Choices {
  /** Export the scores of those in need of review, as they stand. */
  includeReview?: boolean;
  /** Give a zero to those in the roster who handed in nothing, and have no mark yet. */
  zeroMissing?: boolean;
}

export interface LeftOut {
  kind: "unmatched" | "missing" | "not-graded" | "review" | "excused" | "skipped";
  who: string;
  detail?: string;
}

/** Decides who gets a mark, in the roster's order, and why each of the others does not. */
export function selectMarks(
  people: Person[],
  matches: Match[],
  points: number,
  choices: Choices,
): { marks: Mark[]; leftOut: LeftOut[] } {
  if (choices.zeroMissing) checkAllMatched(matches);
  const leftOut: LeftOut[] = [];
  const marks = new Map<Person, Mark>();
  const give = (mark: Mark): void => {
    const { obstacle, current } = mark.person;
    if (isExcuse(current))
      leftOut.push({
        kind: "excused",
        who: labelOf(mark.person),
        detail: `keeps ${current}, and would have ${mark.score}`,
      });
    else if (obstacle === undefined) marks.set(mark.person, mark);
    else
      leftOut.push({
        kind: "skipped",
        who: labelOf(mark.person),
        detail: `${obstacle}; enter ${mark.score} by hand`,
      });
  };

  for (const match of matches) {
    const { result } = match;
    const reason = reasonToHold(match, choices);
    if (reason) leftOut.push({ ...reason, who: nameAndId(result) });
    else for (const person of match.people) give({ person, result, score: scaled(result, points) });
  }
  const handedIn = new Set(matches.flatMap((match) => match.people));
  for (const person of people.filter((candidate) => !handedIn.has(candidate) && !candidate.isTestStudent)) {
    // A mark that is there already may be an excusal, or for work handed in some other way.
    const marked = isMarked(person.current);
    if (choices.zeroMissing && !marked) give({ person, score: "0" });
    else
      leftOut.push({
        kind: "missing",
        who: labelOf(person),
        detail: marked ? `keeps ${person.current}` : undefined,
      });
  }
  return { marks: people.flatMap((person) => marks.get(person) ?? []), leftOut };
}

function reasonToHold(match: Match, choices: Choices): Omit<LeftOut, "who"> | undefined {
  const { result, people, doubt } = match;
  if (isStrayTest(match)) return { kind: "skipped", detail: "it is Canvas's Test Student" };
  if (doubt) return { kind: "unmatched", detail: doubt };
  if (people.length === 0) return { kind: "skipped", detail: "the map says so" };
  if (result.score === null) return { kind: "not-graded", detail: result.problem };
  if (!result.needsReview || choices.includeReview) return undefined;
  return {
    kind: "review",
    detail: [`${number(result.score)}/${number(result.maxScore)} so far.`, ...result.reviewReasons].join(" "),
  };
}

/** A real student of that name would be in the roster. */
function isStrayTest({ result, people, doubt }: Match): boolean {
  return result.platformIds.role === "test-student" && doubt !== undefined && people.length === 0;
}

function scaled({ score, maxScore }: SubmissionResult, points: number): string {
  return number(maxScore > 0 ? ((score ?? 0) * points) / maxScore : 0);
}

function checkAllMatched(matches: Match[]): void {
  const unmatched = matches
    .filter((match) => match.doubt && !isStrayTest(match))
    .map(({ result }) => printable(nameAndId(result)));
  if (unmatched.length === 0) return;
  throw new InputError(
    `--zero-missing could give a zero to someone who handed in, with ${count(unmatched.length, "submission")} unmatched: ` +
      `${unmatched.join(", ")}. Join each to a student with --map, or to "${nobody}" to leave it out.`,
  );
}
