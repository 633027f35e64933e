import { type Layout, sizes } from "../../../../reference/ocean/layout.js";
import { type Cell, Ocean } from "../../../../reference/ocean/ocean.js";
import { mealName } from "../../../../reference/ocean/print.js";
import type { Turn as DueTurn } from "../../../../reference/ocean/rules.js";
import { faultless, rulesOf } from "../faults/explanation.js";
import type { SimulationRule } from "../rules.js";
import { growthIn, isCountable } from "./history.js";
import { faultOf, slips } from "./slips.js";
import type { Turn } from "./turn.js";

/** A turn that breaks a rule. `fault` follows "Your", and holds of the program as a whole. */
export interface WrongTurn {
  rule: SimulationRule;
  fault: string;
  turn: Turn;
  /** The fish whose turn it should have been, if not this one's. */
  dueAt?: Cell;
}

/** What the reference does from the same frame, with the meals that were seen. */
export function dueIn({ turn, dueAt = turn.at }: Pick<WrongTurn, "turn" | "dueAt">): {
  due: DueTurn;
  after: Layout;
} {
  const rules = rulesOf(faultless({ term: turn.term }));
  const ocean = new Ocean(turn.before);
  const fish = ocean.cells[dueAt];
  if (fish === undefined) throw new Error("A turn was given to water.");
  fish.meals = turn.histories[dueAt]?.meals ?? 0;
  const due = rules.takeTurn({ ocean, rules, sweep: turn.sweep }, fish);
  return { due, after: ocean.layout() };
}

/** What is wrong with a turn's deed in itself. */
export function slipsIn(turn: Turn): WrongTurn[] {
  const { term, deed, size, at, after, histories } = turn;
  const own = histories[at];
  const wrong = (rule: SimulationRule, fault: string): WrongTurn[] => [{ rule, fault, turn }];
  const newSize = sizes.find((other) => other === after[deed.end ?? -1]) ?? size;

  if (size === "M" && newSize === "M" && after[at] === "L")
    return wrong("growth", "M fish stay M, and an L appears in their old cell");
  const found = deed.slips.flatMap((slip) => {
    const prey = histories[deed.meals[0] ?? -1];
    if (slip === "eats-inedible" && !(own?.isSound && prey?.isSound)) return [];
    if (
      slip === "eats-inedible" &&
      (deed.mayHaveEnded ?? deed.meals).some((cell) => histories[cell]?.hasGrown)
    )
      return wrong("growth", halfGrown);
    if (slip === "eats-inedible")
      return wrong("food-chain", `${size} fish eat ${turn.before.charAt(deed.meals[0] ?? -1)} fish`);
    return wrong(slips[slip].rule, faultOf(slip, term));
  });
  if (!own?.isSound || !isCountable(turn)) return found;

  const growth = own.isCounted && deed.mayHaveEnded === undefined ? growthIn(turn) : undefined;
  const due = mealName(term.mealsToGrow);
  if (growth === "early") found.push(...wrong("growth", `M fish can grow before their ${due}`));
  if (growth === "late") found.push(...wrong("growth", `M fish can stay M after their ${due}`));
  if (newSize === size || (size === "M" && newSize === "L")) return found;
  const resized = slips[deed.meals.length > 0 ? "resized-by-meal" : "resized-by-swim"];
  const isGrowth = deed.meals.length > 0 && size === "S";
  return [
    ...found,
    ...(isGrowth ? wrong("growth", "S fish grow") : wrong(resized.rule, `fish ${resized.fault}`)),
  ];
}

export const halfGrown = "grown fish can still be eaten";
