import type { Position } from "../../../../../reference/penguins/board.js";
import {
  type Direction,
  directions,
  legalMoves,
  type Move,
  moveBetween,
} from "../../../../../reference/penguins/moves.js";
import type { Play } from "../../../../run/program.js";
import { Referee } from "../../referee/referee.js";
import { playOf } from "../../referee/played-game.js";
import type { Session } from "../session.js";
import { type Opening, typeMove } from "./dialect.js";
import { linesFor, type MoveForm } from "./move-form.js";
import { spellsOut } from "./spellings.js";

/** A position that can be reached again, to try something from it in a fresh game. */
export interface Checkpoint {
  play: Play;
  position: Position;
}

export interface TestMove {
  checkpoint: Checkpoint;
  move: Move;
}

const mostCheckpoints = 40;

/** What a move earns for going the right way but not the right distance, or anywhere at a word such as UP. */
const partCredit = 0.4;

/** Tries one way of typing moves. Each move that works opens a new position, and so new directions, to try. */
export class FormTester {
  private readonly checkpoints: Checkpoint[];

  constructor(
    private readonly session: Session,
    private readonly opening: Opening,
    starts: readonly Checkpoint[],
  ) {
    this.checkpoints = [...starts];
  }

  /** The move that the player's penguin made, if any. */
  async type({ play, position }: Checkpoint, lines: readonly string[]): Promise<Move | undefined> {
    if (this.session.isSpent || (await this.session.start(play)).kind !== "waiting") return undefined;
    const { boards, reply } = await typeMove(this.session, this.opening, lines);
    const referee = new Referee(position, this.opening.reader.marks);
    const move = moveBetween(position.player, referee.see(boards).player);
    if (move && reply.kind === "waiting" && !referee.isLost && this.checkpoints.length < mostCheckpoints) {
      this.checkpoints.push({ play: playOf(this.session), position: referee.position });
    }
    return move;
  }

  /** From 0 to 1: how near the penguin came to doing as it was asked. */
  async credit(form: MoveForm, { checkpoint, move }: TestMove): Promise<number> {
    const made = await this.type(checkpoint, linesFor(form, move.from, move) ?? []);
    if (made?.direction === move.direction) return made.to === move.to ? 1 : partCredit;
    return made && spellsOut(form) ? partCredit : 0;
  }

  /** A step and a longer move in one direction, from different positions where there are any. */
  testMoves(direction: Direction): TestMove[] {
    const all = this.checkpoints.flatMap((checkpoint) =>
      legalMoves(checkpoint.position, "player")
        .filter((move) => move.direction === direction)
        .map((move) => ({ checkpoint, move })),
    );
    const longer = all.findLast(({ move }) => move.distance === 2);
    return [all[0], longer ?? all[1]].flatMap((test) => test ?? []);
  }

  /** A few positions that between them leave open every direction that any does. */
  cover(): Checkpoint[] {
    const chosen: Checkpoint[] = [];
    for (let closed = directions; ;) {
      const opened = (checkpoint: Checkpoint): Direction[] =>
        closed.filter((direction) =>
          legalMoves(checkpoint.position, "player").some((move) => move.direction === direction),
        );
      const [best] = this.checkpoints.toSorted((one, other) => opened(other).length - opened(one).length);
      const gained = best ? opened(best) : [];
      if (best === undefined || gained.length === 0) return chosen;
      chosen.push(best);
      closed = closed.filter((direction) => !gained.includes(direction));
    }
  }
}
