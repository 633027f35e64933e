import { adjacencyFaults } from "./adjacency.js";
import { eatMovesFaults } from "./eat-moves.js";
import { eatOrderFaults } from "./eat-order.js";
import type { Fault } from "./fault.js";
import { foodChainFaults } from "./food-chain.js";
import { growthFaults } from "./growth.js";
import { mealCounterFaults } from "./meal-counters.js";
import { oneMealFaults } from "./one-meal.js";
import { scanOrderFaults } from "./scan-order.js";
import { endsTooSoon, stopFaults } from "./stop.js";
import { swimFaults } from "./swim.js";

/** Every known fault. Of two that no ocean tells apart, the earlier one is named. */
export const catalogue: readonly Fault[] = [
  ...foodChainFaults,
  ...adjacencyFaults,
  ...eatOrderFaults,
  ...oneMealFaults,
  ...eatMovesFaults,
  ...growthFaults,
  ...mealCounterFaults,
  ...swimFaults,
  ...scanOrderFaults,
  ...stopFaults,
];

/** With the one that stands for a whole family, and so has no END of its own to audit. */
export const everyFault: readonly Fault[] = [...catalogue, endsTooSoon];
