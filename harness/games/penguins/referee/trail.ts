import { cells, type Position, type Side } from "../../../../reference/penguins/board.js";
import { cellsCrossed, moveBetween } from "../../../../reference/penguins/moves.js";
import { erasesPath, type BoardBreach, keepsTile, sideNames } from "./board-breach.js";

/** Compares the tiles after a move of one side, or of neither, with what they should be. */
export function judgeTrail(
  before: Position,
  expected: Position,
  actual: Position,
  side?: Side,
): BoardBreach | undefined {
  const wrong = cells.filter((cell) => expected.tiles[cell] !== actual.tiles[cell]);
  if (wrong.length === 0) return undefined;
  const found = (fault: string, message: string): BoardBreach => ({
    rule: "trail",
    fault,
    message,
    before,
    expected,
  });

  if (side !== undefined) {
    const move = moveBetween(before[side], actual[side]);
    if (wrong.includes(before[side]))
      return found(keepsTile, `The tile that ${sideNames[side]} left is still there.`);
    if (move && wrong.every((cell) => cellsCrossed(move).includes(cell) && actual.tiles[cell] === null)) {
      return found(erasesPath, `Yours also removes the tiles that ${sideNames[side]} only passed over.`);
    }
  }
  return found("changes another tile", "Yours changes a tile that no penguin has just left.");
}
