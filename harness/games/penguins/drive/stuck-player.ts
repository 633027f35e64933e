import type { TypedMove } from "../../../../reference/penguins/typed-move.js";
import {
  type Cell,
  cells,
  columnOf,
  type Position,
  rowOf,
  size,
} from "../../../../reference/penguins/board.js";
import { cellsCrossed, directions, moveBetween, offsets } from "../../../../reference/penguins/moves.js";
import { breachOf } from "../referee/board-breach.js";
import { type Opponent, type Response, typeMove } from "./dialect/dialect.js";
import { linesFor } from "./dialect/move-form.js";
import { announcesResult } from "../output/announcements.js";
import { recordEnd } from "./game-over.js";
import { breachIn, mishapOf, type PlayedGame } from "../referee/played-game.js";

const mostPasses = 70;

/**
 * A stuck player was asked to move. That is a fault of `turns`, unless the program takes an illegal move and so sees
 * a way out. Either way, looks for a way on, so that the scores can still be judged. Gives whether the player got free.
 */
export async function getPastStuckPlayer(opponent: Opponent, game: PlayedGame): Promise<boolean> {
  const { session, dialect } = opponent;
  const { referee } = game;
  const stuck = referee.position;
  const did = "asked for a move when the player had none";
  const breach = breachIn(game, breachOf("turns", "asks a stuck player to move", did, { before: stuck }));
  const wasDoubtful = referee.hasDoubtfulPoints;
  game.askedStuckPlayer = true;

  const leaps = leapsFrom(stuck).flatMap(({ typed, to }) => {
    const lines = linesFor(dialect.form, stuck.player, typed);
    return lines ? [{ lines, to }] : [];
  });
  const offBoard = linesFor(dialect.form, stuck.player, { direction: "UP", distance: size + 1 });
  const tries: { lines: string[]; to?: Cell }[] = [
    ...leaps,
    ...[offBoard ?? [""], ["pass"], ["skip"]].map((lines) => ({ lines })),
  ];
  let response: Response | undefined;
  for (let count = 0; tries[0] && count < mostPasses; count++) {
    const { lines, to } = tries[0];
    const { ai } = referee.position;
    response = await typeMove(session, dialect, lines);
    referee.see(response.boards);
    referee.breaches = [];
    const isOver = recordEnd(response, dialect, game);
    // With no last board, a leap that ends the game may or may not have been made.
    const mayHaveLeapt =
      to !== undefined &&
      game.end === "over" &&
      response.boards.length === 0 &&
      announcesResult(response.prose);
    // Nor is there any telling whether a leap that crashed it was refused.
    const hasDied = to !== undefined && game.end === "died";
    const hasMoved = referee.position.player !== stuck.player;
    referee.hasDoubtfulPoints = wasDoubtful || mayHaveLeapt || (hasMoved && referee.position.player !== to);
    if ((hasMoved && referee.position.player === to) || mayHaveLeapt || hasDied) {
      if (!isOver) referee.isAiDue = false;
      if (game.end === "died") game.end = "abandoned";
      return !isOver;
    }
    if (hasMoved || isOver || referee.isLost) break;
    if (referee.position.ai === ai) tries.shift();
  }
  game.breaches.push(breach);

  if (response && mishapOf(response.reply)) game.end = "abandoned";
  if (response?.reply.kind !== "waiting" || game.end === "over" || tries.length > 0) return false;
  const reply = await session.type(null);
  if (reply.kind === "exited")
    Object.assign(game, { end: "over", ending: dialect.reader.read(reply.stdout).prose });
  return false;
}

/** The illegal moves that end on a tile: over something, round the edge, or not in a straight line. */
function leapsFrom(position: Position): { typed: TypedMove; to: Cell }[] {
  const { player, tiles } = position;
  const free = cells.filter((cell) => tiles[cell] !== null);
  const obstacles = (to: Cell): number => {
    const move = moveBetween(player, to);
    return move ? cellsCrossed(move).filter((cell) => tiles[cell] === null).length : size;
  };
  const direct = free
    .sort((one, other) => obstacles(one) - obstacles(other))
    .map((to) => ({ to, typed: moveBetween(player, to) ?? { row: rowOf(to), column: columnOf(to) } }));
  const wrapped = directions
    .map((direction) => ({
      to: player + offsets[direction][0] * size + offsets[direction][1],
      typed: { direction, distance: 1 },
    }))
    .filter(({ to }) => free.includes(to));
  return [...direct, ...wrapped];
}
