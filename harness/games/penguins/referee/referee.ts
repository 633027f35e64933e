import {
  type Cell,
  cells,
  type Position,
  type Side,
  withPenguinAt,
} from "../../../../reference/penguins/board.js";
import {
  cellsCrossed,
  fishAt,
  isStuck,
  legalMoves,
  type Move,
  moveBetween,
} from "../../../../reference/penguins/moves.js";
import type { Marks } from "../output/marks.js";
import { findRoute, judgeAiMove } from "./ai-move.js";
import { type BoardBreach, breachOf, erasesPath, skipsPlayer } from "./board-breach.js";
import { readPosition, type DrawnPosition } from "../output/drawn-position.js";
import { judgeTrail } from "./trail.js";

/**
 * Follows one game by its boards, whether one is printed per move or per round. After a fault it goes on from the
 * board that was printed, so that one slip is found once.
 */
export class Referee {
  /** Not yet collected by the caller. */
  breaches: BoardBreach[] = [];
  /** The value of each tile that a side has landed on. */
  readonly taken: Record<Side, number[]> = { player: [], ai: [] };
  readonly aiMoves: Move[] = [];
  /** A legal move that was typed, and that no board has shown yet. */
  asked?: Move;
  isAiDue = false;
  /** Whether the AI has moved on while the player was stuck. */
  hasSkippedPlayer = false;
  /** Whether a move of the player's has removed the tiles that it crossed. */
  hasErasedPath = false;
  /** Whether some of the AI's moves were worked out, and not seen one by one. */
  hasInferred = false;
  /** Whether one board has shown moves of both sides. */
  hasSeenWholeRound = false;
  /** Whether a move went so wrong that its points are anyone's guess. */
  hasDoubtfulPoints = false;
  /** Whether a penguin is gone, so that the game cannot be followed. */
  isLost = false;
  private shown: readonly string[] = [];
  private lastLeft?: Cell;
  /** Whether the tiles that this board lacks may be an erased path, or as well the stops of several moves by the AI. */
  private isAmbiguous = false;

  constructor(
    public position: Position,
    private readonly marks: Marks,
  ) {}

  /** Judges each board in turn, and gives the position after the last. */
  see(boards: readonly (readonly string[])[]): Position {
    for (const symbols of boards) if (!this.isLost) this.follow(symbols);
    return this.position;
  }

  private follow(symbols: readonly string[]): void {
    this.shown = symbols;
    const before = this.position;
    const drawn = readPosition(symbols, this.marks, before);
    const after = this.place(drawn);
    if (after === undefined) return;

    const stops = stopsBetween(before, after);
    this.isAmbiguous =
      stops.length > 0 &&
      !isStuck(after, "player") &&
      findRoute(withPenguinAt(before, "player", after.player), stops, after.ai, true) !== undefined;
    this.hasDoubtfulPoints ||= this.isAmbiguous;
    this.hasSeenWholeRound ||= after.player !== before.player && after.ai !== before.ai;
    if (after.player !== before.player) this.followPlayer(after);
    if (after.ai !== before.ai) this.followAi(after);
    else this.note(judgeTrail(this.position, this.position, after));
    if (drawn.hasGhost) {
      const did = "left a penguin's letter on the tile that it had moved from";
      this.note(breachOf("trail", "leaves the penguin's letter behind", did, { before, expected: after }));
    }
    this.position = after;
  }

  /** A stuck penguin may be taken off the board, as in the real game. Any other that is not drawn is lost. */
  private place({ tiles, player, ai }: DrawnPosition): Position | undefined {
    const before = this.position;
    const landing = this.asked && tiles[this.asked.to] === null ? this.asked.to : before.player;
    const lastStop = legalMoves(before, "ai").find(
      ({ to }) => tiles[to] === null && to !== (player ?? landing),
    )?.to;
    const after = { tiles, player: player ?? landing, ai: ai ?? lastStop ?? before.ai };
    const aiLine = moveBetween(before.ai, after.ai);

    if (player === undefined && aiLine && [after.ai, ...cellsCrossed(aiLine)].includes(after.player)) {
      return this.lose(judgeAiMove(withPenguinAt(before, "player", after.player), after.ai));
    }
    if (player === undefined && !isStuck(after, "player")) {
      const [did, inferred] = ["printed a board without the player's penguin", !this.asked];
      return this.lose(breachOf("legal-moves", "the player's penguin vanishes", did, { before, inferred }));
    }
    if (ai === undefined && !isStuck(after, "ai")) {
      const did = "printed a board without the AI's penguin";
      const inferred = this.asked !== undefined && this.asked.to !== after.player;
      return this.lose(breachOf("ai-legal", "the AI's penguin vanishes", did, { before, inferred }));
    }
    return after;
  }

