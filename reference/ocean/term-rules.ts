import { BOTTOM, type Direction, LEFT, RIGHT, TOP } from "./ocean.js";

/** What a course may change from term to term. Everything else follows from this one value. */
export interface TermRules {
  /** The four sides, in the order in which a fish looks for prey. */
  eatOrder: readonly Direction[];
  /** At a right angle to each other, or fish could swim to and fro for ever. */
  swimOrder: readonly [Direction, Direction];
  mealsToGrow: number;
}

/** The handout's. */
export const defaultTerm: TermRules = {
  eatOrder: [LEFT, TOP, RIGHT, BOTTOM],
  swimOrder: [BOTTOM, RIGHT],
  mealsToGrow: 3,
};

/** For where their order does not matter. */
export const sides = defaultTerm.eatOrder;

export function opposite({ rows, columns }: Direction): Direction {
  return sides.find((side) => side.rows === -rows && side.columns === -columns) as Direction;
}

/** The same for equal rules, and fit for a file's name: `ltrb-br-3`. */
export function termKey({ eatOrder, swimOrder, mealsToGrow }: TermRules): string {
  const initials = (order: readonly Direction[]): string => order.map(({ name }) => name[0]).join("");
  return `${initials(eatOrder)}-${initials(swimOrder)}-${mealsToGrow}`.toLowerCase();
}

/** The keys in which `term` is not the default. */
export function changedIn(term: TermRules): (keyof TermRules)[] {
  return (Object.keys(defaultTerm) as (keyof TermRules)[]).filter(
    (key) => termKey({ ...defaultTerm, [key]: term[key] }) !== termKey(defaultTerm),
  );
}
