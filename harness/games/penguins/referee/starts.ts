import { cells, inRows, isBorder, type Side } from "../../../../reference/penguins/board.js";
import type { GameStart } from "../drive/start-game.js";
import { mishapOf } from "./played-game.js";
import { type Marks, sideDrawn } from "../output/marks.js";
import { isNumber } from "../output/pieces.js";
import { type GameBreach, type BoardBreach, sideNames } from "./board-breach.js";
import { sides } from "./scoreboard.js";
import type { Standing } from "../verdicts/verdicts.js";

const fewestStarts = 10;

/** Judges the first boards of many games: their tiles, their starts, and whether those vary with the clock. */
export function judgeStarts(
  gameStarts: readonly GameStart[],
  marks: Marks,
  board?: readonly number[][],
): GameBreach[] {
  const breaches = gameStarts.flatMap((begun) => {
    const breaches = [mishapAtStart(begun), wrongTile(begun, marks, board?.flat()), wrongStart(begun, marks)];
    return breaches.flatMap((breach) => (breach ? breachAt(begun, breach) : []));
  });
  const started = gameStarts.filter(({ start }) => start);
  const fixed = sides.filter((side) => new Set(started.map(({ start }) => start?.[side])).size === 1);
  const [first] = started;
  if (first === undefined || started.length < fewestStarts || fixed.length === 0) return breaches;
  return [...breaches, breachAt(first, fixedStart(first, fixed, started.length))];
}

export function standingsOfStarts(
  gameStarts: readonly GameStart[],
): Record<"board" | "start" | "random-start", Standing> {
  const starts = gameStarts.flatMap(({ start }) => start ?? []);
  const different = new Set(starts.map(({ player, ai }) => `${player} ${ai}`)).size;
  const given = (proof: string, fewest: number): Standing =>
    starts.length >= fewest ? { proof } : { obstacle: "Too few games could be started.", cause: "program" };
  return {
    board: given("The tiles had their values.", 1),
    start: given(`All ${starts.length} starts were on two different border tiles.`, fewestStarts),
    "random-start": given(`${starts.length} clocks gave ${different} different starts.`, fewestStarts),
  };
}

/** What may lie under a penguin on each cell: 1, and whatever other games show there, or else on the border. */
export function hiddenValues(gameStarts: readonly GameStart[]): number[][] {
  const seen = cells.map((cell) => gameStarts.flatMap(({ start }) => start?.tiles[cell] ?? []));
  const onBorder = seen.filter((_, cell) => isBorder(cell)).flat();
  return seen.map((values) => [...new Set([1, ...(values.length > 0 ? values : onBorder)])]);
}

export function mishapAtStart({ reply }: Pick<GameStart, "reply">): BoardBreach | undefined {
  const { fault, told } = mishapOf(reply) ?? { fault: "exits before the game", told: "exits" };
  return reply.kind === "waiting"
    ? undefined
    : { rule: "finishes", fault, message: `Before the first move, yours ${told}.` };
}

export function breachAt({ clock, log }: Pick<GameStart, "clock" | "log">, breach: BoardBreach): GameBreach {
  return { ...breach, clock, log, typedMoves: [], from: 0 };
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
  const wrong = cells.filter(
    (cell) =>
      !isHidden(cell) &&
      (!isNumber(symbols[cell] ?? "") || start.tiles[cell] !== (due(cell) ?? start.tiles[cell])),
  );
  const [cell] = wrong;
  if (cell === undefined) return undefined;
  const row = inRows(cells).findIndex((line) => line.includes(cell));
  const tiles = start.tiles.map((value, at) => (wrong.includes(at) ? (due(at) ?? 2) : value));
  return {
    rule: "board",
    fault: isBorder(cell) ? "a border tile is not worth 1" : "an inner tile has the wrong value",
    message: `In row ${row + 1} from the top, a tile shows "${symbols[cell]}" in place of ${due(cell) ?? "its value"}.`,
    expected: { ...start, tiles },
    shown: symbols,
  };
}

function wrongStart(
  { symbols, start, asksForMove, reply }: GameStart,
  marks: Marks,
): BoardBreach | undefined {
  if (symbols === undefined || reply.kind !== "waiting") return undefined;
  if (start === undefined) {
    const message = "Only one penguin shows: both start on the same tile, or one starts off the board.";
    return asksForMove
      ? { rule: "start", fault: "both penguins can start on one tile", message, shown: symbols }
      : undefined;
  }
  const inside = sides.find((side) => !isBorder(start[side]));
  const message = `Here ${inside && sideNames[inside]} (${inside && marks[inside]}) starts on an inner tile.`;
  return inside && { rule: "start", fault: "a penguin can start off the border", message, shown: symbols };
}

function fixedStart({ symbols, log }: GameStart, fixed: readonly Side[], games: number): BoardBreach {
  const who = fixed.length > 1 ? "both penguins start" : `${sideNames[fixed[0] ?? "player"]} starts`;
  const hint =
    log.length > 1 && fixed[0] === "player"
      ? "A start that the player picks is not random."
      : "Is the start fixed, or is rand() never seeded from the clock?";
  return {
    rule: "random-start",
    fault: "the start does not vary",
    message: `In ${games} games begun at different times, ${who} in the same place. ${hint}`,
    shown: symbols,
  };
}
