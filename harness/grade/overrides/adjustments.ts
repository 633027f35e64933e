import type { Change, Grading } from "../results.js";
import { sum } from "../scoring/sum.js";
import { changesOf } from "./changes.js";
import type { RubricItem } from "./override.js";
import { type Decision, itemsOf, type Rubric, type Standing, standing, undoneIn } from "./standing.js";
import { addedHandIn, mendedCopy, subjectsOf, valueOf, wholeScore } from "./subjects.js";

/** What one student's overrides come to. */
export interface Adjustments {
  /** By rule id. */
  points: Map<string, number>;
  score?: number;
  /** Grade the patched copy that it names, or else the repair that was offered. */
  mended?: Decision;
  /** Those given by themselves. They come off whatever the score is. */
  deduction: number;
  onTime: boolean;
  reviewed: boolean;
  /** What markers disagree about. */
  clashes: string[];
  changes: Change[];
}

interface MarkScheme {
  rules: Readonly<Grading["rules"]>;
  rubric: Rubric;
}

export const noAdjustments = adjustmentsFrom([], undefined, { rules: [], rubric: new Map() });

/** Those made for other sources than `fingerprint` are listed, and not applied. */
export function adjustmentsFrom(
  decisions: readonly Decision[],
  fingerprint: string | undefined,
  { rules, rubric }: MarkScheme,
): Adjustments {
  const undone = undoneIn(decisions);
  const applies = ({ sources, handIn }: Decision): boolean => sources === fingerprint || handIn !== undefined;
  const live = [
    ...new Map(decisions.map((one) => [JSON.stringify({ ...one, origin: "" }), one])).values(),
  ].filter(({ id }) => !undone.has(id));
  const current = live.filter(applies);
  const subjects = standingBySubject(decisions.filter(applies), undone);
  const winner = (subject: string): Decision | undefined => subjects.get(subject)?.entries.at(-1);

  const points = rules.flatMap(({ id, maxPoints }) => {
    const given = winner(id)?.points ?? pointsOfItems(itemsOf(winner(id), rubric), maxPoints);
    return given === undefined ? [] : [[id, given] as const];
  });
  const unsureItems = rules
    .flatMap(({ id }) => winner(id)?.items ?? [])
    .filter((name) => rubric.get(name)?.clash ?? true);
  const changes = live.flatMap((decision) =>
    changesOf(decision, itemsOf(decision, rubric)).flatMap(({ subject, ...change }): Change[] => {
      const rivals = subject === undefined ? undefined : subjects.get(subject);
      if (rivals?.entries.length && !rivals.entries.includes(decision)) return [];
      return [{ ...change, applied: applies(decision), clash: rivals?.clash || undefined }];
    }),
  );
  return {
    points: new Map(points),
    score: winner(wholeScore)?.points,
    mended: winner(mendedCopy),
    deduction: sum(current.map((one) => (valueOf(one, mendedCopy) ? 0 : (one.deduct ?? 0)))),
    onTime: current.some(({ onTime }) => onTime),
    reviewed: current.some(({ reviewed }) => reviewed),
    clashes: [
      ...[...subjects].flatMap(([name, { clash }]) => (clash ? name : [])),
      ...unsureItems.map((name) => `the rubric item "${name}"`),
    ],
    changes: changes.filter((change, at) => !changes.some((other, to) => outdates(other, change, to > at))),
  };
}

/** The override that put a hand-in in place of the download's, if one did. */
export function addedBy(decisions: readonly Decision[]): Decision | undefined {
  return standingBySubject(decisions, undoneIn(decisions)).get(addedHandIn)?.entries.at(-1);
}

export function standingBySubject(
  decisions: readonly Decision[],
  undone: ReadonlySet<string>,
): Map<string, Standing<Decision>> {
  const names = new Set(decisions.flatMap(subjectsOf).map(({ name }) => name));
  return new Map(
    [...names].map((name) => {
      const rivals = decisions.filter((decision) => valueOf(decision, name) !== undefined);
      return [name, standing(rivals, (decision) => valueOf(decision, name), undone)];
    }),
  );
}

/** Items that earn points count up from 0. Where they only take points off, they count down from full. */
function pointsOfItems(items: readonly RubricItem[], maxPoints: number): number | undefined {
  if (items.length === 0) return undefined;
  const all = items.map(({ points }) => points);
  const start = Math.max(...all) <= 0 && Math.min(...all) < 0 ? maxPoints : 0;
  return Math.min(maxPoints, Math.max(0, sum([start, ...all])));
}

/** A change for other sources goes once it is made again, and one review or waiver is listed, the last. */
function outdates(other: Change, change: Change, otherIsLater: boolean): boolean {
  if (!other.applied || other.kind !== change.kind || other.rule !== change.rule) return false;
  return !change.applied || (otherIsLater && ["review", "on-time"].includes(change.kind));
}
