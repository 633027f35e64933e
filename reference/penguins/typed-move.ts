import { type Cell, columnOf, type Position, rowOf } from "./board.js";
import { cellAlong, cellsCrossed, directions, type Line, lineOf, type Move } from "./moves.js";

/** What a player asks for, which may be illegal. A tile's row and column count from 0. */
export type TypedMove = Line | { row: number; column: number } | { word: string; distance: number };

export const refusals = {
  "unknown-word": "that is not one of the eight directions",
  "zero-distance": "a penguin must move at least one tile",
  "negative-distance": "a distance cannot be negative",
  "not-straight": "that tile is not in a straight line from your penguin",
  "off-board": "that goes off the board",
  "onto-gap": "that lands on a gap",
  "across-gap": "that crosses a gap",
  "onto-penguin": "that lands on the other penguin",
  "across-penguin": "that crosses the other penguin",
} as const;

export type Refusal = keyof typeof refusals;

/** Reads `UPLEFT 2`, in any case and with any joint, or a row and a column counted from 1. */
export function parseMove(text: string): TypedMove | undefined {
  const words = text.trim().split(/[\s,]+/);
  const last = words.pop() ?? "";
  const first = words.join(" ");
  if (!isInteger(last) || first === "") return undefined;
  if (isInteger(first)) return { row: Number(first) - 1, column: Number(last) - 1 };
  const direction = directions.find((name) => name === first.toUpperCase().replace(/[ _-]/g, ""));
  return direction ? { direction, distance: Number(last) } : { word: first, distance: Number(last) };
}

export function moveText(typed: TypedMove): string {
  if ("row" in typed) return `${typed.row + 1} ${typed.column + 1}`;
  return `${"word" in typed ? typed.word : typed.direction} ${typed.distance}`;
}

/** The player's move, or why it is illegal. */
export function checkMove(position: Position, typed: TypedMove): Move | Refusal {
  const line = lineAsked(position.player, typed);
  if (typeof line === "string") return line;
  if (line.distance === 0) return "zero-distance";
  if (line.distance < 0) return "negative-distance";
  const to = cellAlong(position.player, line.direction, line.distance);
  if (to === undefined) return "off-board";

  const move = { direction: line.direction, distance: line.distance, from: position.player, to };
  const obstacle = [...cellsCrossed(move), to].find((cell) => position.tiles[cell] === null);
  if (obstacle === undefined) return move;
  return `${obstacle === to ? "onto" : "across"}-${obstacle === position.ai ? "penguin" : "gap"}`;
}

export function lineAsked(from: Cell, typed: TypedMove): Line | Refusal {
  if ("word" in typed) return "unknown-word";
  if ("direction" in typed) return typed;
  const [down, right] = [typed.row - rowOf(from), typed.column - columnOf(from)];
  return down === 0 && right === 0 ? "zero-distance" : (lineOf(down, right) ?? "not-straight");
}

function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text);
}
