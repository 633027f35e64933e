import type { Feedback, Grid } from "../../grade/results.js";

/** One student's fault, fit to project: it holds neither their name nor their source. */
export interface ClassExample {
  message?: string;
  grids: Grid[];
}

export function classExample(feedback: Feedback, ruleId: string): ClassExample | undefined {
  const { result, details } = feedback;
  const evidence = details[ruleId]?.evidence ?? [];
  const grids = evidence.find((item) => item.kind === "grids")?.grids ?? [];
  // With only a line to show, as for a failed build, the message is about the source itself.
  if (grids.length === 0 && evidence.some(({ kind }) => kind === "source")) return undefined;

  const message = result.rules.find(({ id }) => id === ruleId)?.message ?? "";
  if (message !== "" && !givesAway(message, feedback)) return { message, grids };
  return grids.length > 0 ? { grids } : undefined;
}

/** A message can quote what the program printed, which may be its author's name. */
function givesAway(message: string, { result, sources }: Feedback): boolean {
  const fileNames = sources.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  return [result.id, ...result.name.split(/[\s,]+/), ...fileNames].some(
    (name) => name.length > 1 && spaced(message).includes(spaced(name)),
  );
}

/** So that only whole words match. */
function spaced(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}
