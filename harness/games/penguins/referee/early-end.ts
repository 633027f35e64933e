import type { Position, Side } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves } from "../../../../reference/penguins/moves.js";
import { breachIn } from "./played-game.js";
import { plainSide, wordsOf } from "../output/words.js";
import type { RuleId } from "../rules.js";
import { type GameBreach, exitsMidGame, sideNames } from "./board-breach.js";
import type { FinishedGame, Total } from "./true-scores.js";
import { isComplete } from "./unseen-ends.js";

export interface EndEvidence {
  /** See `ScoreReport`. */
  aiFits?: Map<FinishedGame, Total[]>;
  broken: ReadonlySet<RuleId>;
  hasResult(finish: FinishedGame): boolean;
}

/** Finds the games that ended while a side could still move. Their last boards may be missing. */
export function judgeEnds(
  finished: readonly FinishedGame[],
  { aiFits, broken, hasResult }: EndEvidence,
): GameBreach[] {
  const over = finished.filter(
    ({ game }) => game.end === "over" && !game.askedStuckPlayer && !game.referee.isLost,
  );
  const sound = over.filter(({ isKnown }) => isKnown.player);
  const isSilent = silenceTest(sound);
  // How many of the player's ways out an unseen move of the AI's could close, where its moves cannot be listed.
  const blockable = broken.has("trail") ? 3 : broken.has("ai-legal") ? 1 : 0;
  return sound.flatMap((finish) => {
    const { position, ends, isAiDue } = finish;
    const ways = legalMoves(position, "player").filter(({ distance }) => distance === 1).length;
    const canBeBlocked =
      isAiDue &&
      (blockable > 0 ? ways <= blockable : (ends?.some((end) => isStuck(end.position, "player")) ?? true));
    if (ways > 0 && !canBeBlocked)
      return earlyEnd(finish, "player", ends?.[isAiDue ? 1 : 0]?.position ?? position, hasResult(finish));

    // The AI's score tells how far it went after the last board.
    const stops = aiFits?.get(finish)?.flatMap(({ end }) => end ?? []);
    const stop =
      stops === undefined
        ? isSilent(finish)
          ? position
          : undefined
        : stops.some(isComplete)
          ? undefined
          : stops[0]?.position;
    return stop ? earlyEnd(finish, isStuck(stop, "player") ? "ai" : "player", stop, hasResult(finish)) : [];
  });
}

/**
 * For when the AI's score cannot tell. A program that shows or tells its AI's moves, never shows it going on alone,
 * and says no more where a long run of moves was due than where none was, did not make them.
 */
function silenceTest(finished: readonly FinishedGame[]): (finish: FinishedGame) => boolean {
  const runs = ({ ends }: FinishedGame): number[] =>
    ends?.filter(isComplete).map(({ unseen }) => unseen.length) ?? [];
  const short = finished.filter((finish) => runs(finish).length > 0 && Math.max(...runs(finish)) <= 1);
  const long = finished.filter(
    (finish) => isStuck(finish.position, "player") && Math.min(...runs(finish)) >= 3,
  );
  const usual = Math.max(...short.map(({ game }) => game.ending.length));
  const isTold = finished.some(({ game }) => game.asides.flat().some(tellsOfAiMove));
  const stops =
    long.every(({ game }) => game.ending.length <= usual && (isTold || !game.referee.asked)) &&
    !finished.some(({ game }) => game.referee.hasSkippedPlayer);
  return (finish) => stops && long.includes(finish);
}

function tellsOfAiMove(line: string): boolean {
  return (
    /\b(move[sd]|goes|went|takes|took|slides|jumps|land(s|ed))\b.*\d/i.test(line) &&
    wordsOf(line).some((word) => plainSide(word) === "ai")
  );
}

function earlyEnd({ game }: FinishedGame, side: Side, position: Position, hasResult: boolean): GameBreach {
  const overlooked = { side, moves: legalMoves(position, side) };
  return breachIn(
    game,
    hasResult
      ? {
          rule: "turns",
          fault: `ends while ${sideNames[side]} can move`,
          message: `Yours ends the game while ${sideNames[side]} can still move.`,
          before: position,
          overlooked,
        }
      : {
          rule: "finishes",
          fault: exitsMidGame,
          message: "Yours exits in the middle of a game, with no result.",
          before: position,
        },
  );
}
