import { water } from "../../../../reference/ocean/layout.js";
import type { Cell, Direction } from "../../../../reference/ocean/ocean.js";
import { swimOrder } from "../../../../reference/ocean/rules.js";
import { type Change, type Deed, deedsOf } from "./deeds.js";
import { openWays, sideTowards } from "./geometry.js";

interface Read {
  change: Change;
  deeds: Deed[];
}

/** Reads each change in the way that accounts for most of the program's others too. */
export function chooseDeeds(changes: readonly Change[]): Map<Change, Deed> {
  const read = changes.map((change) => ({ change, deeds: deedsOf(change) }));
  const swimsOnto = swimsOntoFish(read);
  const isAllowed = (
    change: Change,
    { slips, meals: [prey = change.at], end = change.at }: Deed,
  ): boolean => {
    if (slips.includes("swims-onto-fish")) return swimsOnto(change, end);
    return !slips.includes("eats-inedible") || !swimsOnto(change, prey);
  };
  for (const one of read) {
    const allowed = one.deeds.filter((deed) => isAllowed(one.change, deed));
    if (allowed.length > 0) one.deeds = allowed;
  }

  const votes = new Map<string, number>();
  for (const { change, deeds } of read) {
    for (const key of new Set(deeds.flatMap((deed) => keysOf(change, deed))))
      votes.set(key, (votes.get(key) ?? 0) + 1);
  }
  // A slip that no other turn shows is the weak link of a reading.
  const support = (change: Change, deed: Deed): number =>
    Math.min(...keysOf(change, deed).map((key) => votes.get(key) ?? 0)) - deed.slips.length / 2;
  return new Map(
    read.map(({ change, deeds }) => [
      change,
      deeds.reduce((best, deed) => (support(change, deed) > support(change, best) ? deed : best)),
    ]),
  );
}

/** Landing astray could explain almost any turn, so it counts only where the same side leads to the same place. */
function keysOf({ before, at }: Change, { slips, meals: [prey = at], end = at }: Deed): string[] {
  const name = (cell: number): string => sideTowards(before, at, cell)?.name ?? "afar";
  return slips.map((slip) => (slip === "lands-astray" ? `${slip} ${name(prey)} ${name(end)}` : slip));
}

/**
 * A fish that takes the cell of one that it may not eat has either eaten it or swum onto it. It ate if such fish do so
 * where no swim was due. Otherwise it swam, if they do so to the right, or to bigger fish as well as others.
 */
function swimsOntoFish(read: readonly Read[]): (change: Change, victim: Cell) => boolean {
  const cases = read.flatMap(({ change, deeds }) => {
    const victim = deeds.find(({ slips }) => slips.includes("eats-inedible"))?.meals[0];
    return victim === undefined ? [] : { pair: pairOf(change, victim), way: blockedWay(change, victim) };
  });
  const eaten = new Set(cases.filter(({ way }) => way === undefined).map(({ pair }) => pair));
  const crushed = cases.filter(({ pair }) => !eaten.has(pair));
  const pairs = [...new Set(crushed.map(({ pair }) => pair))];
  const atAll =
    crushed.filter(({ way }) => way !== swimOrder[0]).length >= 3 ||
    (pairs.length > 1 && pairs.some(([size, other]) => size !== other));
  return (change, victim) => atAll && !eaten.has(pairOf(change, victim));
}

function pairOf({ before, at }: Change, victim: Cell): string {
  return before.charAt(at) + before.charAt(victim);
}

/** The way to `victim`, if a fish would swim that way were it free. */
function blockedWay({ before, at }: Change, victim: Cell): Direction | undefined {
  const cleared = before.slice(0, victim) + water + before.slice(victim + 1);
  const [way] = openWays(cleared, at);
  return way === sideTowards(before, at, victim) ? way : undefined;
}
