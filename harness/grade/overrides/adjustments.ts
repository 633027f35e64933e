import type { Change } from "../results.js";
import type { Override } from "./override.js";

/** What one student's overrides come to. */
export interface Adjustments {
  /** By rule id. */
  points: Map<string, number>;
  score?: number;
  patched?: string;
  deduction: number;
  reviewed: boolean;
  changes: Change[];
}

/** Those made for other sources than `fingerprint` are listed, and not applied. */
export function adjustmentsFrom(overrides: readonly Override[], fingerprint?: string): Adjustments {
  const current = overrides.filter(({ sources }) => sources === fingerprint);
  const setsPoints = current.filter(({ points }) => points !== undefined);
  const patch = current.findLast(({ patched }) => patched !== undefined);
  const changes = overrides.flatMap((override) => changesOf(override, current.includes(override)));
  return {
    points: new Map(
      setsPoints.flatMap(({ rule, points = 0 }) => (rule === undefined ? [] : [[rule, points]])),
    ),
    score: setsPoints.findLast(({ rule }) => rule === undefined)?.points,
    patched: patch?.patched,
    deduction: patch?.deduct ?? 0,
    reviewed: current.some(({ reviewed }) => reviewed),
    changes: changes.filter((change, at) => !changes.some((other, to) => replaces(other, change, to > at))),
  };
}

function changesOf({ rule, reason, ...override }: Override, applied: boolean): Change[] {
  const { points, comment, patched, deduct = 0, reviewed } = override;
  const changes: Pick<Change, "kind" | "rule" | "description">[] = [];
  if (patched !== undefined) {
    const cost = deduct === 0 ? "" : `, with ${pointsText(deduct)} taken off`;
    changes.push({ kind: "patch", description: `A patched copy was graded${cost}.` });
  }
  if (points !== undefined) {
    const description = `${rule ?? "The score"} was set to ${pointsText(points)}.`;
    changes.push({ kind: "points", rule, description });
  }
  if (comment !== undefined) changes.push({ kind: "comment", rule, description: comment });
  if (reviewed) changes.push({ kind: "review", description: "A person has reviewed this submission." });
  return changes.map((change) => ({ ...change, reason, applied }));
}

/** Comments add up. Of anything else, the last one that applies stands alone. */
function replaces(other: Change, change: Change, otherIsLater: boolean): boolean {
  if (!other.applied || other.kind !== change.kind || other.rule !== change.rule) return false;
  return !change.applied || (otherIsLater && change.kind !== "comment");
}

function pointsText(points: number): string {
  return points === 1 ? "1 point" : `${points} points`;
}
