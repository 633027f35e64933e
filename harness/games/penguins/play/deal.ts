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
  const gapsOf = (symbols: string[]): Cell[] =>
    cells.filter((cell) => !isNumber(symbols[cell] ?? "") && !sideDrawn(symbols[cell] ?? "", reader.marks));
  const fewest = Math.min(...boards.map((symbols) => gapsOf(symbols).length));
  const first = boards.findLastIndex((symbols) => gapsOf(symbols).length === fewest);
  const symbols = boards[first];
  const later = boards.slice(first + 1);
  const start = symbols && startShown(symbols, reader.marks);
  const dealt = {
    clock,
    log: [...table.log],
    reply,
    symbols,
    start,
    later,
    asksForMove: promptOf(reply.stdout) === prompt,
  };

  // A single gap on the border, in line with the AI, is where it stood before it moved first.
  const [gap] = symbols ? gapsOf(symbols) : [];
  if (!symbols || !start || gap === undefined || fewest > 1 || !isBorder(gap) || !moveBetween(gap, start.ai))
    return dealt;
  // No board showed the tile that it took, but the opposite one is worth the same.
  const tiles = start.tiles.with(start.ai, start.tiles.at(-1 - start.ai) ?? publishedValues[start.ai] ?? 1);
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
