/**
 * Reads what a fish did from the frames before and after its turn. Two frames can often be read in several ways: a
 * fish that eats its own size looks like one that vanishes. So this gives every reading, and `chooseDeeds` picks.
 */
import { fishIn, type Layout, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import { isPrey } from "../../../../reference/ocean/rules.js";
import { sides, type TermRules } from "../../../../reference/ocean/term-rules.js";
import { beside, changedCells, dueCell, dueSwim, isSwim, preySides, sideTowards } from "./geometry.js";
import type { Slip } from "./slips.js";

/** One fish's turn, as two frames. */
export interface Change {
  /** The rules that it is held to. */
  term: TermRules;
  before: Layout;
  after: Layout;
  at: Cell;
}

export interface Deed {
  /** The cells whose fish it ate, in order. */
  meals: Cell[];
  /** Where it went without eating, if that is the first thing that it did. */
  swim?: Cell;
  /** Where it is afterwards. Undefined if it is gone. */
  end?: Cell;
  /** The cells that it may be in, where the frames cannot tell it from other fish. */
  mayHaveEnded?: Cell[];
  /** True of a reading that is to be taken only where other turns show its slips. */
  isLastResort?: boolean;
  /** What is wrong with the deed in itself. Whether it was the right one to choose is for `openings.ts`. */
  slips: Slip[];
}

export function idleDeed(at: Cell): Deed {
  return { meals: [], end: at, slips: [] };
}

/** Every way to read a change. Of two that are as common, the earlier one is the likelier. */
export function deedsOf(change: Change): Deed[] {
  const { before, after, at } = change;
  const changed = changedCells(before, after).filter((cell) => cell !== at);
  // One object may stand for several M fish, which then all grow at once. That is no move of this one's.
  const hasGrown = (cell: Cell): boolean => before[at] === "M" && before[cell] === "M" && after[cell] === "L";
  const hasLanded = changed.some((cell) => after[cell] !== water && !hasGrown(cell));
  const others = changed.filter((cell) => !hasLanded || !hasGrown(cell));
  const lost = others.filter((cell) => before[cell] !== water);
  const landed = others.filter((cell) => after[cell] !== water);
  if (landed.length > 0 || after[at] !== water) return readings(change, lost, landed);

  // It may have taken the place of a fish of its own size, or of the size that it grew to, which changes nothing there.
  const near = [at, ...lost].flatMap((cell) => sides.flatMap((side) => beside(before, cell, side) ?? []));
  const twins = [...new Set(near)].filter(
    (cell) =>
      cell !== at &&
      before[cell] === after[cell] &&
      (after[cell] === before[at] || (before[at] === "M" && after[cell] === "L")),
  );
  const farTwins = Array.from(before, (_, cell) => cell).filter(
    (cell) => lost.length === 0 && cell !== at && before[cell] === before[at] && !near.includes(cell),
  );
  const lastResort = (deed: Deed): Deed => ({ ...deed, isLastResort: true });
  return [
    ...twins.flatMap((twin) => readings(change, [...lost, twin], [twin])),
    ...readings(change, lost, []).map((deed) => (twins.length > 0 ? lastResort(deed) : deed)),
    ...farTwins.flatMap((twin) => readings(change, [twin], [twin])).map(lastResort),
  ];
}

function readings(change: Change, lost: readonly Cell[], landed: readonly Cell[]): Deed[] {
  const [first] = lost;
  if (movesOthers(change, landed)) {
    const swim = dueSwim(change.term, change.before, change.at);
    return [{ meals: [], swim, end: swim, slips: ["moves-others"] }];
  }
  if (first === undefined) return [withoutMeal(change, landed)];
  return lost.length === 1 ? withOneLost(change, first, landed) : withSeveralLost(change, lost, landed);
}

/** It swam as it should, and other fish changed places too. */
function movesOthers({ term, before, after, at }: Change, landed: readonly Cell[]): boolean {
  const isSwum = after[dueSwim(term, before, at) ?? -1] === before[at];
  return (
    isSwum &&
    landed.length > 1 &&
    fishIn(after) === fishIn(before) &&
    preySides(term, before, at).length === 0
  );
}

function withoutMeal({ term, before, after, at }: Change, landed: readonly Cell[]): Deed {
  const stays = after[at] !== water;
  const [to] = landed;
  if (to === undefined) {
    if (stays) return idleDeed(at);
    return { meals: [], slips: [preySides(term, before, at).length > 0 ? "vanishes-for-meal" : "vanishes"] };
  }
  const swim = landed.find((cell) => cell === dueCell(term, before, at)) ?? to;
  const slips: Slip[] = [];
  if (landed.length > 1) slips.push("splits");
  else if (!isSwim(term, before, at, to)) slips.push("swims-astray");
  if (stays) slips.push("swim-leaves-copy");
  return { meals: [], swim, end: swim, slips };
}

function withOneLost(change: Change, cell: Cell, landed: readonly Cell[]): Deed[] {
  const { term, before, after, at } = change;
  const stays = after[at] !== water;
  const eats = (end: Cell | undefined, ...slips: Slip[]): Deed => ({
    meals: [cell],
    end,
    slips: [...slips, ...slipsOfPrey(before, at, cell)],
  });
  const elsewhere = landed.find((other) => other !== cell);

  if (landed.includes(cell)) {
    if (elsewhere !== undefined) return [eats(cell, "swims-after-meal"), eats(cell, "lands-astray")];
    if (stays && after[at] === before[cell] && after[at] !== before[at]) return [eats(cell, "swaps")];
    const copy = (slip: Slip): Slip[] => (stays ? [slip] : []);
    return [
      ...swimThenMeal(change, cell, copy("swim-leaves-copy")),
      eats(cell, ...copy("meal-leaves-copy")),
      ...swimOnto(change, cell, copy("swim-leaves-copy")),
    ];
  }
  const end = elsewhere ?? (stays ? at : undefined);
  if (end === undefined) return [eats(undefined, "vanishes-with-prey")];

  // A swim after the meal is likely only where it goes the way that a swim should.
  const swimsOn = (from: Cell, ...slips: Slip[]): Deed[] => {
    const isDue = dueSwim(term, after.slice(0, end) + water + after.slice(end + 1), from) === end;
    return isSwim(term, before, from, end)
      ? [{ ...eats(end, "swims-after-meal", ...slips), isLastResort: !isDue }]
      : [];
  };
  if (end === at) return [eats(at, "eats-in-place"), ...swimsOn(cell)];
  const clearsWrongCell: Deed[] =
    stays && isSwim(term, before, at, end)
      ? [{ meals: [], swim: end, end, slips: ["swim-leaves-copy"] }]
      : [];
  return [...swimsOn(cell), ...swimsOn(at, "eats-in-place"), eats(end, "lands-astray"), ...clearsWrongCell];
}

function swimThenMeal({ term, before, at }: Change, cell: Cell, slips: readonly Slip[]): Deed[] {
  const via = dueSwim(term, before, at);
  const isInReach = via !== undefined && sideTowards(before, via, cell) !== undefined;
  const isEdible = isPrey(before.charAt(at), before.charAt(cell));
  return isInReach && isEdible
    ? [{ meals: [cell], swim: via, end: cell, slips: ["eats-after-swim", ...slips] }]
    : [];
}

/** To take the cell of prey beside it is to eat, however the program meant it. */
function swimOnto({ term, before, at }: Change, cell: Cell, slips: readonly Slip[]): Deed[] {
  const isBeside = sideTowards(before, at, cell) !== undefined;
  if (isBeside && (isPrey(before.charAt(at), before.charAt(cell)) || !isSwim(term, before, at, cell)))
    return [];
  return [
    { meals: [], swim: cell, end: cell, slips: [isBeside ? "swims-onto-fish" : "swims-astray", ...slips] },
  ];
}

function withSeveralLost(
  { term, before, after, at }: Change,
  lost: readonly Cell[],
  landed: readonly Cell[],
): Deed[] {
  const place = (cell: Cell): number => {
    const side = sideTowards(before, at, cell);
    return side === undefined ? sides.length : term.eatOrder.indexOf(side);
  };
  const meals = lost.toSorted((a, b) => place(a) - place(b));
  const end = landed[0] ?? (after[at] === water ? undefined : at);
  const deeds: Deed[] = [{ meals, end, slips: ["eats-again"] }];

  // One meal, after which it came down on another fish.
  const [prey, ...more] = meals.filter((cell) => cell !== end);
  if (
    prey !== undefined &&
    more.length === 0 &&
    end !== undefined &&
    slipsOfPrey(before, at, prey).length === 0
  ) {
    deeds.push({ meals: [prey], end, slips: ["lands-astray"] });
    if (isSwim(term, before, prey, end))
      deeds.push({ meals: [prey], end, slips: ["swims-after-meal", "swims-onto-fish"] });
  }
  // One meal, after which it emptied another cell than its own.
  if (
    end !== undefined &&
    end !== at &&
    after[at] !== water &&
    lost.length === 2 &&
    end === dueCell(term, before, at)
  )
    deeds.push({ meals: [end], end, slips: ["meal-leaves-copy"] });
  return deeds;
}

function slipsOfPrey(before: Layout, at: Cell, cell: Cell): Slip[] {
  if (sideTowards(before, at, cell) === undefined) return ["eats-afar"];
  return isPrey(before.charAt(at), before.charAt(cell)) ? [] : ["eats-inedible"];
}
