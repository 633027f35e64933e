import { mealName, tellOrder, wayName } from "../../../reference/ocean/print.js";
import { defaultTerm, type TermRules } from "../../../reference/ocean/term-rules.js";
import type { Rule } from "../game.js";

const byDefault = statementsFor(defaultTerm);

export const rules = [
  { id: "builds", points: 5, statement: "The program must compile and have an entry point." },
  { id: "finishes", points: 5, statement: "The program must end, without a crash, on every valid input." },
  {
    id: "output",
    points: 5,
    statement: "The program must print an A×A ocean at the BEGINNING and at the END.",
  },
  { id: "setup", points: 8, statement: "BEGINNING has X large, Y medium and Z small fish." },
  { id: "random-placement", points: 5, statement: "Layouts vary, and any fish can start anywhere." },
  { id: "food-chain", points: 10, statement: "An L eats M and S, an M eats S, and nothing else eats." },
  { id: "adjacency", points: 8, statement: "A fish sees its four neighbours, and no other cell." },
  { id: "eat-order", points: 10, statement: byDefault["eat-order"] },
  { id: "one-meal", points: 6, statement: "A turn is one action: one meal, and no swim after it." },
  { id: "eat-moves", points: 6, statement: "The eater takes its prey's cell." },
  { id: "growth", points: 10, statement: byDefault.growth },
  { id: "swim", points: 10, statement: byDefault.swim },
  { id: "scan-order", points: 6, statement: "A sweep goes row by row from the top left." },
  { id: "stop", points: 6, statement: "The simulation runs until only L fish remain or nothing can move." },
] as const satisfies readonly Rule[];

/** Of the rules that a term can change. */
export function statementsFor(term: TermRules): Record<"eat-order" | "growth" | "swim", string> {
  const [first, second] = term.swimOrder.map(wayName);
  return {
    "eat-order": `A fish tries ${tellOrder(term.eatOrder)}.`,
    growth: `An M becomes an L on its ${mealName(term.mealsToGrow)}, wherever it has swum.`,
    swim: `A fish that did not eat goes one cell ${first}, else one ${second}, else stays.`,
  };
}

export type RuleId = (typeof rules)[number]["id"];

/** The rules that only END can show. */
export const simulationRules = [
  "food-chain",
  "adjacency",
  "eat-order",
  "one-meal",
  "eat-moves",
  "growth",
  "swim",
  "scan-order",
  "stop",
] as const satisfies readonly RuleId[];

export type SimulationRule = (typeof simulationRules)[number];
