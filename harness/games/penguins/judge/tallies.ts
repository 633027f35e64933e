import type { Side } from "../../../../reference/penguins/board.js";
import { pointsOf, type Reading, sum } from "../../../../reference/penguins/scoring.js";
import type { Experience } from "../play/experience.js";
import type { Played } from "../play/played.js";
import type { RuleId } from "../rules.js";
import { type End, type Finish, finishOf, isComplete } from "./unseen-ends.js";

/** A finished game, and whose points in it can be worked out from its boards. */
export interface Tally extends Finish {
  isKnown: Record<Side, boolean>;
  startValues: Record<Side, number>;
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
  /** The value under a penguin, where other games have shown it. */
  values: readonly number[];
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

  return finishes
    .filter(
      (finish) =>
        finish.game.end === "over" ||
        (finish.game.log.at(-1)?.reply.kind === "crashed" && finish.ends?.some(isComplete)),
    )
    .map((finish) => {
      const { umpire, start } = finish.game;
      const isSound =
        !umpire.hasDoubtfulPoints && !umpire.isLost && !(umpire.asked && experience.isRisky(umpire.asked));
      // A wild AI's unseen moves cannot be listed, and one that jumps may have made some where none is legal.
      const isAiClear =
        !umpire.hasInferred && finish.ends?.length === 1 && (showsLastBoard || !broken.has("ai-legal"));
      const isKnown = { player: isSound, ai: isSound && finish.ends !== undefined && (!isWild || isAiClear) };
      return {
        ...finish,
        isKnown,
        startValues: { player: values[start.player] ?? 1, ai: values[start.ai] ?? 1 },
      };
    });
}

/** Empty where the side's points cannot be worked out. */
export function totalsOf(tally: Tally, side: Side, reading: Reading): Total[] {
  if (!tally.isKnown[side]) return [];
  // Where a program has the border's value wrong, it may still count its start as 1.
  const starts = [...new Set([tally.startValues[side], 1])];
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
