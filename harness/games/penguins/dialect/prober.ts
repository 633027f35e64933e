import type { Position } from "../../../../reference/penguins/board.js";
import {
  type Direction,
  directions,
  legalMoves,
  type Move,
  moveBetween,
} from "../../../../reference/penguins/moves.js";
import type { Play } from "../../../run/program.js";
import { Umpire } from "../judge/umpire.js";
import type { Table } from "../play/table.js";
import { type Opening, typeMove } from "./dialect.js";
import { linesFor, type MoveForm } from "./move-form.js";
import { spellsOut } from "./spellings.js";

/** A position that can be reached again, to try something from it in a fresh game. */
export interface Station {
  play: Play;
  position: Position;
}

export interface Trial {
  station: Station;
  move: Move;
}

const mostStations = 40;

/** What a move earns for going the right way but not the right distance, or anywhere at a word such as UP. */
const partCredit = 0.4;

/** Tries one way of typing moves. Each move that works opens a new position, and so new directions, to try. */
export class Prober {
  private readonly stations: Station[];

  constructor(
    private readonly table: Table,
    private readonly opening: Opening,
    starts: readonly Station[],
  ) {
    this.stations = [...starts];
  }

  /** The move that the player's penguin made, if any. */
  async type({ play, position }: Station, lines: readonly string[]): Promise<Move | undefined> {
    if (this.table.isSpent || (await this.table.start(play.clock, play.lines)).kind !== "waiting")
      return undefined;
    const { boards, reply } = await typeMove(this.table, this.opening, lines);
    const umpire = new Umpire(position, this.opening.reader.marks);
    for (const symbols of boards) umpire.see(symbols);
    const move = moveBetween(position.player, umpire.position.player);
    if (move && reply.kind === "waiting" && !umpire.isLost && this.stations.length < mostStations) {
      this.stations.push({ play: this.table.play, position: umpire.position });
    }
    return move;
  }

  /** From 0 to 1: how near the penguin came to doing as it was asked. */
  async credit(form: MoveForm, { station, move }: Trial): Promise<number> {
    const made = await this.type(station, linesFor(form, move.from, move) ?? []);
    if (made?.direction === move.direction) return made.to === move.to ? 1 : partCredit;
    return made && spellsOut(form) ? partCredit : 0;
  }

  /** A step and a longer move in one direction, from different positions where there are any. */
  trials(direction: Direction): Trial[] {
    const all = this.stations.flatMap((station) =>
      legalMoves(station.position, "player")
        .filter((move) => move.direction === direction)
        .map((move) => ({ station, move })),
    );
    const longer = all.findLast(({ move }) => move.distance === 2);
    return [all[0], longer ?? all[1]].flatMap((trial) => trial ?? []);
  }

  /** A few positions that between them leave open every direction that any does. */
  cover(): Station[] {
    const chosen: Station[] = [];
    for (let closed = directions; ;) {
      const opened = (station: Station): Direction[] =>
        closed.filter((direction) =>
          legalMoves(station.position, "player").some((move) => move.direction === direction),
        );
      const [best] = this.stations.toSorted((one, other) => opened(other).length - opened(one).length);
      const gained = best ? opened(best) : [];
      if (best === undefined || gained.length === 0) return chosen;
      chosen.push(best);
      closed = closed.filter((direction) => !gained.includes(direction));
    }
  }
}
