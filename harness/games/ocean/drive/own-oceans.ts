import type { Chance } from "./chance.js";
import type { Arguments, Case } from "./trial.js";
import { isRefusable } from "./refusals.js";

export const handoutArguments: Arguments = [2, 3, 5, 10];

/** How often each size is drawn: even; no L; few M with many S, so that M fish grow; mostly prey. */
const mixes = ["LMS", "MS", "MSSS", "LMMSSSS", "LMMSSSS", "LLMSS"];
const sides = [2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6];

/** The ends of the valid range: empty, 1×1, full, one size only, and larger than the handout suggests. */
export const edges: Arguments[] = [
  [0, 0, 0, 3],
  [1, 0, 0, 3],
  [0, 1, 0, 3],
  [0, 0, 1, 3],
  [0, 0, 0, 1],
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
  [1, 1, 1, 2],
  [1, 1, 2, 2],
  [4, 0, 0, 2],
  [0, 1, 3, 2],
  [2, 3, 4, 3],
  [3, 5, 8, 4],
  [4, 8, 13, 5],
  [5, 10, 15, 7],
  [10, 20, 30, 10],
  [1, 2, 3, 12],
  [3, 4, 11, 16],
];

/** Oceans that the program lays out for itself. The handout's come first, to show how it prints. */
export function openingCases(chance: Chance): Case[] {
  return [...repeated(handoutArguments, 12, chance), ...edges.flatMap((args) => repeated(args, 1, chance))];
}

/**
 * Small and crowded, where END tells most. Each set of arguments runs twice, to show whether END depends on
 * BEGINNING. `fussy` leaves out the zero counts and full oceans that some programs refuse or hang on.
 */
export function crowdedCases(number: number, chance: Chance, fussy: boolean): Case[] {
  const cases: Case[] = [];
  while (cases.length < number) {
    const side = chance.pick(sides);
    const mix = Array.from(chance.pick(mixes));
    const fish = Array.from({ length: chance.between(2, side * side) }, () => chance.pick(mix));
    const of = (size: string): number => fish.filter((one) => one === size).length;
    const args: Arguments = [of("L"), of("M"), of("S"), side];
    if (!fussy || !isRefusable(args)) cases.push(...repeated(args, 2, chance));
  }
  return cases;
}

export function repeated(args: Arguments, times: number, chance: Chance): Case[] {
  return Array.from({ length: times }, () => ({ args, seed: chance.runSeed() }));
}
