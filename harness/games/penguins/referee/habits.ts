import type { Position, Side } from "../../../../reference/penguins/board.js";
import { isStuck, legalMoves, type Move } from "../../../../reference/penguins/moves.js";
import type { RuleId } from "../rules.js";
import { type BoardBreach, keepsTile } from "./board-breach.js";
import type { MoveHistory } from "./move-history.js";
import type { PlayedGame } from "./played-game.js";

/** How a program has been seen to play, faults and all, and so how it would play where no board shows it. */
export class Habits {
  readonly broken: ReadonlySet<RuleId>;
  readonly keepsTiles: boolean;
  readonly erasesPlayersPath: boolean;
  private readonly aiWays: Set<string | number>;

  constructor(
    breaches: readonly BoardBreach[],
    games: readonly PlayedGame[],
    readonly history: MoveHistory,
  ) {
    this.broken = new Set(breaches.map(({ rule }) => rule));
    this.keepsTiles = breaches.some(({ fault }) => fault === keepsTile);
    this.erasesPlayersPath = games.some(({ referee }) => referee.hasErasedPath);
    this.aiWays = new Set(
      games.flatMap(({ referee }) => referee.aiMoves.flatMap(({ direction, to }) => [direction, to])),
    );
  }

  /** Whether the AI's unseen moves may be ones that the rules do not list. */
  get isWild(): boolean {
    return this.broken.has("ai-legal") || this.broken.has("trail");
  }

  /** Whether the program has never made a legal move like this one, and has been charged for that. */
  overlooks(side: Side, move: Move): boolean {
    return side === "player"
      ? this.broken.has("legal-moves") && this.history.isRisky(move)
      : this.broken.has("ai-greedy") && !(this.aiWays.has(move.direction) && this.aiWays.has(move.to));
  }

  /** A side seems stuck to a program that cannot make the moves which it has. */
  seemsStuck(position: Position, side: Side): boolean {
    const hasBlindSpots = this.broken.has(side === "player" ? "legal-moves" : "ai-greedy");
    return hasBlindSpots ? this.movesSeen(position, side).length === 0 : isStuck(position, side);
  }

  movesSeen(position: Position, side: Side): Move[] {
    return legalMoves(position, side).filter((move) => !this.overlooks(side, move));
  }
}
