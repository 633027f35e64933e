import { type Position, withPenguinAt } from "../../../../reference/penguins/board.js";
import { cellsCrossed, fishAt, legalMoves, richest } from "../../../../reference/penguins/moves.js";
import type { Habits } from "./habits.js";
import { lastPosition, type PlayedGame } from "./played-game.js";

/** A point at which a game may have stopped, since its last boards need not be printed. */
export interface End {
  position: Position;
  /** What the AI took after the last board. */
  unseen: number[];
  /** Whether both sides seem stuck there. */
  isComplete: boolean;
}

const mostEnds = 500;

/** Plays the AI on from the player's last move, in every way that the program might have. */
export function unseenEnds(
  game: PlayedGame,
  habits: Habits,
): { position: Position; isAiDue: boolean; ends?: End[] } {
  const { asked } = game.referee;
  const last = lastPosition(game);
  const erased = asked && habits.erasesPlayersPath ? cellsCrossed(asked) : [];
  const start = { ...last, tiles: last.tiles.map((value, cell) => (erased.includes(cell) ? null : value)) };
  const isAiDue = game.referee.isAiDue || asked !== undefined;
  const isGreedy = !habits.isWild && !habits.broken.has("ai-greedy");

  const ends: End[] = [];
  const visit = (position: Position, unseen: number[], isDue: boolean): void => {
    const isAlone = habits.seemsStuck(position, "player");
    const isComplete = isAlone && habits.seemsStuck(position, "ai");
    if (ends.push({ position, unseen, isComplete }) > mostEnds || !(isDue || isAlone)) return;
    const legal = legalMoves(position, "ai");
    for (const { to } of isGreedy ? richest(position, legal) : legal)
      visit(withPenguinAt(position, "ai", to), [...unseen, fishAt(position, to)], false);
  };
  visit(start, [], isAiDue);
  return { position: start, isAiDue, ends: ends.length > mostEnds ? undefined : ends };
}
