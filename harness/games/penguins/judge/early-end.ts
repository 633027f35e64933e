import type { Position, Side } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves } from "../../../../reference/penguins/moves.js";
import { breachIn } from "../play/played.js";
import { plainSide, wordsOf } from "../reading/words.js";
import type { RuleId } from "../rules.js";
import { type Breach, exitsMidGame, sideNames } from "./finding.js";
import type { Tally, Total } from "./tallies.js";
import { isComplete } from "./unseen-ends.js";

export interface EndEvidence {
  /** See `ScoreReport`. */
  aiFits?: Map<Tally, Total[]>;
  broken: ReadonlySet<RuleId>;
  hasResult(tally: Tally): boolean;
}

/** Finds the games that ended while a side could still move. Their last boards may be missing. */
export function judgeEnds(tallies: readonly Tally[], { aiFits, broken, hasResult }: EndEvidence): Breach[] {
  const over = tallies.filter(({ game }) => game.end === "over" && !game.wasCoaxed && !game.umpire.isLost);
  const sound = over.filter(({ isKnown }) => isKnown.player);
  const isSilent = silenceTest(sound);
  // How many of the player's ways out an unseen move of the AI's could close, where its moves cannot be listed.
  const blockable = broken.has("trail") ? 3 : broken.has("ai-legal") ? 1 : 0;
  return sound.flatMap((tally) => {
    const { position, ends, isAiDue } = tally;
    const ways = legalMoves(position, "player").filter(({ distance }) => distance === 1).length;
    const canBeBlocked =
      isAiDue &&
      (blockable > 0 ? ways <= blockable : (ends?.some((end) => isStuck(end.position, "player")) ?? true));
    if (ways > 0 && !canBeBlocked)
      return earlyEnd(tally, "player", ends?.[isAiDue ? 1 : 0]?.position ?? position, hasResult(tally));

    // The AI's score tells how far it went after the last board.
    const stops = aiFits?.get(tally)?.flatMap(({ end }) => end ?? []);
    const stop =
      stops === undefined
        ? isSilent(tally)
          ? position
          : undefined
        : stops.some(isComplete)
          ? undefined
          : stops[0]?.position;
    return stop ? earlyEnd(tally, isStuck(stop, "player") ? "ai" : "player", stop, hasResult(tally)) : [];
  });
}

/**
 * For when the AI's score cannot tell. A program that shows or tells its AI's moves, never shows it going on alone,
 * and says no more where a long run of moves was due than where none was, did not make them.
 */
function silenceTest(tallies: readonly Tally[]): (tally: Tally) => boolean {
  const runs = ({ ends }: Tally): number[] =>
    ends?.filter(isComplete).map(({ unseen }) => unseen.length) ?? [];
  const short = tallies.filter((tally) => runs(tally).length > 0 && Math.max(...runs(tally)) <= 1);
  const long = tallies.filter((tally) => isStuck(tally.position, "player") && Math.min(...runs(tally)) >= 3);
  const usual = Math.max(...short.map(({ game }) => game.ending.length));
  const isTold = tallies.some(({ game }) => game.asides.flat().some(tellsOfAiMove));
  const stops =
    long.every(({ game }) => game.ending.length <= usual && (isTold || !game.umpire.asked)) &&
    !tallies.some(({ game }) => game.umpire.hasSkippedPlayer);
  return (tally) => stops && long.includes(tally);
}

function tellsOfAiMove(line: string): boolean {
  return (
    /\b(move[sd]|goes|went|takes|took|slides|jumps|land(s|ed))\b.*\d/i.test(line) &&
    wordsOf(line).some((word) => plainSide(word) === "ai")
  );
}

function earlyEnd({ game }: Tally, side: Side, position: Position, hasResult: boolean): Breach {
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
