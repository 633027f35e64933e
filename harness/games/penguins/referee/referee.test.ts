import { expect, it } from "vitest";
import { moveBetween } from "../../../../reference/penguins/moves.js";
import { Referee } from "./referee.js";

const symbolsOf = (board: string) => [...board.replaceAll(" ", "")];
const first = "P11111 122221 123321 123321 122221 11111A";
const moved = ".11111 1P2221 123321 123321 122221 11111A";

/** The player has asked to go DOWNRIGHT 1 from `first`. */
function breachesIn(...boards: string[]): string[] {
  const referee = new Referee(
    { player: 0, ai: 35, tiles: symbolsOf(first).map((symbol) => Number(symbol) || null) },
    { player: "P", ai: "A" },
  );
  referee.asked = moveBetween(0, 7);
  referee.see(boards.map(symbolsOf));
  return referee.breaches.map(({ rule, fault }) => `${rule}: ${fault}`);
}

it("finds nothing in a right round, shown move by move or at once", () => {
  const answered = ".11111 1P2221 123321 123A21 122221 11111.";
  expect([breachesIn(moved, answered), breachesIn(answered)]).toEqual([[], []]);
});

it.each([
  ["legal-moves: a move lands on the wrong tile", ".11111 P22221 123321 123321 122221 11111A"],
  ["legal-moves: the player's penguin vanishes", ".11111 122221 123321 123321 122221 11111A"],
  ["trail: changes another tile", ".1111. 1P2221 123321 123321 122221 11111A"],
  ["trail: leaves the penguin's letter behind", "P11111 1P2221 123321 123321 122221 11111A"],
])("finds %s", (breach, board) => {
  expect(breachesIn(board)).toEqual([breach]);
});

it.each([
  ["ai-legal: the AI does not move in a straight line", ".11111 1P2221 123A21 123321 122221 11111."],
  ["ai-legal: the AI lands on the player's penguin", ".11111 1A2221 123321 123321 122221 11111."],
  ["ai-legal: the AI's penguin vanishes", ".11111 1P2221 123321 123321 122221 11111."],
  ["turns: moves the player unasked", ".11111 1.P221 123321 123321 122221 11111A"],
])("finds %s, after a right move", (breach, board) => {
  expect(breachesIn(moved, board)).toEqual([breach]);
});
