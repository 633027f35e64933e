import type { Side } from "../../../../reference/penguins/board.js";
import { loneMarks } from "./board-format.js";
import { isNumber } from "./pieces.js";

/** What a program draws for each penguin. A faulty one may draw both alike. */
export type Marks = Record<Side, string>;

const usualGap = /^[.·•_~#x*░▒▓█-]*$/i;

/** From the likeliest to be the player's to the likeliest to be the AI's. Any other mark stands at the star. */
const likelihood = [
  "P",
  "P1",
  "Y",
  "YOU",
  "U",
  "H",
  "ME",
  "@",
  "🐧",
  "*",
  "A",
  "B",
  "P2",
  "C",
  "AI",
  "CPU",
  "🤖",
];

/** The likelier way round, if a board shows two penguins. Only play proves it. */
export function guessMarks(symbols: readonly string[]): Marks | undefined {
  const [one, other, ...more] = symbols.filter((symbol) => !isNumber(symbol));
  if (one !== undefined && one === other && more.length === 0) return { player: one, ai: one };
  const lone = loneMarks(symbols);
  const unusual = lone.filter((mark) => !usualGap.test(mark));
  const rank = (mark: string): number =>
    likelihood.indexOf(likelihood.includes(mark.toUpperCase()) ? mark.toUpperCase() : "*");
  const [player, ai, ...others] = (unusual.length >= 2 ? unusual : lone.filter((mark) => mark !== ".")).sort(
    (one, other) => rank(one) - rank(other),
  );
  return player === undefined || ai === undefined || others.length > 0 ? undefined : { player, ai };
}

/** `P3` is the same penguin as `P1`, on another tile, unless only the digit tells the two penguins apart. */
export function sideDrawn(symbol: string, marks: Marks): Side | undefined {
  if (symbol === marks.player) return "player";
  if (symbol === marks.ai) return "ai";
  if (symbol.length < 2) return undefined;
  const [drawn, player, ai] = [symbol, marks.player, marks.ai].map((mark) => mark.replace(/\d/g, ""));
  if (player === ai) return undefined;
  return drawn === player ? "player" : drawn === ai ? "ai" : undefined;
}
