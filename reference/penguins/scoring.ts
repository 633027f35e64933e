import type { Side } from "./board.js";

/** The handout leaves both of these open. */
export const readingChoices = {
  start: ["uncounted", "counted"],
  scoring: ["arrival", "leaving"],
} as const;

export interface Reading {
  /** Whether the tile that a penguin starts on is part of its score. */
  start: (typeof readingChoices.start)[number];
  /** When a tile is scored. The last tile is never left. */
  scoring: (typeof readingChoices.scoring)[number];
}

export const defaultReading: Reading = { start: "uncounted", scoring: "arrival" };

export const readings: readonly Reading[] = readingChoices.scoring.flatMap((scoring) =>
  readingChoices.start.map((start) => ({ start, scoring })),
);

/** Scoring on leaving with the start left out gives fewer tiles than moves, which no reading of the handout does. */
export function scoresEachMove({ start, scoring }: Reading): boolean {
  return start === "counted" || scoring === "arrival";
}

export type Result = Side | "tie";

/** `visited` holds the value of each tile that a penguin has stood on, from its start. */
export function pointsOf(visited: readonly number[], { start, scoring }: Reading): number[] {
  return visited.slice(start === "counted" ? 0 : 1, scoring === "arrival" ? undefined : -1);
}

export function sum(points: readonly number[]): number {
  return points.reduce((total, point) => total + point, 0);
}

/** `1 + 3 + 2 = 6` */
export function sumText(points: readonly number[]): string {
  return points.length > 1 ? `${points.join(" + ")} = ${sum(points)}` : String(sum(points));
}

export function resultOf(player: number, ai: number): Result {
  if (player === ai) return "tie";
  return player > ai ? "player" : "ai";
}
