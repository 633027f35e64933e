/**
 * Reads what a fish did from the frames before and after its turn. Two frames can often be read in several ways: a
 * fish that eats its own size looks like one that vanishes. So this gives every reading, and `chooseDeeds` picks.
 */
import { type Layout, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import { eatOrder, swimOrder } from "../../../../reference/ocean/rules.js";
import { beside, changedCells, dueCell, isPrey, openWays, preySides, sideTowards } from "./geometry.js";
import type { Slip } from "./slips.js";

/** One fish's turn, as two frames. */
export interface Change {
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

  // It may have taken the place of a fish of its own size, which changes nothing there.
  const near = [at, ...lost].flatMap((cell) => eatOrder.flatMap((side) => beside(before, cell, side) ?? []));
  const twins = [...new Set(near)].filter(
    (cell) => cell !== at && before[cell] === before[at] && after[cell] === before[at],
  );
  return [
    ...twins.flatMap((twin) => readings(change, [...lost, twin], [twin])),
    ...readings(change, lost, []),
  ];
}

function readings(change: Change, lost: readonly Cell[], landed: readonly Cell[]): Deed[] {
  const [first] = lost;
  if (first === undefined) return [withoutMeal(change, landed)];
  return lost.length === 1 ? withOneLost(change, first, landed) : withSeveralLost(change, lost, landed);
}

function withoutMeal({ before, after, at }: Change, landed: readonly Cell[]): Deed {
  const stays = after[at] !== water;
  const [to] = landed;
  if (to === undefined) {
    if (stays) return idleDeed(at);
    return { meals: [], slips: [preySides(before, at).length > 0 ? "vanishes-for-meal" : "vanishes"] };
  }
  const swim = landed.find((cell) => cell === dueCell(before, at)) ?? to;
  const slips: Slip[] = [];
  if (landed.length > 1) slips.push("splits");
  else if (!isSwim(before, at, to)) slips.push("swims-astray");
  if (stays) slips.push("swim-leaves-copy");
  return { meals: [], swim, end: swim, slips };
}

function withOneLost(change: Change, cell: Cell, landed: readonly Cell[]): Deed[] {
  const { before, after, at } = change;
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
      eats(cell, ...copy("meal-leaves-copy")),
      ...withoutEating(change, cell, copy("swim-leaves-copy")),
    ];
  }
  if (elsewhere !== undefined) {
    const swimsOn = isSwim(after, cell, elsewhere) || isSwim(before, at, elsewhere);
    const clearsWrongCell: Deed[] =
      stays && isSwim(before, at, elsewhere)
        ? [{ meals: [], swim: elsewhere, end: elsewhere, slips: ["swim-leaves-copy"] }]
        : [];
    return [
      ...(swimsOn ? [eats(elsewhere, "swims-after-meal")] : []),
      eats(elsewhere, "lands-astray"),
      ...clearsWrongCell,
    ];
  }
  if (!stays) return [eats(undefined, "vanishes-with-prey")];
  return [eats(at, "eats-in-place"), ...(isSwim(before, cell, at) ? [eats(at, "swims-after-meal")] : [])];
}

/** A fish that has taken another's cell may have swum onto it, or have swum first and eaten then. */
function withoutEating({ before, at }: Change, cell: Cell, slips: readonly Slip[]): Deed[] {
  const deeds: Deed[] = [];
  const isEdible = isPrey(before.charAt(at), before.charAt(cell));
  const isBeside = sideTowards(before, at, cell) !== undefined;
  if (isBeside && isEdible) return [];
  if (isSwim(before, at, cell) || !isBeside)
    deeds.push({
      meals: [],
      swim: cell,
      end: cell,
      slips: [isBeside ? "swims-onto-fish" : "swims-astray", ...slips],
    });
  const via = openWays(before, at)
    .flatMap((way) => beside(before, at, way) ?? [])
    .at(0);
  if (isEdible && via !== undefined && sideTowards(before, via, cell) !== undefined)
    deeds.unshift({ meals: [cell], swim: via, end: cell, slips: ["eats-after-swim", ...slips] });
  return deeds;
}

function withSeveralLost(
  { before, after, at }: Change,
  lost: readonly Cell[],
  landed: readonly Cell[],
): Deed[] {
  const place = (cell: Cell): number => {
    const side = sideTowards(before, at, cell);
    return side === undefined ? eatOrder.length : eatOrder.indexOf(side);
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
    if (isSwim(before, prey, end))
      deeds.push({ meals: [prey], end, slips: ["swims-after-meal", "swims-onto-fish"] });
  }
  // One meal, after which it emptied another cell than its own.
  if (
    end !== undefined &&
    end !== at &&
    after[at] !== water &&
    lost.length === 2 &&
    end === dueCell(before, at)
  )
    deeds.push({ meals: [end], end, slips: ["meal-leaves-copy"] });
  return deeds;
}

function slipsOfPrey(before: Layout, at: Cell, cell: Cell): Slip[] {
  if (sideTowards(before, at, cell) === undefined) return ["eats-afar"];
  return isPrey(before.charAt(at), before.charAt(cell)) ? [] : ["eats-inedible"];
}

function isSwim(layout: Layout, from: Cell, to: Cell): boolean {
  return swimOrder.some((way) => beside(layout, from, way) === to);
}
