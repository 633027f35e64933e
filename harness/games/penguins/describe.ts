import type { Options } from "./options.js";

/** What a course accepts and demands, for the page that students get. */
export function describe({ board, readings, memoryErrors, dialect }: Options): string[] {
  const start = readings.start.map((choice) => (choice === "counted" ? "counts" : "does not count"));
  const scoring = readings.scoring.map((choice) => (choice === "arrival" ? "lands on it" : "leaves it"));
  return [
    board
      ? `The tiles, row by row, are: ${board.map((row) => row.join(" ")).join(" / ")}.`
      : "Each border tile is worth 1. The inner tiles may have any values.",
    dialect.move
      ? `A move is typed as ${JSON.stringify(dialect.move)}.`
      : "Moves may be typed in any usual way, such as a direction and a distance, or a row and a column. Say how in your prompt.",
    "The AI may take any of the best tiles that it can reach.",
    start.length > 1
      ? "The starting tile may count towards the score or not."
      : `The starting tile ${start[0]} towards the score.`,
    `A tile is scored when a penguin ${scoring.join(", or when it ")}. Score both sides alike.`,
    ...(memoryErrors === "fail"
      ? ["A memory error, such as reading outside an array, fails the rule `finishes`."]
      : []),
  ];
}
