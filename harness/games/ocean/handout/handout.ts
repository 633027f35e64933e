import { countsOf, type Layout, sideOf } from "../../../../reference/ocean/layout.js";
import { mealName, printLayout, printRun, tellOrder, wayName } from "../../../../reference/ocean/print.js";
import { type Reading, readings } from "../../../../reference/ocean/reading.js";
import { endOf } from "../../../../reference/ocean/simulate.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Handout } from "../../game.js";
import { type Options, usualReading } from "../options.js";
import { termOf } from "../term-schema.js";
import { workedExample } from "./worked-example.js";

export function handout(options: Options): Handout {
  const term = termOf(options.rules);
  return { task: task(term), arguments: "X Y Z A", example: example(term, options) };
}

function task({ eatOrder, swimOrder, mealsToGrow }: TermRules): string {
  const [first, second] = swimOrder.map(wayName);
  return `Write a program that scatters fish over a square grid, lets them hunt and swim, and prints the grid before and after.

## The ocean

The ocean has A rows and A columns. \`[0][0]\` is its top left cell, and \`[1][0]\` the one below that. A cell holds water or
one fish, which is large (\`L\`), medium (\`M\`) or small (\`S\`).

Your program gets four whole numbers as arguments: X, Y, Z and A. It places X large, Y medium and Z small fish at random, so
that any of them can start in any cell. Any of X, Y and Z may be 0, and the fish will always fit.

## A turn

1. **Look for prey.** An L preys on M and S, an M preys on S, and an S never eats. A fish sees only the four cells that share
   a side with its own, and nothing beyond the edge. It tries them in this order: **${tellOrder(eatOrder)}**.
2. **Eat** the first prey that it finds. The prey is gone, and the eater moves into its cell. That ends the turn.
3. **Grow.** Each M counts its own meals, wherever it goes. On its **${mealName(mealsToGrow)}** it becomes an L at once, and its
   count goes back to 0. No other fish grows.
4. **Swim,** if it found no prey: one cell **${first}** if that cell is water, or else one cell **${second}** if that one is.
   Otherwise it stays.

## The simulation

A _sweep_ visits the cells row by row from the top, each row from left to right, and gives the fish in each cell its turn. A move
counts at once, so the next fish sees it. Sweep again and again, until only L fish are left or nothing can move.
[What is accepted](#what-is-accepted) says exactly when you may stop.

Print \`BEGINNING:\` and the ocean before the first sweep, and \`END:\` and the ocean after the last.`;
}

function example(term: TermRules, options: Options): string {
  const reading = usualReading(options);
  const { beginning, steps } = workedExample(term, reading);
  const sweeps = [...new Set(steps.map(({ sweep }) => sweep))].map((sweep) => {
    const own = steps.filter((step) => step.sweep === sweep);
    const list = own.map(({ told }) => `- ${told.replace(/(\[\d\]){2}/, "`$&`")}`);
    return `### Sweep ${sweep}\n\n${list.join("\n")}\n\n${block(printLayout(own.at(-1)?.after ?? beginning))}`;
  });
  const numbers = [...Object.values(countsOf(beginning)), sideOf(beginning)].join(" ");
  const ending =
    reading.stop === "settle" || /[MS]/.test(steps.at(-1)?.after ?? "")
      ? "The next sweep changes nothing"
      : "Only L fish are left";

  return [
    `With the arguments \`${numbers}\`, a program might print this. Yours will place its fish elsewhere.`,
    block(printRun(beginning, endOf(beginning, reading, term))),
    `Here is every move, in the reading ${nameOf(reading)}, and the ocean after each sweep. A fish that stays is not mentioned.`,
    ...sweeps,
    `${ending}, so that is the END.`,
    ...otherEnds(beginning, reading, term, options),
  ].join("\n\n");
}

function otherEnds(beginning: Layout, shown: Reading, term: TermRules, options: Options): string[] {
  const { turn, stop } = options.readings;
  const ends = new Map<Layout, Reading[]>();
  for (const reading of readings.filter((one) => turn.includes(one.turn) && stop.includes(one.stop))) {
    const end = endOf(beginning, reading, term);
    if (end !== endOf(beginning, shown, term)) ends.set(end, [...(ends.get(end) ?? []), reading]);
  }
  if (ends.size === 0) return [];
  const told = [...ends].map(
    ([end, those]) => `${those.map(nameOf).join(", or ")}:\n\n${block(printLayout(end))}`,
  );
  return ["### In the other readings", "These ENDs are right too.", ...told];
}

function nameOf({ turn, stop }: Reading): string {
  return `\`${turn}\` with \`${stop}\``;
}

function block(text: string): string {
  return `\`\`\`text\n${text}\`\`\``;
}
