import { sideOf, water } from "../../../../reference/ocean/layout.js";
import type { Cell, Direction } from "../../../../reference/ocean/ocean.js";
import { type Change, type Deed, deedsOf } from "./deeds.js";
import { openWays, sideTowards } from "./geometry.js";

interface Read {
  change: Change;
  deeds: Deed[];
}

/** Reads each change in the way that accounts for most of the program's others too. `support` says how well it does. */
export function chooseDeeds(changes: readonly Change[]): Map<Change, { deed: Deed; support: number }> {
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
    const keys = new Set<string>();
    for (const deed of deeds.filter(({ isLastResort }) => !isLastResort)) {
      for (const slip of deed.slips) keys.add(slip);
      if (deed.meals.length > 0) keys.add(mealOf(change, deed)).add(landingOf(change, deed));
    }
    for (const key of keys) votes.set(key, (votes.get(key) ?? 0) + 1);
  }
  const goesOnAfter = sidesEatenOnFrom(read);
  const support = (change: Change, deed: Deed): number => {
    if (deed.slips.length === 0) return Infinity;
    const landings = votes.get(landingOf(change, deed)) ?? 0;
    // Landing astray could explain almost any turn, so it counts only where such a meal always leads to the same place.
    const astray = landings >= 0.9 * (votes.get(mealOf(change, deed)) ?? 0) ? landings : 0.5;
    // A slip that no other turn shows is the weak link of a reading.
    const weakest = Math.min(
      ...deed.slips.map((slip) => (slip === "lands-astray" ? astray : (votes.get(slip) ?? 0))),
    );
    // Among several fish of its own size, it ate the one on the side where such fish go most often.
    const usualness = deed.slips.includes("eats-inedible") ? landings / (10 * changes.length) : 0;
    // A meal and a swim back look like a meal in place. It swam, if turns are seen to go on after such a meal.
    const wentOn =
      deed.slips.includes("swims-after-meal") && goesOnAfter.has(firstSideOf(change, deed)) ? 0.25 : 0;
    return weakest - deed.slips.length / 2 + usualness + wentOn;
  };
  return new Map(
    read.map(({ change, deeds }) => {
      const best = deeds.reduce((one, other) =>
        support(change, other) > support(change, one) ? other : one,
      );
      const ends = deeds.flatMap(({ end }) =>
        end === undefined || end === change.at || change.before[end] !== change.after[end] ? [] : end,
      );
      const deed = new Set(ends).size > 1 ? { ...best, mayHaveEnded: ends } : best;
      return [change, { deed, support: support(change, best) }];
    }),
  );
}

/** The sides of the meals after which a fish ate again, out of reach of the cell in which it began. */
function sidesEatenOnFrom(read: readonly Read[]): Set<Direction | undefined> {
  const sides = new Set<Direction | undefined>();
  for (const { change, deeds } of read) {
    for (const deed of deeds.filter(({ meals }) => meals.length > 1)) {
      const isAfar = (cell: Cell): boolean => sideTowards(change.before, change.at, cell) === undefined;
      if (deed.meals.some(isAfar)) sides.add(firstSideOf(change, deed));
    }
  }
  return sides;
}

function firstSideOf({ before, at }: Change, { meals: [prey = at] }: Deed): Direction | undefined {
  return sideTowards(before, at, prey);
}

function mealOf(change: Change, deed: Deed): string {
  const { before, at } = change;
  return `${before.charAt(at)} ${before.charAt(deed.meals[0] ?? at)} ${firstSideOf(change, deed)?.name}`;
}

function landingOf(change: Change, deed: Deed): string {
  const { before, at } = change;
  const { end = at } = deed;
  const side = sideOf(before);
  return `${mealOf(change, deed)} to ${Math.floor(end / side) - Math.floor(at / side)} ${(end % side) - (at % side)}`;
}

/**
 * A fish that takes the cell of one that it may not eat has either eaten it or swum onto it. It ate if such fish do so
 * where no swim was due. Otherwise it swam, if they do so the second way, or to bigger fish as well as others.
 */
function swimsOntoFish(read: readonly Read[]): (change: Change, victim: Cell) => boolean {
  const cases = read.flatMap(({ change, deeds }) => {
    const victims = deeds.flatMap(({ slips, meals }) => (slips.includes("eats-inedible") ? meals : []));
    const victim =
      change.term.swimOrder.flatMap((way) => victims.filter((cell) => blockedWay(change, cell) === way))[0] ??
      victims[0];
    if (victim === undefined) return [];
    const way = blockedWay(change, victim);
    return { pair: pairOf(change, victim), way, isFirstWay: way === change.term.swimOrder[0] };
  });
  const eaten = new Set(cases.filter(({ way }) => way === undefined).map(({ pair }) => pair));
  const crushed = cases.filter(({ pair }) => !eaten.has(pair));
  const pairs = [...new Set(crushed.map(({ pair }) => pair))];
  const atAll =
    crushed.filter(({ isFirstWay }) => !isFirstWay).length >= 3 ||
    (pairs.length > 1 && pairs.some(([size, other]) => size !== other));
  return (change, victim) => atAll && !eaten.has(pairOf(change, victim));
}

function pairOf({ before, at }: Change, victim: Cell): string {
  return before.charAt(at) + before.charAt(victim);
}

/** The way to `victim`, if a fish would swim that way were it free. */
function blockedWay({ term, before, at }: Change, victim: Cell): Direction | undefined {
  const cleared = before.slice(0, victim) + water + before.slice(victim + 1);
  const [way] = openWays(term, cleared, at);
  return way === sideTowards(before, at, victim) ? way : undefined;
}
