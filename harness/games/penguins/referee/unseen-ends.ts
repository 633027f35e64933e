import { type Position, withPenguinAt } from "../../../../reference/penguins/board.js";
import { cellsCrossed, fishAt, isStuck, legalMoves, richest } from "../../../../reference/penguins/moves.js";
import { lastPosition, type PlayedGame } from "./played-game.js";

/** A point at which a game may have stopped, since its last boards need not be printed. */
export interface End {
  position: Position;
  /** What the AI took after the last board. */
  unseen: number[];
}

export interface Finish {
  game: PlayedGame;
  /** What the player took, with a last move that no board showed. */
  playerTook: number[];
  /** The position after that move. */
  position: Position;
  isAiDue: boolean;
  /** Missing where there are too many, or no telling. */
  ends?: End[];
}

const mostEnds = 500;

/** How the program has been seen to play, and so would have played on. */
export interface Habits {
  isGreedy: boolean;
  erasesPlayersPath: boolean;
}

export function finishOf(game: PlayedGame, { isGreedy, erasesPlayersPath }: Habits): Finish {
  const { asked, position: seen, taken, isAiDue: wasAiDue } = game.referee;
  const last = lastPosition(game);
  const erased = asked && erasesPlayersPath ? cellsCrossed(asked) : [];
  const position = {
    ...last,
    tiles: last.tiles.map((value, cell) => (erased.includes(cell) ? null : value)),
  };
  const playerTook = asked ? [...taken.player, fishAt(seen, asked.to)] : taken.player;
  const isAiDue = wasAiDue || asked !== undefined;

  const ends: End[] = [];
  const visit = (end: End, isDue: boolean): void => {
    if (ends.push(end) > mostEnds || !(isDue || isStuck(end.position, "player"))) return;
    const legal = legalMoves(end.position, "ai");
    for (const { to } of isGreedy ? richest(end.position, legal) : legal) {
      visit(
        {
          position: withPenguinAt(end.position, "ai", to),
          unseen: [...end.unseen, fishAt(end.position, to)],
        },
        false,
      );
    }
  };
  visit({ position, unseen: [] }, isAiDue);
  return { game, playerTook, position, isAiDue, ends: ends.length > mostEnds ? undefined : ends };
}

export function isComplete({ position }: End): boolean {
  return isStuck(position, "player") && isStuck(position, "ai");
}
