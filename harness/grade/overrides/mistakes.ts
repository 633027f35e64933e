import { existsSync } from "node:fs";
import type { Grading } from "../results.js";
import { sum } from "../scoring/sum.js";
import { suggest } from "../suggest.js";
import type { Override } from "./override.js";
import { pathFrom } from "./overrides-file.js";
import type { Decision } from "./standing.js";

export interface OverrideMistake {
  key: keyof Override;
  message: string;
}

/** Where an override does not fit the rules in force. */
export function mistakeInPoints(
  { rule, points }: Pick<Override, "rule" | "points">,
  rules: Readonly<Grading["rules"]>,
): OverrideMistake | undefined {
  const concerned = rules.filter(({ id }) => rule === undefined || id === rule);
  if (rule !== undefined && concerned.length === 0) {
    const ids = rules.map(({ id }) => id);
    return { key: "rule", message: `No rule "${rule}" is in force. ${suggest(rule, ids)}` };
  }
  const most = sum(concerned.map(({ maxPoints }) => maxPoints));
  if (points !== undefined && points > most) {
    return { key: "points", message: `${rule ?? "The score"} has at most ${most} points, not ${points}.` };
  }
  return undefined;
}

/** Where an override names a copy that is not there. */
export function mistakeInPaths(decision: Decision): OverrideMistake | undefined {
  const { patched, handIn } = decision;
  if (patched !== undefined && !existsSync(pathFrom(decision, patched))) {
    return { key: "patched", message: `There is no patched copy at ${pathFrom(decision, patched)}.` };
  }
  if (handIn !== undefined && !existsSync(pathFrom(decision, handIn.path))) {
    return { key: "handIn", message: `There is no hand-in at ${pathFrom(decision, handIn.path)}.` };
  }
  return undefined;
}
