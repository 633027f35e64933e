import { inRows, publishedValues, randomStart, size } from "../../../reference/penguins/board.js";
import { Match, transcript } from "../../../reference/penguins/match.js";
import { legalMoves, richest } from "../../../reference/penguins/moves.js";
import { handoutRules, type Rules } from "../../../reference/penguins/rules.js";
import { moveText } from "../../../reference/penguins/typed-move.js";
import type { Handout } from "../game.js";
import { acceptedReadings, type Options } from "./options.js";

const startsTried = 200;

export function handout({ board, readings, dialect }: Options): Handout {
  const values = board?.flat() ?? publishedValues;
  const rules = { ...handoutRules(acceptedReadings(readings)[0]), values };
  const games = Array.from({ length: startsTried }, (_, seed) => greedyGame(`handout ${seed}`, rules));
  const shortest = games.reduce((best, next) => (next.length < best.length ? next : best));
  const own =
    Object.keys(dialect).length === 0
      ? "Your words and layout may differ."
      : "Type moves as this course asks, below.";
  return {
    task: task(values, board !== undefined),
    arguments: "",
    example: `A whole game, which begins with an illegal move. ${own}\n\n\`\`\`text\n${shortest}\`\`\``,
  };
}

function task(values: readonly number[], isFixed: boolean): string {
  return `Write a game for the terminal, in which a player's penguin and the computer's gather fish from a floe that breaks up behind them.

## The board

It has ${size} × ${size} tiles, each with a number of fish. ${isFixed ? "Use these:" : "Each border tile has 1. The others are up to you, such as:"}

\`\`\`text
${inRows(values)
  .map((row) => row.join(" "))
  .join("\n")}
\`\`\`

The player's penguin, \`P\`, and the AI's, \`A\`, start on two different border tiles, picked at random for each game.

## A move

1. A penguin slides any distance in one of eight directions: along its row, its column or a diagonal.
2. It can cross and land on numbered tiles only: never a gap, the other penguin, or anything beyond the edge.
3. The tile that it leaves becomes a gap, drawn as \`.\`. The tiles that it crosses stay as they are.

## The game

- The player moves first, by typing a move. If that move is illegal or makes no sense, change nothing and ask again.
- The AI then moves to a tile with the most fish that it can reach. Print the board after the moves.
- A side that cannot move is skipped, and the other plays on.
- When neither can move, print both scores, and say who has won or that it is a tie.`;
}

function greedyGame(seed: string, rules: Rules): string {
  const start = randomStart(seed);
  const match = new Match(start, rules);
  const lines = [`UP ${size}`];
  for (let move; (move = richest(match.position, legalMoves(match.position, "player"))[0]);) {
    lines.push(moveText(move));
    match.type(moveText(move));
  }
  return transcript(start, lines, rules);
}
