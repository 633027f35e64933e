import * as z from "zod";
import type { Direction } from "../../../reference/ocean/ocean.js";
import { wayName } from "../../../reference/ocean/print.js";
import { defaultTerm, opposite, sides, type TermRules } from "../../../reference/ocean/term-rules.js";
import { perTerm } from "./per-term.js";

const wordOf = ({ name }: Direction): string => name.toLowerCase();
const sideCalled = (word: string): Direction => sides.find((side) => wordOf(side) === word) as Direction;

/** The reports write sides in capitals and swims as "up" and "down", so those are taken too. */
const sideSchema = z.preprocess(
  (written) => {
    const word = typeof written === "string" ? written.toLowerCase() : undefined;
    const side = sides.find((other) => wordOf(other) === word || wayName(other) === word);
    return side === undefined ? written : wordOf(side);
  },
  z.enum(sides.map(wordOf)),
);

function orderSchema(problemWith: (order: Direction[]) => string | undefined): z.ZodType<string[]> {
  return z.array(sideSchema).superRefine((words, context) => {
    const repeated = words.find((word, at) => words.indexOf(word) < at);
    const message = repeated === undefined ? problemWith(words.map(sideCalled)) : `It has ${repeated} twice.`;
    if (message !== undefined) context.addIssue({ code: "custom", message });
  });
}

function problemWithEating(order: Direction[]): string | undefined {
  const missing = sides.filter((side) => !order.includes(side)).map(wordOf);
  return missing.length === 0 ? undefined : `It needs all four sides, and lacks ${missing.join(" and ")}.`;
}

function problemWithSwimming(order: Direction[]): string | undefined {
  const remedy = "Give one of top and bottom, and one of left and right.";
  const way = order.find((side) => order.includes(opposite(side)));
  if (way === undefined) return order.length === 2 ? undefined : `It needs two sides. ${remedy}`;
  return `The simulation may never end: a fish could swim ${wayName(way)} and back ${wayName(opposite(way))} for ever. ${remedy}`;
}

/** `ocean.rules` in the config. */
export const termSchema = z
  .strictObject({
    eatOrder: orderSchema(problemWithEating)
      .default(defaultTerm.eatOrder.map(wordOf))
      .describe("The order in which a fish looks for prey: all four sides."),
    swimOrder: orderSchema(problemWithSwimming)
      .default(defaultTerm.swimOrder.map(wordOf))
      .describe("Where a fish that did not eat swims: one of top and bottom, and one of left and right."),
    mealsToGrow: z
      .int()
      .min(1)
      .max(5)
      .default(defaultTerm.mealsToGrow)
      .describe("The meal on which an M becomes an L."),
  })
  .prefault({})
  .describe("This term's rules. The handout, the fixtures and the diagnosis follow them.");

export type WrittenTerm = z.infer<typeof termSchema>;

/** Equal rules give the same object. */
export function termOf({ eatOrder, swimOrder, mealsToGrow }: WrittenTerm): TermRules {
  const swims = swimOrder.map(sideCalled) as [Direction, Direction];
  return shared({ eatOrder: eatOrder.map(sideCalled), swimOrder: swims, mealsToGrow });
}

const shared = perTerm((term) => term);
