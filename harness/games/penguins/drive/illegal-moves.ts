import { type TypedMove, checkMove, type Refusal } from "../../../../reference/penguins/typed-move.js";
import { cellAt, cells, columnOf, type Position, rowOf, size } from "../../../../reference/penguins/board.js";
import {
  cellAlong,
  cellsCrossed,
  directions,
  moveBetween,
  offsets,
} from "../../../../reference/penguins/moves.js";
import { type MoveForm, usesDirections } from "./dialect/move-form.js";

export interface IllegalMove {
  typed: TypedMove;
  kind: Refusal;
  /** Moves with the same key would show the same slips, so only a few of them are tried. */
  key: string;
}

/** The illegal moves in a position that have just one thing wrong with them, so that a missing check lets them by. */
export function illegalMoves(position: Position, form: MoveForm): IllegalMove[] {
  const found: IllegalMove[] = [];
  const add = (typed: TypedMove, detail: string): void => {
    const kind = checkMove(position, typed);
    if (typeof kind === "string") found.push({ typed, kind, key: `${kind} ${detail}` });
  };
  const isFree = (cell?: number): boolean => cell !== undefined && position.tiles[cell] !== null;
  const { player } = position;
  const byDirection = usesDirections(form);
  const words = byDirection ? unknownWords(form) : [];

  for (const direction of directions) {
    let obstacles = 0;
    for (let distance = 1; distance <= size; distance++) {
      const to = cellAlong(player, direction, distance);
      if (to === undefined) {
        // A grid of linked tiles can lack an edge at a single tile, and a flat array wraps round to the next row.
        const [down, right] = offsets[direction];
        const wrapsTo = player + (down * size + right) * distance;
        const wraps = cells.includes(wrapsTo) && isFree(wrapsTo) ? "wraps" : "";
        if (obstacles === 0) add({ direction, distance }, `${direction} ${distance === 1 ? player : wraps}`);
        if (obstacles === 0) add({ direction, distance: size + 1 }, `${direction} far`);
        break;
      }
      if (obstacles === (isFree(to) ? 1 : 0))
        add({ direction, distance }, `${direction} ${distance > (isFree(to) ? 2 : 1)}`);
      if (!isFree(to)) obstacles++;
    }
    if (isFree(cellAlong(player, direction, 1)))
      add({ direction, distance: 0 }, byDirection ? direction : "");
    if (byDirection && isFree(cellAlong(player, direction, -1))) add({ direction, distance: -1 }, direction);
    if (isFree(cellAlong(player, direction, 1)))
      for (const word of words) add({ word, distance: 1 }, `${word} ${direction}`);
  }

  for (const to of cells.filter((cell) => !byDirection && isFree(cell) && !moveBetween(player, cell))) {
    const [down, right] = [rowOf(to) - rowOf(player), columnOf(to) - columnOf(player)];
    const slant = Math.min(Math.abs(down), Math.abs(right));
    const bend =
      cellAt(rowOf(player) + Math.sign(down) * slant, columnOf(player) + Math.sign(right) * slant) ?? player;
    const toBend = moveBetween(player, bend);
    if (toBend && [...cellsCrossed(toBend), bend].every(isFree) && Math.abs(down * right) <= 6) {
      add({ row: rowOf(to), column: columnOf(to) }, `${down} ${right}`);
    }
  }
  return found;
}

/** Words of the same sort as the program's directions, that no lenient reading could take for one of them. */
export function unknownWords({ vocabulary }: MoveForm): string[] {
  const known = Object.values(vocabulary);
  if (known.every((word) => /^\d$/.test(word)))
    return ["0", "9", "5", "8"].filter((digit) => !known.includes(digit)).slice(0, 2);
  const longest = Math.max(...known.map((word) => word.length));
  const word = ["JUMP", "MOON", "FLY", "GAP", "OVER", "KICK", "VAULT", "IGLOO", "YARD"].find((stranger) =>
    known.every((own) => own[0]?.toUpperCase() !== stranger[0]),
  );
  return word === undefined
    ? []
    : [(vocabulary.UP === vocabulary.UP.toLowerCase() ? word.toLowerCase() : word).slice(0, longest)];
}
