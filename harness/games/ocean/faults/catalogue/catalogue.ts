import { changedIn, defaultTerm, type TermRules } from "../../../../../reference/ocean/term-rules.js";
import { perTerm } from "../../per-term.js";
import { adjacencyFaults } from "./adjacency.js";
import { eatMovesFaults } from "./eat-moves.js";
import { eatingInOrder, eatOrderFaults } from "./eat-order.js";
import type { Fault } from "./fault.js";
import { foodChainFaults } from "./food-chain.js";
import { growingOn, growthFaults } from "./growth.js";
import { mealCounterFaults } from "./meal-counters.js";
import { oneMealFaults } from "./one-meal.js";
import { scanOrderFaults } from "./scan-order.js";
import { endsTooSoon, stopFaults } from "./stop.js";
import { swimFaults, swimmingInOrder } from "./swim.js";

/** Every known fault. Of two that no ocean tells apart, the earlier one is named. */
export const catalogueFor = perTerm((term): readonly Fault[] => [
  ...foodChainFaults,
  ...adjacencyFaults,
  ...eatOrderFaults(term),
  ...oneMealFaults(term),
  ...eatMovesFaults,
  ...growthFaults(term),
  ...mealCounterFaults,
  ...swimFaults(term),
  // The other default rules are among the faults above.
  ...defaultRulesAsFaults(term).filter(({ rule }) => rule === "swim"),
  ...scanOrderFaults,
  ...stopFaults(term),
]);

/** With the one that stands for a whole family, and so has no END of its own to audit. */
export const everyFaultFor = perTerm((term): readonly Fault[] => [...catalogueFor(term), endsTooSoon]);

/** The faults of a program that keeps the default rules in a term that has changed them: one for each change. */
export function defaultRulesAsFaults(term: TermRules): Fault[] {
  const kept = {
    eatOrder: eatingInOrder(defaultTerm.eatOrder, term),
    swimOrder: swimmingInOrder(defaultTerm.swimOrder),
    mealsToGrow: growingOn(defaultTerm.mealsToGrow),
  };
  return changedIn(term).flatMap((key) => kept[key].filter(({ general }) => general));
}
