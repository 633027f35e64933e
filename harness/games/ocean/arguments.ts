import { type Counts, largestSide } from "../../../reference/ocean/layout.js";
import { InputError } from "../../input-error.js";

const meanings = [
  "X, the number of L fish,",
  "Y, the number of M fish,",
  "Z, the number of S fish,",
  "A, the ocean's side,",
];

/** The handout's four numbers. */
export function parseArguments(words: readonly string[]): { counts: Counts; side: number } {
  if (words.length !== 4)
    throw new InputError(`Four numbers are needed, X Y Z A, but there are ${words.length}.`);
  const [L = 0, M = 0, S = 0, side = 0] = words.map((word, index) => {
    if (/^\+?\d+$/.test(word)) return Number(word);
    throw new InputError(
      `${meanings[index]} must be a whole number and not negative, but it is ${JSON.stringify(word)}.`,
    );
  });

  if (side < 1 || side > largestSide)
    throw new InputError(`${meanings[3]} must be from 1 to ${largestSide}, but it is ${words[3]}.`);
  if (L + M + S > side * side) {
    throw new InputError(
      `${L + M + S} fish do not fit in a ${side}×${side} ocean, which holds at most ${side * side}.`,
    );
  }
  return { counts: { L, M, S }, side };
}
