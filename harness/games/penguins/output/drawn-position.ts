import { type Cell, cells, type Position, type Side } from "../../../../reference/penguins/board.js";
import { type Marks, sideDrawn } from "./marks.js";
import { isNumber } from "./pieces.js";

/** A printed board, read against the position before it. A penguin that is not drawn is missing. */
export interface DrawnPosition extends Partial<Record<Side, Cell>> {
  tiles: (number | null)[];
  /** Whether a penguin's mark also stands on a tile that it has left. */
  hasGhost: boolean;
}

export function readPosition(symbols: readonly string[], marks: Marks, before: Position): DrawnPosition {
  const sides = symbols.map((symbol) => sideDrawn(symbol, marks));
  const drawn = (side: Side): Cell[] => cells.filter((cell) => sides[cell] === side);
  const [players, ais] = [drawn("player"), drawn("ai")];
  const locate = (side: Side, places: Cell[]): Cell | undefined =>
    places.length <= 1 ? places[0] : (places.findLast((cell) => before.tiles[cell] !== null) ?? before[side]);

  // 0 and -1 are ways to draw a gap, unless the tile had that value all along.
  const tiles = symbols.map((symbol, cell) => {
    const value = isNumber(symbol) ? Number(symbol) : null;
    return value !== null && (value > 0 || value === before.tiles[cell]) ? value : null;
  });
  return {
    tiles,
    player: locate("player", players),
    ai: locate("ai", ais),
    hasGhost: players.length > 1 || ais.length > 1,
  };
}
