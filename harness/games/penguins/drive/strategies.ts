import { type TypedMove, checkMove } from "../../../../reference/penguins/typed-move.js";
import { type Position, withPenguinAt } from "../../../../reference/penguins/board.js";
import { fishAt, legalMoves, type Move } from "../../../../reference/penguins/moves.js";
import type { MoveHistory } from "../referee/move-history.js";

/** Picks one of `moves`, of which there is at least one. */
export type Strategy = (position: Position, moves: readonly Move[]) => Move | undefined;

export type Aim = "explore" | "win" | "get-stuck" | "outlast" | "wander";

/** Each aim steers games towards cases that random play seldom reaches. */
export function strategyFor(aim: Aim, history: MoveHistory, random: () => number): Strategy {
  const worth = (position: Position, move: Move): number => {
    const next = withPenguinAt(position, "player", move.to);
    const own = (): Move[] => legalMoves(next, "player");
    switch (aim) {
      case "explore":
        return (
          2 * history.novelty(move) +
          Math.max(0, ...own().map((later) => history.novelty(later) * later.distance)) / 3
        );
      case "win":
        return 2 * fishAt(position, move.to) + Math.min(own().length, 4) / 2;
      case "get-stuck":
        return -own().length / 2;
      case "outlast":
        return Math.min(own().length, 6) - legalMoves(next, "ai").length / 2;
      case "wander":
        return 0;
    }
  };
  return (position, moves) => {
    const safe = aim === "explore" ? moves : moves.filter((move) => !history.isRisky(move));
    const rated = (safe.length > 0 ? safe : moves).map((move) => ({
      move,
      worth: worth(position, move) + random(),
    }));
    return rated.sort((one, other) => other.worth - one.worth)[0]?.move;
  };
}

/** Makes the legal moves of a script for as long as it can, and then plays on as `otherwise` does. */
export function following(script: readonly TypedMove[], otherwise: Strategy): Strategy {
  const left = [...script];
  return (position, moves) => {
    for (let typed = left.shift(); typed; typed = left.shift()) {
      const checked = checkMove(position, typed);
      const move = moves.find(({ to }) => typeof checked !== "string" && checked.to === to);
      if (move) return move;
    }
    return otherwise(position, moves);
  };
}
