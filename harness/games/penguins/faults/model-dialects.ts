import { directions, type Move } from "../../../../reference/penguins/moves.js";
import { type Reading, type Result, sum, sumText } from "../../../../reference/penguins/scoring.js";
import { parseMove, type TypedMove } from "../../../../reference/penguins/typed-move.js";

/** How a model program speaks. The referee is told none of it. */
export interface ModelDialect {
  name: string;
  takes: "directions" | "tiles";
  reading: Reading;
  question?: string;
  prompts: string[];
  parse(line: string): TypedMove | undefined;
  boards: ("first" | "before a prompt" | "after a move" | "last")[];
  draw(symbols: string[]): string;
  /** Tells of a move of the AI's. */
  tell?(move: Move): string;
  scores(player: number[], ai: number[]): string;
  results: Record<Result, string>;
}

const rowsOf = (symbols: string[]): string[] =>
  [0, 6, 12, 18, 24, 30].map((at) => `${symbols.slice(at, at + 6).join(" ")}\n`);

const tiles: ModelDialect = {
  name: "tiles, no last board",
  takes: "tiles",
  reading: { start: "counted", scoring: "arrival" },
  prompts: ["Row and column: "],
  parse: (line) => (/^-?\d+ -?\d+$/.test(line) ? parseMove(line) : undefined),
  boards: ["before a prompt"],
  draw: (symbols) =>
    ["    1 2 3 4 5 6\n", ...rowsOf(symbols).map((row, at) => `${at + 1} | ${row}`)].join(""),
  scores: (player, ai) => `You have ${sum(player)} fish, the computer has ${sum(ai)}.`,
  results: { player: "YOU WIN", ai: "YOU LOSE", tie: "It's a tie" },
};

const words: ModelDialect = {
  name: "words, a board per move",
  takes: "directions",
  reading: { start: "uncounted", scoring: "arrival" },
  prompts: ["Direction and distance: "],
  parse: (line) => (/^[A-Z]+ -?\d+$/.test(line) ? parseMove(line) : undefined),
  boards: ["first", "after a move"],
  draw: (symbols) => `${rowsOf(symbols).join("")}\n`,
  scores: (player, ai) => `Player: ${sumText(player)}\nAI: ${sumText(ai)}`,
  results: { player: "Player wins!", ai: "AI wins!", tie: "Draw!" },
};

const menu: ModelDialect = {
  name: "a menu, a board per round",
  takes: "directions",
  reading: { start: "counted", scoring: "leaving" },
  question: "What is your name? ",
  prompts: [`${directions.map((name, at) => `${at + 1}) ${name}`).join("  ")}\nWhich way? `, "How far? "],
  parse: (line) => words.parse(line.replace(/^\w+/, (key) => directions[Number(key) - 1] ?? "NOWHERE")),
  boards: ["before a prompt", "last"],
  draw: (symbols) => words.draw(symbols).replaceAll(".", "X"),
  tell: ({ direction, distance }) => `The CPU moves ${direction} ${distance}.\n`,
  scores: (player, ai) => `Human ${sum(player)} - ${sum(ai)} CPU`,
  results: { player: "Winner: Human", ai: "Winner: CPU", tie: "Winner: nobody" },
};

export const modelDialects: readonly ModelDialect[] = [
  tiles,
  { ...words, name: "words, no last board", boards: tiles.boards },
  words,
  menu,
  { ...tiles, name: "tiles, a board per move", boards: words.boards },
];
