import type { Move } from "../../../../reference/penguins/moves.js";
import type { MoveHistory } from "../referee/move-history.js";
import { type PlayedGame, refusalOf } from "../referee/played-game.js";
import type { RuleId } from "../rules.js";
import { type GameBreach, exitsAtIllegalMove, exitsMidGame, keepsTile } from "../referee/board-breach.js";

/** Rules whose faults can make moves that no board showed look like something else. */
const movementRules: readonly RuleId[] = ["legal-moves", "trail", "ai-legal", "ai-greedy"];

/** One slip costs one rule: drops the breaches that only follow from a fault of another rule. */
export function oneRulePerSlip(
  all: readonly GameBreach[],
  games: readonly PlayedGame[],
  history: MoveHistory,
): GameBreach[] {
  const breaches = all.some(({ fault }) => fault === exitsAtIllegalMove) ? all.map(asRefusal) : all;
  const seen = new Set(breaches.filter(({ inferred }) => !inferred).map(({ rule }) => rule));
  const likeliest = breaches.find(({ inferred }) => inferred)?.rule;
  const isMovementBroken = movementRules.some((rule) => seen.has(rule));
  const keepsTiles = breaches.some(({ fault }) => fault === keepsTile);
  const aiMoves = games.flatMap(({ referee }) => referee.aiMoves);
  const aiWays = new Set(aiMoves.flatMap(({ direction, to }) => [direction, to]));

  const isBlindSpot = (side: "player" | "ai", move: Move): boolean =>
    side === "player"
      ? seen.has("legal-moves") && history.isRisky(move)
      : seen.has("ai-greedy") && !(aiWays.has(move.direction) && aiWays.has(move.to));

  return breaches.filter((breach) => {
    const { rule, inferred, overlooked, log, typedMoves } = breach;
    if (inferred) return !isMovementBroken && rule === likeliest;
    // A side seems stuck to a program that cannot make the moves which it has.
    if (overlooked) return !overlooked.moves.every((move) => isBlindSpot(overlooked.side, move));
    if (rule !== "finishes") return true;
    // With tiles that stay, a game has no end. A move that goes the wrong way may run off the board.
    const last = typedMoves.at(-1);
    const isAstray =
      seen.has("legal-moves") && last && "direction" in last && !history.hasWorked(last.direction);
    return !isAstray && !(keepsTiles && log.at(-1)?.reply.kind === "stopped");
  });
}

/** Where a program exits at a move that it refuses, an exit at a legal move is a refusal of it. */
function asRefusal(breach: GameBreach): GameBreach {
  const turn = breach.game?.turns.at(-1);
  return breach.fault === exitsMidGame && breach.game?.referee.asked && turn
    ? { ...breach, ...refusalOf(turn) }
    : breach;
}
