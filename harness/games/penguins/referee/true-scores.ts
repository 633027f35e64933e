import type { Side } from "../../../../reference/penguins/board.js";
import { pointsOf, type Reading, sum } from "../../../../reference/penguins/scoring.js";
import type { MoveHistory } from "./move-history.js";
import type { PlayedGame } from "./played-game.js";
import type { RuleId } from "../rules.js";
import { type End, type Finish, finishOf, isComplete } from "./unseen-ends.js";

/** A finished game, and whose points in it can be worked out from its boards. */
export interface FinishedGame extends Finish {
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

export interface Circumstances {
  /** The rules that the boards have shown to be broken. */
  broken: ReadonlySet<RuleId>;
  history: MoveHistory;
  /** For each cell, what may lie under a penguin that starts there. */
  values: readonly number[][];
}

export function finishedGames(
  games: readonly PlayedGame[],
  { broken, history, values }: Circumstances,
): FinishedGame[] {
  const isWild = broken.has("ai-legal") || broken.has("trail");
  const habits = {
    isGreedy: !isWild && !broken.has("ai-greedy"),
    erasesPlayersPath: games.some(({ referee }) => referee.hasErasedPath),
  };
  // A crash may come after the scores, as when memory is freed twice.
  const finishes = games.filter(({ end }) => end !== "abandoned").map((game) => finishOf(game, habits));
  const isSeenToEnd = ({ game, ends }: Finish): boolean => !game.referee.asked && ends?.length === 1;
  const over = finishes.filter(({ game }) => game.end === "over");
  const showsLastBoard = over.filter(isSeenToEnd).length >= 0.9 * over.length;
  // Where every game has a move that went astray, the tile that it came down on is the best guess at its points.
  const canBeChoosy = !broken.has("legal-moves") || over.some(({ game }) => !game.referee.hasDoubtfulPoints);

  return finishes
    .filter(
      (finish) =>
        finish.game.end === "over" ||
        (finish.game.log.at(-1)?.reply.kind === "crashed" && finish.ends?.some(isComplete)),
    )
    .map((finish) => {
      const { referee, start } = finish.game;
      const isUnseenRisk = referee.asked !== undefined && history.isRisky(referee.asked);
      const isSound = !(referee.hasDoubtfulPoints && canBeChoosy) && !referee.isLost && !isUnseenRisk;
      // A wild AI's unseen moves cannot be listed, and one that jumps may have made some where none is legal.
      const isAiClear =
        !referee.hasInferred && finish.ends?.length === 1 && (showsLastBoard || !broken.has("ai-legal"));
      const isKnown = { player: isSound, ai: isSound && finish.ends !== undefined && (!isWild || isAiClear) };
      return {
        ...finish,
        isKnown,
        startValues: { player: values[start.player] ?? [1], ai: values[start.ai] ?? [1] },
      };
    });
}

/** Empty where the side's points cannot be worked out. */
export function totalsOf(finish: FinishedGame, side: Side, reading: Reading): Total[] {
  if (!finish.isKnown[side]) return [];
  const starts = finish.startValues[side];
  const total = (took: readonly number[], end?: End): Total[] =>
    starts
      .map((start) => pointsOf([start, ...took], reading))
      .map((points) => ({ points, value: sum(points), end }));
  if (side === "player") return total(finish.playerTook);
  return (finish.ends ?? []).flatMap((end) => total([...finish.game.referee.taken.ai, ...end.unseen], end));
}

/** Whether the program brought the game to an end that may be its proper one, and so owes a result. */
export function isWhole({ game, ends }: FinishedGame): boolean {
  return game.end === "over" && !game.askedStuckPlayer && ends?.some(isComplete) !== false;
}