  private followPlayer(after: Position): void {
    const { position: before, asked } = this;
    const made = moveBetween(before.player, after.player);
    const choices = legalMoves(before, "player");
    if (asked && asked.to !== after.player) {
      const went = made ? `${made.direction} ${made.distance}` : "out of line";
      const did = `moved the player ${went}, when it was asked for ${asked.direction} ${asked.distance}`;
      const expected = withPenguinAt(before, "player", asked.to);
      this.note(breachOf("legal-moves", "a move lands on the wrong tile", did, { before, expected }));
      this.hasDoubtfulPoints = true;
    } else if (!asked && (choices.length !== 1 || choices[0]?.to !== after.player)) {
      const did = "moved the player's penguin again, with nothing typed";
      this.note(breachOf("turns", "moves the player unasked", did, { before, inferred: true }));
      this.hasDoubtfulPoints = true;
    }

    // Where the board shows the AI's answer too, only what is off the AI's line is the player's doing.
    const aiLine = moveBetween(before.ai, after.ai);
    const aiPath = aiLine ? [...cellsCrossed(aiLine), after.ai] : [];
    const mayBeAiStop = after.ai !== before.ai && isStuck(after, "player");
    const crossed = made && !mayBeAiStop ? cellsCrossed(made).filter((cell) => !aiPath.includes(cell)) : [];
    const own = after.ai === before.ai ? cells : [before.player, ...crossed];
    const expected = withPenguinAt(before, "player", after.player);
    const tiles = expected.tiles.map((value, cell) =>
      own.includes(cell) ? (after.tiles[cell] ?? null) : value,
    );
    this.position = { ...expected, tiles };
    const trail = judgeTrail(before, expected, this.position, "player");
    this.hasErasedPath ||= trail?.fault === erasesPath;
    this.note(trail && { ...trail, inferred: asked?.to !== after.player });

    this.taken.player.push(fishAt(before, after.player));
    this.asked = undefined;
    this.lastLeft = before.player;
    this.isAiDue = true;
  }

  private followAi(after: Position): void {
    const before = this.position;
    const direct = moveBetween(before.ai, after.ai);
    const stops = stopsBetween(before, after);
    const mayRepeat = isStuck(after, "player");
    const isPath = direct !== undefined && stops.every((cell) => cellsCrossed(direct).includes(cell));
    const isSeveral = stops.length > 0 && (mayRepeat || !isPath);
    const greedy = isSeveral ? findRoute(before, stops, after.ai, true) : undefined;
    const route = greedy ?? (isSeveral ? findRoute(before, stops, after.ai, false) : undefined);
    // A stop on the tile that the player left, had that stayed, would leave no trace.
    const mayHideStop =
      this.isAiDue &&
      this.hasSeenWholeRound &&
      moveBetween(before.ai, this.lastLeft ?? before.ai) !== undefined;
    const inferred = mayRepeat && (stops.length > 0 || after.tiles[before.ai] !== null || mayHideStop);

    if (!this.asked && (route ? !mayRepeat : !this.isAiDue && !isStuck(before, "player")))
      this.noteExtraTurn(route ? after : before, route !== undefined && !greedy);
    else if (route || !this.isAiDue) this.hasSkippedPlayer ||= mayRepeat;
    this.hasInferred ||= inferred || route !== undefined;
    if (route === "unsettled") for (const to of [...stops, after.ai]) this.landAi(to);
    else for (const to of route ?? [after.ai]) this.moveAi(to, inferred || route !== undefined);
    const trail = judgeTrail(before, this.position, after, "ai");
    this.note(trail && { ...trail, inferred: inferred && after.tiles[before.ai] === null });
    this.isAiDue = false;
  }

  private moveAi(to: Cell, inferred: boolean): void {
    const before = this.position;
    const breach = judgeAiMove(before, to);
    const move = moveBetween(before.ai, to);
    // The AI may have found a tile where the player's move failed to remove one.
    const meetsLastLeft = [to, ...(move ? cellsCrossed(move) : [])].some((cell) => cell === this.lastLeft);
    this.note(breach && { ...breach, inferred: inferred || (this.isAiDue && meetsLastLeft) });
    this.hasDoubtfulPoints ||= before.tiles[to] === null;
    if (move && !inferred) this.aiMoves.push(move);
    this.landAi(to);
  }

  private landAi(to: Cell): void {
    this.taken.ai.push(fishAt(this.position, to));
    this.position = withPenguinAt(this.position, "ai", to);
  }

  /** The player could move in `open`, and so all along. */
  private noteExtraTurn(open: Position, inferred: boolean): void {
    const before = this.position;
    const [fault, did] =
      this.taken.player.length === 0
        ? ["the AI moves first", "moved the AI before the player's first move"]
        : [skipsPlayer, "moved the AI twice in a row, though the player could move"];
    const overlooked = { side: "player" as const, moves: legalMoves(open, "player") };
    this.note(breachOf("turns", fault, did, { before, inferred, overlooked }));
  }

  private lose(breach: BoardBreach | undefined): undefined {
    this.note(breach);
    this.isLost = true;
  }

  private note(breach: BoardBreach | undefined): void {
    if (breach === undefined) return;
    const inferred = breach.inferred || (this.isAmbiguous && breach.rule !== "turns");
    this.breaches.push({ shown: this.shown, ...breach, inferred });
  }
}

/** The tiles that have gone, but for those that the penguins now stand on. */
function stopsBetween(before: Position, after: Position): Cell[] {
  const isGone = (cell: Cell): boolean => before.tiles[cell] !== null && after.tiles[cell] === null;
  return cells.filter((cell) => isGone(cell) && cell !== after.ai && cell !== after.player);
}
