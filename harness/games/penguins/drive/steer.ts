import { type TypedMove, parseMove } from "../../../../reference/penguins/typed-move.js";
import { type Cell, columnOf, rowOf, size } from "../../../../reference/penguins/board.js";
import { lineOf, offsets } from "../../../../reference/penguins/moves.js";
import type { GameStart } from "../referee/starts.js";
import type { Script } from "../fixtures.js";

export interface ScriptedGame {
  clock: number;
  typedMoves: readonly TypedMove[];
}

/** A rotation or a mirror image of the board, acting on offsets from its centre. */
type Symmetry = (down: number, right: number) => [number, number];

const symmetries: Symmetry[] = [false, true].flatMap((transposes) =>
  [1, -1].flatMap((vertical) =>
    [1, -1].map(
      (horizontal): Symmetry =>
        (down, right) =>
          transposes ? [right * vertical, down * horizontal] : [down * vertical, right * horizontal],
    ),
  ),
);

/** Finds a clock at which a program starts as a script does, or as a rotation or mirror image of it does. */
export function steer({ start, lines }: Script, starts: readonly GameStart[]): ScriptedGame | undefined {
  for (const symmetry of symmetries) {
    const image = (cell: Cell): Cell => {
      const { row, column } = mapPlace(rowOf(cell), columnOf(cell), symmetry);
      return row * size + column;
    };
    const [player, ai] = [image(start.player), image(start.ai)];
    const begun = starts.find((other) => other.start?.player === player && other.start.ai === ai);
    const typedMoves = lines.flatMap((line) => parseMove(line) ?? []);
    if (begun) return { clock: begun.clock, typedMoves: typedMoves.map((typed) => mapMove(typed, symmetry)) };
  }
  return undefined;
}

function mapMove(typed: TypedMove, symmetry: Symmetry): TypedMove {
  if ("word" in typed) return typed;
  if ("row" in typed) return mapPlace(typed.row, typed.column, symmetry);
  const [down, right] = offsets[typed.direction];
  return { ...typed, direction: lineOf(...symmetry(down, right))?.direction ?? typed.direction };
}

function mapPlace(row: number, column: number, symmetry: Symmetry): { row: number; column: number } {
  const centre = (size - 1) / 2;
  const [down, right] = symmetry(row - centre, column - centre);
  return { row: down + centre, column: right + centre };
}
