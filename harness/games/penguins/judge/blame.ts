import type { Move } from "../../../../reference/penguins/moves.js";
import type { Experience } from "../play/experience.js";
import { type Played, refusalOf } from "../play/played.js";
import type { RuleId } from "../rules.js";
import { type Breach, exitsAtIllegalMove, exitsMidGame, keepsTile } from "./finding.js";

/** Rules whose faults can make moves that no board showed look like something else. */
const movementRules: readonly RuleId[] = ["legal-moves", "trail", "ai-legal", "ai-greedy"];

/** One slip costs one rule: drops the breaches that only follow from a fault of another rule. */
export function withoutEchoes(
  all: readonly Breach[],
  games: readonly Played[],
  experience: Experience,
): Breach[] {
  const breaches = all.some(({ fault }) => fault === exitsAtIllegalMove) ? all.map(asRefusal) : all;
  const seen = new Set(breaches.filter(({ isInferred }) => !isInferred).map(({ rule }) => rule));
  const inferred = breaches.find(({ isInferred }) => isInferred)?.rule;
  const isMovementBroken = movementRules.some((rule) => seen.has(rule));
  const keepsTiles = breaches.some(({ fault }) => fault === keepsTile);
  const aiMoves = games.flatMap(({ umpire }) => umpire.aiMoves);
  const aiWays = new Set(aiMoves.flatMap(({ direction, to }) => [direction, to]));

  const isBlindSpot = (side: "player" | "ai", move: Move): boolean =>
    side === "player"
      ? seen.has("legal-moves") && experience.isRisky(move)
      : seen.has("ai-greedy") && !(aiWays.has(move.direction) && aiWays.has(move.to));

  return breaches.filter((breach) => {
    const { rule, isInferred, overlooked, log, attempts } = breach;
    if (isInferred) return !isMovementBroken && rule === inferred;
    // A side seems stuck to a program that cannot make the moves which it has.
    if (overlooked) return !overlooked.moves.every((move) => isBlindSpot(overlooked.side, move));
    if (rule !== "finishes") return true;
    // With tiles that stay, a game has no end. A move that goes the wrong way may run off the board.
    const last = attempts.at(-1);
    const isAstray =
      seen.has("legal-moves") && last && "direction" in last && !experience.hasWorked(last.direction);
    return !isAstray && !(keepsTiles && log.at(-1)?.reply.kind === "stopped");
  });
}

/** Where a program exits at a move that it refuses, an exit at a legal move is a refusal of it. */
function asRefusal(breach: Breach): Breach {
  const turn = breach.game?.turns.at(-1);
  return breach.fault === exitsMidGame && breach.game?.umpire.asked && turn
    ? { ...breach, ...refusalOf(turn) }
    : breach;
}
