import { cells, isBorder, type Position, type Side, sides } from "../../../../reference/penguins/board.js";
import type { Reply } from "../../../run/program.js";
import { type Marks, sideDrawn } from "../output/marks.js";
import { isNumber } from "../output/pieces.js";
import { type BoardBreach, breachOf, sideNames } from "./board-breach.js";
import { breachAtStart, type GameBreach, type Run, unfinished } from "./played-game.js";

/** One game, up to the first time that it asks for a move. */
export interface GameStart extends Run {
  reply: Reply;
  /** The first board of the game. */
  symbols?: string[];
  /** Missing unless that board shows both penguins. */
  start?: Position;
  /** Boards that show a move before any was typed. */
  later: string[][];
  /** Whether it ended on the prompt for a move, and surely not on one for another starting tile. */
  asksForMove: boolean;
}

export const fewestStarts = 10;

/** Judges the first boards of many games: their tiles, their starts, and whether those vary with the clock. */
export function judgeStarts(
  runs: readonly GameStart[],
  marks: Marks,
  isPicked: boolean,
  board?: readonly number[][],
): GameBreach[] {
  const breaches = runs.flatMap((run) =>
    [endedEarly(run.reply), wrongTile(run, marks, board?.flat()), wrongStart(run, marks)].flatMap((breach) =>
      breach ? breachAtStart(run, breach) : [],
    ),
  );
  const started = runs.filter(({ start }) => start);
  const fixed = sides.filter((side) => new Set(started.map(({ start }) => start?.[side])).size === 1);
  const [first] = started;
  if (first === undefined || started.length < fewestStarts || fixed.length === 0) return breaches;
  return [...breaches, breachAtStart(first, fixedStart(first, fixed, started.length, isPicked))];
}

/** What may lie under a penguin on each cell: 1, and whatever other games show there, or else on the border. */
export function hiddenValues(runs: readonly GameStart[]): number[][] {
  const seen = cells.map((cell) => runs.flatMap(({ start }) => start?.tiles[cell] ?? []));
  const onBorder = seen.filter((_, cell) => isBorder(cell)).flat();
  return seen.map((values) => [...new Set([1, ...(values.length > 0 ? values : onBorder)])]);
}

export function endedEarly(reply: Reply): BoardBreach | undefined {
  if (reply.kind === "waiting") return undefined;
  return unfinished(reply, "before it asked for the first move", undefined, "exits before the game");
}

export function lonePenguin(shown: readonly string[]): BoardBreach {
  const did = "began a game with only one penguin showing: both are on one tile, or one is off the board";
  return breachOf("start", "both penguins can start on one tile", did, { shown });
}

function wrongTile(
  { symbols, start, later }: GameStart,
  marks: Marks,
  stated?: readonly number[],
): BoardBreach | undefined {
  if (symbols === undefined || start === undefined) return undefined;
  const due = (cell: number): number | undefined => stated?.[cell] ?? (isBorder(cell) ? 1 : undefined);
  const isHidden = (cell: number): boolean =>
    sideDrawn(symbols[cell] ?? "", marks) !== undefined || (later.length > 0 && cell === start.ai);
  const isWrong = (cell: number): boolean =>
    !isNumber(symbols[cell] ?? "") || start.tiles[cell] !== (due(cell) ?? start.tiles[cell]);
  const wrong = cells.filter((cell) => !isHidden(cell) && isWrong(cell));
  const [cell] = wrong;
  if (cell === undefined) return undefined;
  const tiles = start.tiles.map((value, at) => (wrong.includes(at) ? (due(at) ?? 2) : value));
  const [tile, fault] = isBorder(cell)
    ? ["a border tile", "is not worth 1"]
    : ["an inner tile", "has the wrong value"];
  const did = `began with "${symbols[cell]}" on ${tile}, in place of ${due(cell) ?? "a number"}`;
  return breachOf("board", `${tile} ${fault}`, did, { expected: { ...start, tiles }, shown: symbols });
}

function wrongStart(
  { symbols, start, asksForMove, reply }: GameStart,
  marks: Marks,
): BoardBreach | undefined {
  if (symbols === undefined || reply.kind !== "waiting") return undefined;
  if (start === undefined) return asksForMove ? lonePenguin(symbols) : undefined;
  const inside = sides.find((side) => !isBorder(start[side]));
  if (inside === undefined) return undefined;
  const did = `started ${sideNames[inside]} (${marks[inside]}) on an inner tile`;
  return breachOf("start", "a penguin can start off the border", did, { shown: symbols });
}

function fixedStart({ symbols }: GameStart, fixed: Side[], games: number, isPicked: boolean): BoardBreach {
  const who = fixed.map((side) => sideNames[side]).join(" and ");
  const did =
    isPicked && fixed.includes("player")
      ? "asked the player for a starting tile, and did not pick one at random"
      : `started ${who} in the same place in ${games} games begun at different times. The start is fixed, or rand() is not seeded from the clock`;
  return breachOf("random-start", "the start does not vary", did, { shown: symbols });
}
