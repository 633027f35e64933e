import type { Position, Side } from "../../../../reference/penguins/board.js";
import { fishAt } from "../../../../reference/penguins/moves.js";
import { pointsOf, type Reading, sum } from "../../../../reference/penguins/scoring.js";
import type { Habits } from "./habits.js";
import type { PlayedGame } from "./played-game.js";
import { type End, unseenEnds } from "./unseen-ends.js";

/** A game that the program brought to an end, and what each side's points in it can be. */
export interface FinishedGame {
  game: PlayedGame;
  /** After the player's last move, which no board need have shown. */
  position: Position;
  isAiDue: boolean;
  /** Missing where there are too many. */
  ends?: End[];
  /** Whose points can be worked out from the boards. */
  isKnown: Record<Side, boolean>;
  startValues: Record<Side, readonly number[]>;
}

/** One total that a side may rightly have. */
export interface Total {
  points: number[];
  value: number;
  /** For the AI: where the game would then have stopped. */
  end?: End;
}

/** `values` gives, for each cell, what may lie under a penguin that starts there. */
export function finishedGames(
  games: readonly PlayedGame[],
  habits: Habits,
  values: readonly number[][],
): FinishedGame[] {
  const { broken, history } = habits;
  const all = games
    .filter(({ end }) => end !== "abandoned")
    .map((game) => ({ game, ...unseenEnds(game, habits) }));
  const over = all.filter(({ game }) => game.end === "over");
  const seenToEnd = over.filter(({ game, ends }) => !game.referee.asked && ends?.length === 1);
  const showsLastBoard = seenToEnd.length >= 0.9 * over.length;
  // Where every game has a move that went astray, the tile that it came down on is the best guess at its points.
  const canBeChoosy = !broken.has("legal-moves") || over.some(({ game }) => !game.referee.hasDoubtfulPoints);

  return all.flatMap((finish) => {
    const { game, ends } = finish;
    const { referee, start } = game;
    // A crash may come after the scores, as when memory is freed twice.
    const crashedAtEnd =
      game.log.at(-1)?.reply.kind === "crashed" && ends?.some(({ isComplete }) => isComplete);
    if (game.end !== "over" && !crashedAtEnd) return [];
    const isUnseenRisk = referee.asked !== undefined && history.isRisky(referee.asked);
    const isSound = !(referee.hasDoubtfulPoints && canBeChoosy) && !referee.isLost && !isUnseenRisk;
    // An AI that jumps may have made unseen moves where none is legal, and one whose tiles stay may have left no trace.
    const isTraceless =
      (broken.has("ai-legal") && !showsLastBoard) || (habits.keepsTiles && referee.hasSeenWholeRound);
    const isAiClear = !habits.isWild || (!referee.hasInferred && ends?.length === 1 && !isTraceless);
    const isKnown = { player: isSound, ai: isSound && ends !== undefined && isAiClear };
    return {
      ...finish,
      isKnown,
      startValues: { player: values[start.player] ?? [1], ai: values[start.ai] ?? [1] },
    };
  });
}

/** Empty where the side's points cannot be worked out. */
export function totalsOf(
  { game, ends = [], isKnown, startValues }: FinishedGame,
  side: Side,
  reading: Reading,
): Total[] {
  if (!isKnown[side]) return [];
  const { taken, asked, position } = game.referee;
  const total = (unseen: readonly number[], end?: End): Total[] =>
    startValues[side].map((start) => {
      const points = pointsOf([start, ...taken[side], ...unseen], reading);
      return { points, value: sum(points), end };
    });
  return side === "ai"
    ? ends.flatMap((end) => total(end.unseen, end))
    : total(asked ? [fishAt(position, asked.to)] : []);
}

/** Whether the program brought the game to an end that may be its proper one, and so owes a result. */
export function isWhole({ game, ends }: FinishedGame): boolean {
  return (
    game.end === "over" && !game.askedStuckPlayer && ends?.some(({ isComplete }) => isComplete) !== false
  );
}
