import {
  type Cell,
  cells,
  isBorder,
  type Position,
  publishedValues,
} from "../../../../reference/penguins/board.js";
import { moveBetween } from "../../../../reference/penguins/moves.js";
import type { Reply } from "../../../run/program.js";
import type { Opening } from "../dialect/dialect.js";
import { type Marks, sideDrawn } from "../reading/marks.js";
import { isNumber } from "../reading/pieces.js";
import { promptOf } from "../reading/screen.js";
import type { Exchange, Table } from "./table.js";

/** One game, up to the first time that it asks for a move. */
export interface Deal {
  clock: number;
  log: Exchange[];
  reply: Reply;
  /** The first board of the game. */
  symbols?: string[];
  /** Missing unless that board shows both penguins. */
  start?: Position;
  /** Boards that show a move before any was typed. */
  later: string[][];
  /** Whether it ended on the usual prompt, and not on one that asks for another starting tile. */
  asksForMove: boolean;
}

export async function deal(table: Table, { answers, reader, prompt }: Opening, clock: number): Promise<Deal> {
  const reply = await table.start(clock, answers);
  const { boards } = reader.read(table.printed());
  const gapCounts = boards.map((symbols) => gapsOf(symbols, reader.marks).length);
  const first = gapCounts.lastIndexOf(Math.min(...gapCounts));
  const [symbols, ...later] = boards.slice(first);
  const start = symbols && startShown(symbols, reader.marks);
  const asksForMove = promptOf(reply.stdout) === prompt;
  const dealt = { clock, log: [...table.log], reply, symbols, start, later, asksForMove };
  if (symbols === undefined || start === undefined) return dealt;

  // A single gap in line with the AI is where it stood before it moved first.
  const [gap, ...others] = gapsOf(symbols, reader.marks);
  if (gap === undefined || others.length > 0 || !moveBetween(gap, start.ai)) return dealt;
  // No board showed the tile that it took, but the opposite one is worth the same.
  const taken = start.tiles.at(-1 - start.ai) || (publishedValues[start.ai] ?? 1);
  const tiles = start.tiles.with(gap, null).with(start.ai, taken);
  return { ...dealt, start: { ...start, tiles, ai: gap }, later: [symbols, ...later] };
}

/** Begins a game at each clock. */
export async function survey(table: Table, opening: Opening, clocks: readonly number[]): Promise<Deal[]> {
  const deals: Deal[] = [];
  for (const clock of clocks) if (!table.isSpent) deals.push(await deal(table, opening, clock));
  return deals;
}

function startShown(symbols: readonly string[], marks: Marks): Position | undefined {
  const sides = symbols.map((symbol) => sideDrawn(symbol, marks));
  const [player, ai] = [
    sides.indexOf("player"),
    marks.ai === marks.player ? symbols.lastIndexOf(marks.ai) : sides.indexOf("ai"),
  ];
  const tiles = symbols.map((symbol) => (isNumber(symbol) ? Number(symbol) : null));
  return player < 0 || ai < 0 ? undefined : { player, ai, tiles };
}

/** A 0 is a tile with a wrong value, unless the AI is off the border, and so has moved. */
function gapsOf(symbols: readonly string[], marks: Marks): Cell[] {
  const hasAiMoved = symbols.some((symbol, cell) => sideDrawn(symbol, marks) === "ai" && !isBorder(cell));
  const isGap = (symbol = ""): boolean =>
    isNumber(symbol) ? symbol === "0" && hasAiMoved : !sideDrawn(symbol, marks);
  return cells.filter((cell) => isGap(symbols[cell]));
}
