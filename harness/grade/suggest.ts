import { closest, distance } from "fastest-levenshtein";

/** A sentence that names the nearest of `choices` to a mistaken word, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const nearest = nearestTo(word, choices);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return choices.length === 0 ? "" : `Choose from: ${choices.join(", ")}.`;
}

export function nearestTo(word: string, choices: readonly string[]): string | undefined {
  const typed = bare(word);
  if (typed === "" || choices.length === 0) return undefined;
  const bareChoices = choices.map(bare);
  const nearest = closest(typed, bareChoices);
  if (distance(typed, nearest) <= Math.ceil(typed.length / 3)) return choices[bareChoices.indexOf(nearest)];
  return typed.length < 3 ? undefined : choices.find((choice) => bare(choice).includes(typed));
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}
