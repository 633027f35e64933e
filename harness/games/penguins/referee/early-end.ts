import type { Position, Side } from "../../../../reference/penguins/board.js";
import { isStuck } from "../../../../reference/penguins/moves.js";
import { plainSide, wordsOf } from "../output/words.js";
import { breachOf, exitsMidGame, sideNames } from "./board-breach.js";
import type { Habits } from "./habits.js";
import { breachIn, type GameBreach } from "./played-game.js";
import type { FinishedGame, Total } from "./true-scores.js";

/** Finds the games that ended while a side could still move. Their last boards may be missing. */
export function judgeEarlyEnds(
  finished: readonly FinishedGame[],
  habits: Habits,
  hasResult: (finish: FinishedGame) => boolean,
  aiFits?: Map<FinishedGame, Total[]>,
): GameBreach[] {
  const sound = finished.filter(
    ({ game, isKnown }) => game.end === "over" && !game.askedStuckPlayer && isKnown.player,
  );
  const silent = silentEnds(sound);
  const waysOut = (position: Position): number =>
    new Set(habits.movesSeen(position, "player").map(({ direction }) => direction)).size;
  // How many of the player's ways out an unseen move of the AI's could close, where its moves cannot be listed.
  const blockable = habits.broken.has("trail") ? 3 : Number(habits.broken.has("ai-legal"));

  return sound.flatMap((finish) => {
    const { position, ends, isAiDue } = finish;
    const endedAt = (stop: Position): GameBreach | [] => {
      const side = waysOut(stop) > 0 ? "player" : "ai";
      return habits.seemsStuck(stop, side) ? [] : earlyEnd(finish, side, stop, hasResult(finish));
    };
    const canBeBlocked =
      blockable > 0
        ? waysOut(position) <= blockable
        : ends?.some((end) => habits.seemsStuck(end.position, "player"));
    if (waysOut(position) > 0 && (!isAiDue || canBeBlocked === false))
      return earlyEnd(finish, "player", ends?.[Number(isAiDue)]?.position ?? position, hasResult(finish));

    // The AI's score tells how far it went after the last board.
    const stops = aiFits?.get(finish)?.flatMap(({ end }) => end ?? []);
    if (stops === undefined) return silent.includes(finish) ? endedAt(position) : [];
    return stops[0] && !stops.some(({ isComplete }) => isComplete) ? endedAt(stops[0].position) : [];
  });
}

/**
 * For when the AI's score cannot tell. A program that shows or tells its AI's moves, never shows it going on alone,
 * and says no more where a long run of moves was due than where none was, did not make them.
 */
function silentEnds(finished: readonly FinishedGame[]): FinishedGame[] {
  const runs = ({ ends = [] }: FinishedGame): number[] =>
    ends.flatMap((end) => (end.isComplete ? end.unseen.length : []));
  const short = finished.filter((finish) => runs(finish).length > 0 && Math.max(...runs(finish)) <= 1);
  const long = finished.filter(
    (finish) => isStuck(finish.position, "player") && Math.min(...runs(finish)) >= 3,
  );
  const usual = Math.max(...short.map(({ game }) => game.ending.length));
  const isTold = finished.some(({ game }) => game.asides.flat().some(tellsOfAiMove));
  const stops =
    long.every(({ game }) => game.ending.length <= usual && (isTold || !game.referee.asked)) &&
    !finished.some(({ game }) => game.referee.hasSkippedPlayer);
  return stops ? long : [];
}

function tellsOfAiMove(line: string): boolean {
  return (
    /\b(move[sd]|goes|went|takes|took|slides|jumps|land(s|ed))\b.*\d/i.test(line) &&
    wordsOf(line).some((word) => plainSide(word) === "ai")
  );
}

function earlyEnd({ game }: FinishedGame, side: Side, before: Position, hasResult: boolean): GameBreach {
  const name = sideNames[side];
  const breach = hasResult
    ? breachOf("turns", `ends while ${name} can move`, `ended the game while ${name} could still move`)
    : breachOf("finishes", exitsMidGame, "exited in the middle of a game, with no result");
  return breachIn(game, { ...breach, before });
}
