import { cells, type Position, type Side } from "../../../../reference/penguins/board.js";
import { cellsCrossed, moveBetween } from "../../../../reference/penguins/moves.js";
import { type BoardBreach, breachOf, erasesPath, keepsTile, sideNames } from "./board-breach.js";

/** Compares the tiles after a move of one side, or of neither, with what they should be. */
export function judgeTrail(
  before: Position,
  expected: Position,
  actual: Position,
  side?: Side,
): BoardBreach | undefined {
  const wrong = cells.filter((cell) => expected.tiles[cell] !== actual.tiles[cell]);
  if (wrong.length === 0) return undefined;
  const breach = (fault: string, did: string): BoardBreach =>
    breachOf("trail", fault, did, { before, expected });

  if (side !== undefined) {
    const move = moveBetween(before[side], actual[side]);
    if (wrong.includes(before[side])) return breach(keepsTile, `kept the tile that ${sideNames[side]} left`);
    if (move && wrong.every((cell) => cellsCrossed(move).includes(cell) && actual.tiles[cell] === null))
      return breach(erasesPath, `removed tiles that ${sideNames[side]} only passed over`);
  }
  return breach("changes another tile", "changed a tile that no penguin had just left");
}
