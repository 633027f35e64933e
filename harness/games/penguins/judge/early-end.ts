import type { Position, Side } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves } from "../../../../reference/penguins/moves.js";
import { breachIn } from "../play/played.js";
import { type Breach, sideNames } from "./finding.js";
import type { Tally, Total } from "./tallies.js";
import { isComplete } from "./unseen-ends.js";

export interface EndEvidence {
  /** See `ScoreReport`. */
  aiFits?: Map<Tally, Total[]>;
  /** Whether the AI's unseen moves may be illegal ones. */
  isWild: boolean;
  hasResult(tally: Tally): boolean;
}

/** Finds the games that ended while a side could still move. Their last boards may be missing. */
export function judgeEnds(tallies: readonly Tally[], { aiFits, isWild, hasResult }: EndEvidence): Breach[] {
  const over = tallies.filter(({ game }) => game.end === "over" && !game.wasCoaxed && !game.umpire.isLost);
  const sound = over.filter(({ isKnown }) => isKnown.player);
  const isSilent = silenceTest(sound);
  return sound.flatMap((tally) => {
    const { position, ends, isAiDue } = tally;
    const ways = legalMoves(position, "player").filter(({ distance }) => distance === 1).length;
    const canBeBlocked = isAiDue && (isWild ? ways <= 2 : (ends?.some((end) => isStuck(end.position, "player")) ?? true));
    if (ways > 0 && !canBeBlocked) return earlyEnd(tally, "player", ends?.[isAiDue ? 1 : 0]?.position ?? position, hasResult(tally));

    // The AI's score tells how far it went after the last board.
    const stops = aiFits?.get(tally)?.flatMap(({ end }) => end ?? []);
    const stop = stops === undefined ? (isSilent(tally) ? position : undefined) : stops.some(isComplete) ? undefined : stops[0]?.position;
    return stop ? earlyEnd(tally, isStuck(stop, "player") ? "ai" : "player", stop, hasResult(tally)) : [];
  });
}

/**
 * For when the AI's score cannot tell. A program that never shows its AI going on alone, and that says no more after
 * a long run of unseen moves than after none, did not make them.
 */
function silenceTest(tallies: readonly Tally[]): (tally: Tally) => boolean {
  const fewestLeft = ({ ends }: Tally): number => Math.min(...(ends?.filter(isComplete).map(({ unseen }) => unseen.length) ?? []));
  const usual = Math.max(...tallies.filter((tally) => fewestLeft(tally) <= 1).map(({ game }) => game.ending.length));
  const long = tallies.filter((tally) => isStuck(tally.position, "player") && fewestLeft(tally) >= 3);
  const stops = long.every(({ game }) => game.ending.length <= usual) && !tallies.some(({ game }) => game.umpire.hasSkippedPlayer);
  return (tally) => stops && long.includes(tally);
}

function earlyEnd({ game }: Tally, side: Side, position: Position, hasResult: boolean): Breach {
  const overlooked = { side, moves: legalMoves(position, side) };
  return breachIn(
    game,
    hasResult
      ? { rule: "turns", fault: `ends while ${sideNames[side]} can move`, message: `Yours ends the game while ${sideNames[side]} can still move.`, before: position, overlooked }
      : { rule: "finishes", fault: "exits in the middle of a game", message: "Yours exits in the middle of a game, with no result.", before: position },
  );
}
