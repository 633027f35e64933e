import type { Rule } from "../game.js";

export const rules = [
  { id: "builds", points: 5, statement: "The program compiles." },
  {
    id: "finishes",
    points: 10,
    statement: "A game of legal moves runs to its end, with no crash or endless loop.",
  },
  { id: "output", points: 5, statement: "The program prints the 6 × 6 board, and reads the player's moves." },
  {
    id: "board",
    points: 5,
    statement: "Each border tile is worth 1, and the others are as the course gives them.",
  },
  { id: "start", points: 5, statement: "The penguins start on two different border tiles." },
  {
    id: "random-start",
    points: 5,
    statement: "Both starting tiles are picked at random, afresh for each game.",
  },
  {
    id: "legal-moves",
    points: 10,
    statement: "A penguin can go any distance in each of eight directions, over numbered tiles.",
  },
  {
    id: "illegal-moves",
    points: 10,
    statement: "An illegal move is refused: nothing changes, and the player is asked again.",
  },
  {
    id: "trail",
    points: 5,
    statement: "The tile that a penguin leaves becomes a gap, and no other tile changes.",
  },
  { id: "ai-legal", points: 10, statement: "The AI moves in a straight line, over numbered tiles only." },
  { id: "ai-greedy", points: 10, statement: "The AI takes a tile of the highest value that it can reach." },
  {
    id: "turns",
    points: 5,
    statement:
      "The player moves first, and the sides take turns. A stuck side is skipped, until both are stuck.",
  },
  {
    id: "score",
    points: 10,
    statement: "At the end, each side's score is printed: the sum of the tiles that it took.",
  },
  {
    id: "winner",
    points: 5,
    statement: "The side with the higher score is named the winner, and equal scores are a tie.",
  },
] as const satisfies readonly Rule[];

export type RuleId = Exclude<(typeof rules)[number]["id"], "builds">;

export const ruleIds = rules.flatMap(({ id }) => (id === "builds" ? [] : id));
