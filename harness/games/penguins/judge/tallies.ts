import type { Side } from "../../../../reference/penguins/board.js";
import { pointsOf, type Reading, sum } from "../../../../reference/penguins/scoring.js";
import type { Experience } from "../play/experience.js";
import type { Played } from "../play/played.js";
import type { RuleId } from "../rules.js";
import { type End, type Finish, finishOf, isComplete } from "./unseen-ends.js";

/** A finished game, and whose points in it can be worked out from its boards. */
export interface Tally extends Finish {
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
  experience: Experience;
  /** For each cell, what may lie under a penguin that starts there. */
  values: readonly number[][];
}

export function talliesOf(games: readonly Played[], { broken, experience, values }: Circumstances): Tally[] {
  const isWild = broken.has("ai-legal") || broken.has("trail");
  const habits = {
    isGreedy: !isWild && !broken.has("ai-greedy"),
    erasesPlayersPath: games.some(({ umpire }) => umpire.hasErasedPath),
  };
  // A crash may come after the scores, as when memory is freed twice.
  const finishes = games.filter(({ end }) => end !== "abandoned").map((game) => finishOf(game, habits));
  const isSeenToEnd = ({ game, ends }: Finish): boolean => !game.umpire.asked && ends?.length === 1;
  const over = finishes.filter(({ game }) => game.end === "over");
  const showsLastBoard = over.filter(isSeenToEnd).length >= 0.9 * over.length;
  // Where every game has a move that went astray, the tile that it came down on is the best guess at its points.
  const canBeChoosy = !broken.has("legal-moves") || over.some(({ game }) => !game.umpire.hasDoubtfulPoints);

  return finishes
    .filter(
      (finish) =>
        finish.game.end === "over" ||
        (finish.game.log.at(-1)?.reply.kind === "crashed" && finish.ends?.some(isComplete)),
    )
    .map((finish) => {
      const { umpire, start } = finish.game;
      const isUnseenRisk = umpire.asked !== undefined && experience.isRisky(umpire.asked);
      const isSound = !(umpire.hasDoubtfulPoints && canBeChoosy) && !umpire.isLost && !isUnseenRisk;
      // A wild AI's unseen moves cannot be listed, and one that jumps may have made some where none is legal.
      const isAiClear =
        !umpire.hasInferred && finish.ends?.length === 1 && (showsLastBoard || !broken.has("ai-legal"));
      const isKnown = { player: isSound, ai: isSound && finish.ends !== undefined && (!isWild || isAiClear) };
      return {
        ...finish,
        isKnown,
        startValues: { player: values[start.player] ?? [1], ai: values[start.ai] ?? [1] },
      };
    });
}

/** Empty where the side's points cannot be worked out. */
export function totalsOf(tally: Tally, side: Side, reading: Reading): Total[] {
  if (!tally.isKnown[side]) return [];
  const starts = tally.startValues[side];
  const total = (took: readonly number[], end?: End): Total[] =>
    starts
      .map((start) => pointsOf([start, ...took], reading))
      .map((points) => ({ points, value: sum(points), end }));
  if (side === "player") return total(tally.playerTook);
  return (tally.ends ?? []).flatMap((end) => total([...tally.game.umpire.taken.ai, ...end.unseen], end));
}

/** Whether the program brought the game to an end that may be its proper one, and so owes a result. */
export function isWhole({ game, ends }: Tally): boolean {
  return game.end === "over" && !game.wasCoaxed && ends?.some(isComplete) !== false;
}
