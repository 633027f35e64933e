import { eatOrder, swimOrder } from "../../../../reference/ocean/rules.js";
import type { SimulationRule } from "../rules.js";
import { sweepsIn } from "./endings.js";
import { beside, contentBeside, openWays, preySides } from "./geometry.js";
import { growthIn } from "./history.js";
import type { Opening } from "./openings.js";
import { showsScanOrder } from "./sweeps.js";

/** What a rule's turns must include, for a break of it to have shown. Each follows "No turn was seen in which". */
export const needs: Record<SimulationRule, string> = {
  "food-chain": "each size eats each of its prey",
  adjacency: "fish eat on all four sides",
  "eat-order": "a fish chooses between two sides that it can see",
  "one-meal": "a fish eats, and could then have done more",
  "eat-moves": "a fish eats",
  growth: "an M has its third meal",
  swim: "fish swim both down and right",
  "scan-order": "several fish act in one sweep",
  stop: "the simulation goes on for several sweeps and then ends",
};

/** The rules that were seen carried out where a break would have shown. `taken` are the openings that were taken. */
export function shownRules(taken: readonly Opening[]): Set<SimulationRule> {
  const meals = taken.filter(({ prey }) => prey !== undefined);
  const swims = taken.filter(({ prey }) => prey === undefined);
  const turns = taken.map(({ turn }) => turn);
  const seen = new Set(meals.map(({ turn, side, prey }) => `${turn.size} ${prey} ${side.name}`));
  const wouldEat = ({ turn: { size, before, at } }: Opening, side: Opening["side"]): boolean =>
    seen.has(`${size} ${contentBeside(before, at, side)} ${side.name}`);

  const isChoice = (meal: Opening): boolean => {
    const { before, at, deed } = meal.turn;
    const rivals = preySides(before, at).filter((side) => side !== meal.side && wouldEat(meal, side));
    const [first] = preySides(before, at);
    // One that eats them all still shows its order, by where it ends.
    const isSpared = rivals.some((side) => !deed.meals.includes(beside(before, at, side) ?? -1));
    return (
      first === meal.side &&
      rivals.length > 0 &&
      (isSpared || [deed.meals[0], deed.meals.at(-1)].includes(deed.end))
    );
  };
  const couldEatOn = ({ turn: { after, at, size, deed } }: Opening): boolean =>
    [at, deed.end ?? at].some((cell) => preySides(after, cell, size).length > 0);
  const couldSwimOn = ({ turn: { after, at, deed } }: Opening): boolean =>
    openWays(after, deed.end ?? at).length > 0;

  const longRuns = turns
    .filter(({ recording, sweep }) => recording.isWhole && sweep > 0)
    .map(({ recording }) => recording);
  // Where fish never swim, a few sweeps are always enough, so a fixed number of them would not show.
  const hasEnding =
    longRuns.length > 0 &&
    (swims.length > 0 || new Set(turns.map(({ recording }) => sweepsIn(recording))).size > 1);

  const shown: Record<SimulationRule, boolean> = {
    "food-chain": new Set(meals.map(({ turn, prey }) => turn.size + prey)).size === 3,
    adjacency: eatOrder.every((side) => meals.some((meal) => meal.side === side)),
    "eat-order": meals.filter(isChoice).length >= 3,
    "one-meal": meals.some(couldEatOn) && meals.some(couldSwimOn),
    "eat-moves": meals.some(({ turn: { deed } }) => deed.end === deed.meals[0]),
    growth: turns.some((turn) => growthIn(turn) === "right"),
    swim: swimOrder.every((way) => swims.some(({ side }) => side === way)),
    "scan-order": showsScanOrder(turns),
    stop: hasEnding,
  };
  return new Set((Object.keys(shown) as SimulationRule[]).filter((rule) => shown[rule]));
}
