import { exitsAtIllegalMove, exitsMidGame, skipsAi, skipsPlayer } from "../referee/board-breach.js";
import { Habits } from "../referee/habits.js";
import type { MoveHistory } from "../referee/move-history.js";
import { type GameBreach, type PlayedGame, refusalOf } from "../referee/played-game.js";
import type { RuleId } from "../rules.js";

/** Rules whose faults can make moves that no board showed look like something else. */
const movementRules: readonly RuleId[] = ["legal-moves", "trail", "ai-legal", "ai-greedy"];

/** Drops the breaches that only follow from a fault of another rule. */
export function oneRulePerSlip(
  all: readonly GameBreach[],
  games: readonly PlayedGame[],
  history: MoveHistory,
): GameBreach[] {
  const breaches = all.some(({ fault }) => fault === exitsAtIllegalMove) ? all.map(asRefusal) : all;
  const seen = new Habits(
    breaches.filter(({ inferred }) => !inferred),
    games,
    history,
  );
  const likeliest = breaches.find(({ inferred }) => inferred)?.rule;
  const isExplained =
    movementRules.some((rule) => seen.broken.has(rule)) ||
    breaches.some(({ fault, inferred }) => fault === skipsPlayer && !inferred);

  return breaches.filter(({ rule, fault, inferred, overlooked, log, typedMoves }) => {
    if (inferred) return !isExplained && rule === likeliest;
    // With tiles that stay, the AI can come back to where it stood, and a game has no end.
    if (
      seen.keepsTiles &&
      (fault === skipsAi || (rule === "finishes" && log.at(-1)?.reply.kind === "stopped"))
    )
      return false;
    if (overlooked) return !overlooked.moves.every((move) => seen.overlooks(overlooked.side, move));
    // A move that goes the wrong way may run off the board.
    const last = typedMoves.at(-1);
    const isAstray =
      seen.broken.has("legal-moves") && last && "direction" in last && !history.hasWorked(last.direction);
    return !(rule === "finishes" && isAstray);
  });
}

/** Where a program exits at a move that it refuses, an exit at a legal move is a refusal of it. */
function asRefusal(breach: GameBreach): GameBreach {
  const turn = breach.game?.turns.at(-1);
  return breach.fault === exitsMidGame && breach.game?.referee.asked && turn
    ? { ...breach, ...refusalOf(turn) }
    : breach;
}
