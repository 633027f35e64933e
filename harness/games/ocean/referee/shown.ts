import { mealName, wayName } from "../../../../reference/ocean/print.js";
import { sides as everySide, type TermRules } from "../../../../reference/ocean/term-rules.js";
import type { SimulationRule } from "../rules.js";
import { sweepsIn } from "./endings.js";
import { beside, contentBeside, isSwim, openWays, preySides } from "./geometry.js";
import { growthIn } from "./history.js";
import type { Opening } from "./openings.js";
import { showsScanOrder } from "./sweeps.js";

/** What a rule's turns must include, for a break of it to have shown. Each follows "No turn was seen in which". */
export function needsIn({ swimOrder, mealsToGrow }: TermRules): Record<SimulationRule, string> {
  return {
    "food-chain": "each size eats each of its prey",
    adjacency: "fish eat on all four sides",
    "eat-order": "a fish chooses between two sides that it can see",
    "one-meal": "a fish eats, and could then have done more",
    "eat-moves": "a fish eats",
    growth: `an M has its ${mealName(mealsToGrow)}`,
    swim: `fish swim both ${swimOrder.map(wayName).join(" and ")}`,
    "scan-order": "several fish act in one sweep",
    stop: "the simulation goes on for several sweeps and then ends",
  };
}

/** The rules that were seen carried out where a break would have shown. `taken` are the openings that were taken. */
export function shownRules(taken: readonly Opening[], term: TermRules): Set<SimulationRule> {
  const meals = taken.filter(({ prey }) => prey !== undefined);
  const swims = taken.filter(({ prey }) => prey === undefined);
  const turns = taken.map(({ turn }) => turn);
  const seen = new Set(meals.map(({ turn, side, prey }) => `${turn.size} ${prey} ${side.name}`));
  const wouldEat = ({ turn: { size, before, at } }: Opening, side: Opening["side"]): boolean =>
    seen.has(`${size} ${contentBeside(before, at, side)} ${side.name}`);

  const choices = meals.flatMap((meal) => {
    const { before, at, deed } = meal.turn;
    const [first, ...later] = preySides(term, before, at);
    const rivals = later.filter((side) => wouldEat(meal, side));
    const isSpared = rivals.some((side) => !deed.meals.includes(beside(before, at, side) ?? -1));
    return first === meal.side && rivals.length > 0
      ? { deed, isSpared, sides: [first, ...rivals].map(({ name }) => name).join() }
      : [];
  });
  // A fish that eats all its neighbours still shows its order, if it always ends in the first one's cell or the last's.
  const feasts = choices.filter(({ isSpared }) => !isSpared);
  const endsInOrder =
    new Set(feasts.map(({ sides }) => sides)).size > 3 &&
    [0, -1].some((place) => feasts.every(({ deed }) => deed.end === deed.meals.at(place)));
  const couldEatOn = ({ turn: { after, at, size, deed } }: Opening): boolean =>
    [at, deed.end ?? at].some((cell) => preySides(term, after, cell, size).length > 0);
  const couldSwimOn = ({ turn: { after, at, deed } }: Opening): boolean =>
    openWays(term, after, deed.end ?? at).length > 0;

  // A fish that eats in place and then swims may end in its prey's cell all the same, but not against the way of a swim.
  const backward = meals.filter(({ side }) => !term.swimOrder.includes(side));
  const longRuns = turns
    .filter(({ recording, sweep }) => recording.isWhole && sweep > 0)
    .map(({ recording }) => recording);
  // Where fish never swim, a few sweeps are always enough, so a fixed number of them would not show.
  const hasEnding =
    longRuns.length > 0 &&
    (swims.length > 0 || new Set(turns.map(({ recording }) => sweepsIn(recording))).size > 1);

  const shown: Record<SimulationRule, boolean> = {
    "food-chain": new Set(meals.map(({ turn, prey }) => turn.size + prey)).size === 3,
    adjacency: everySide.every((side) => meals.some((meal) => meal.side === side)),
    "eat-order": choices.length - feasts.length >= 3 || endsInOrder,
    "one-meal": meals.some(couldEatOn) && meals.some(couldSwimOn),
    "eat-moves": (backward.length > 0 ? backward : meals).some(wentToPrey),
    growth: turns.some((turn) => growthIn(turn) === "right" && turn.before[turn.deed.end ?? turn.at] !== "L"),
    swim: term.swimOrder.every((way) => swims.some(({ side }) => side === way)),
    "scan-order": showsScanOrder(turns),
    stop: hasEnding,
  };
  return new Set((Object.keys(shown) as SimulationRule[]).filter((rule) => shown[rule]));
}

/** It ended in its prey's cell, or where only a swim from there leads. */
function wentToPrey({ turn: { term, before, at, deed } }: Opening): boolean {
  const {
    meals: [prey = at],
    end = at,
  } = deed;
  return end === prey || (end !== at && isSwim(term, before, prey, end) && !isSwim(term, before, at, end));
}
