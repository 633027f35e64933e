import { countsOf, fishIn, type Layout, sizes } from "../../../../reference/ocean/layout.js";
import { readings } from "../../../../reference/ocean/reading.js";
import { endOf } from "../../../../reference/ocean/simulate.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Chance } from "../drive/chance.js";
import type { Lab } from "../drive/lab.js";
import type { Arguments, Observation } from "../drive/trial.js";
import { repeated } from "../drive/own-oceans.js";
import { everyFaultless, reproduces } from "../faults/explanation.js";

const fewestPairs = 40;
/** Small oceans have few ENDs, so a good guess from the arguments alone is often right. */
const mostRightByLuck = 0.8;
/** Oceans whose END varies much. The 2×2 ones soon repeat a BEGINNING. */
const probes: Arguments[] = [
  [0, 2, 1, 2],
  [2, 1, 1, 2],
  [2, 1, 0, 2],
  [0, 3, 3, 3],
  [3, 2, 2, 3],
];

/** Whether END is always BEGINNING. */
export function neverChanges(observations: readonly Observation[]): boolean {
  return observations.length > 0 && observations.every(({ beginning, end }) => beginning === end);
}

/** Whether BEGINNING has already lost fish to the simulation, as it has when it is printed afterwards. */
export function beginsFinished(observations: readonly Observation[]): boolean {
  const hunts = observations.filter(({ case: { args } }) => args[0] > 0 && args[1] + args[2] > 1);
  const finished = hunts.filter(({ beginning, case: { args } }) => {
    return fishIn(beginning) < args[0] + args[1] + args[2] && !/[MS]/.test(beginning);
  });
  return finished.length > hunts.length / 2;
}

/**
 * Whether END has nothing to do with BEGINNING: it follows from the arguments alone, or it is drawn afresh.
 * A simulation that itself uses chance is neither, since its END still leans to its own BEGINNING.
 */
export async function ignoresBeginning(lab: Lab, chance: Chance, term: TermRules): Promise<boolean> {
  const right = lab.observations.filter((run) =>
    everyFaultless(term).some((correct) => reproduces(correct, run)),
  );
  if (right.length > lab.observations.length * mostRightByLuck) return false;
  await lab.run(probes.flatMap((args) => repeated(args, 40, chance)));
  const { observations } = lab;
  const pairs = pairsOf(observations);
  if (pairs.length < fewestPairs) return false;
  if (pairs.every(([a, b]) => a.end === b.end)) return true;
  const repeatable = new Set(observations.map(({ beginning }) => beginning)).size === observations.length;
  return !repeatable && !leansToOwnBeginning(pairs, term);
}

/** A sign test: is each END more like what follows from its own BEGINNING than from its partner's? */
function leansToOwnBeginning(
  pairs: readonly (readonly [Observation, Observation])[],
  term: TermRules,
): boolean {
  const views = [
    (layout: Layout) => layout,
    ...readings.map((reading) => (layout: Layout) => endOf(layout, reading, term)),
  ];
  return views.some((view) => {
    const viewed = pairs.map(([a, b]) => [a.end, b.end, view(a.beginning), view(b.beginning)] as const);
    return [sameCells, sameCounts].some((like) => {
      const signs = viewed.map(([a, b, ofA, ofB]) =>
        Math.sign(like(a, ofA) + like(b, ofB) - like(a, ofB) - like(b, ofA)),
      );
      const lead = signs.reduce((sum, sign) => sum + sign, 0);
      return lead > 3 * Math.sqrt(signs.filter((sign) => sign !== 0).length);
    });
  });
}

function pairsOf(observations: readonly Observation[]): [Observation, Observation][] {
  const waiting = new Map<string, Observation>();
  const pairs: [Observation, Observation][] = [];
  for (const observation of observations) {
    const key = observation.case.args.join();
    const other = waiting.get(key);
    if (other === undefined) waiting.set(key, observation);
    else if (other.beginning !== observation.beginning && waiting.delete(key))
      pairs.push([other, observation]);
  }
  return pairs;
}

function sameCells(a: Layout, b: Layout): number {
  return Array.from(a).filter((cell, at) => cell === b[at]).length;
}

function sameCounts(a: Layout, b: Layout): number {
  const [ofA, ofB] = [countsOf(a), countsOf(b)];
  return -sizes.reduce((sum, size) => sum + Math.abs(ofA[size] - ofB[size]), 0);
}
