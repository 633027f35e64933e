import {
  type Cell,
  cells,
  isBorder,
  type Position,
  publishedValues,
} from "../../../../reference/penguins/board.js";
import { moveBetween } from "../../../../reference/penguins/moves.js";
import type { Opening } from "./dialect/dialect.js";
import { type Marks, sideDrawn } from "../output/marks.js";
import { isNumber } from "../output/pieces.js";
import { promptOf } from "../output/screen.js";
import type { GameStart } from "../referee/starts.js";
import { printedIn, type Session } from "./session.js";

export async function startGame(session: Session, opening: Opening, clock: number): Promise<GameStart> {
  const { answers, reader, prompt, questions } = opening;
  const reply = await session.start({ clock, lines: answers });
  const { boards } = reader.read(printedIn(session));
  const gapCounts = boards.map((symbols) => gapsOf(symbols, reader.marks).length);
  const first = gapCounts.lastIndexOf(Math.min(...gapCounts));
  const [symbols, ...later] = boards.slice(first);
  const start = symbols && startShown(symbols, reader.marks);
  const asksForMove = promptOf(reply.stdout) === prompt && !questions.includes(prompt);
  const begun = { clock, log: [...session.log], reply, symbols, start, later, asksForMove };
  if (symbols === undefined || start === undefined) return begun;

  // A single gap in line with the AI is where it stood before it moved first.
  const [gap, ...others] = gapsOf(symbols, reader.marks);
  if (gap === undefined || others.length > 0 || !moveBetween(gap, start.ai)) return begun;
  // No board showed the tile that it took, but the opposite one is worth the same.
  const taken = start.tiles.at(-1 - start.ai) || (publishedValues[start.ai] ?? 1);
  const tiles = start.tiles.with(gap, null).with(start.ai, taken);
  return { ...begun, start: { ...start, tiles, ai: gap }, later: [symbols, ...later] };
}

/** Begins a game at each clock. */
export async function startGames(
  session: Session,
  opening: Opening,
  clocks: readonly number[],
): Promise<GameStart[]> {
  const starts: GameStart[] = [];
  for (const clock of clocks) if (!session.isSpent) starts.push(await startGame(session, opening, clock));
  return starts;
}

/** Whether the same clock gives the same start. */
export async function repeatsItself(
  session: Session,
  opening: Opening,
  clocks: readonly number[],
): Promise<boolean> {
  const boardAt = async (clock: number): Promise<string> =>
    String((await startGame(session, opening, clock)).symbols);
  for (const clock of clocks.slice(0, 3))
    if (session.budget.allowsMore() && (await boardAt(clock)) !== (await boardAt(clock))) return false;
  return true;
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
