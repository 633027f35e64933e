import { type TypedMove, checkMove, type Refusal } from "./typed-move.js";
import { type Position, publishedValues, type Side, withPenguinAt } from "./board.js";
import { isStuck, legalMoves, type Move, richest } from "./moves.js";
import { defaultReading, pointsOf, type Reading, type Result, resultOf } from "./scoring.js";

/** Each decision of the game. A fault replaces one of them. */
export interface Rules {
  values: readonly number[];
  check(position: Position, typed: TypedMove): Move | Refusal;
  chooseAiMove(position: Position): Move | undefined;
  move(position: Position, side: Side, move: Move): Position;
  isSkipped(position: Position, side: Side): boolean;
  isOver(position: Position): boolean;
  points(visited: readonly number[], side: Side): number[];
  result(player: number, ai: number): Result;
}

export function handoutRules(reading: Reading = defaultReading): Rules {
  return {
    values: publishedValues,
    check: checkMove,
    chooseAiMove: (position) => richest(position, legalMoves(position, "ai"))[0],
    move: (position, side, move) => withPenguinAt(position, side, move.to),
    isSkipped: isStuck,
    isOver: (position) => isStuck(position, "player") && isStuck(position, "ai"),
    points: (visited) => pointsOf(visited, reading),
    result: resultOf,
  };
}
