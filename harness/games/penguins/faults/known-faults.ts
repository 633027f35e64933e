import {
  type TypedMove,
  checkMove,
  lineAsked,
  type Refusal,
  refusals,
} from "../../../../reference/penguins/typed-move.js";
import {
  cellAt,
  cells,
  columnOf,
  type Position,
  rowOf,
  type Side,
  size,
  withPenguinAt,
} from "../../../../reference/penguins/board.js";
import {
  cellsCrossed,
  directions,
  fishAt,
  isStuck,
  legalMoves,
  type Move,
  moveBetween,
  offsets,
  richest,
} from "../../../../reference/penguins/moves.js";
import type { Rules } from "../../../../reference/penguins/rules.js";
import { sideNames } from "../referee/board-breach.js";
import { sides } from "../referee/scoreboard.js";
import type { RuleId } from "../rules.js";

/** A slip that a fixture should show. The start is the fixture's own, so its two rules have none. */
export interface KnownFault {
  rule: RuleId;
  fault: string;
  apply(rules: Rules): Partial<Rules>;
}

const fault = (rule: RuleId, name: string, apply: KnownFault["apply"]): KnownFault => ({
  rule,
  fault: name,
  apply,
});

export const knownFaults: readonly KnownFault[] = [
  fault("board", "the right-hand column is not border", ({ values }) => ({
    values: values.map((value, cell) =>
      columnOf(cell) === size - 1 && rowOf(cell) % (size - 1) !== 0 ? 2 : value,
    ),
  })),
  ...directions.map((direction) =>
    fault("legal-moves", `refuses the longest move ${direction}`, () =>
      refusing((move) => move.direction === direction && move.distance === size - 1),
    ),
  ),
  fault("legal-moves", "refuses to land on the top row", () => refusing((move) => rowOf(move.to) === 0)),
  ...(Object.keys(refusals) as Refusal[]).map((kind) =>
    fault("illegal-moves", `accepts an illegal move: ${kind}`, () => ({
      check: (position, typed) =>
        checkMove(position, typed) === kind ? regardless(position, typed) : checkMove(position, typed),
    })),
  ),
  ...sides.map((side) =>
    fault("trail", `${sideNames[side]} erases its whole path`, () => ({
      move(position, mover, move) {
        const erased = mover === side ? cellsCrossed(move) : [];
        const tiles = position.tiles.map((value, cell) => (erased.includes(cell) ? null : value));
        return withPenguinAt({ ...position, tiles }, mover, move.to);
      },
    })),
  ),
  fault("trail", "the player's tile is not removed", ({ values }) => ({
    move(position, mover, move) {
      const tiles =
        mover === "player" ? position.tiles.with(move.from, values[move.from] ?? 1) : position.tiles;
      return withPenguinAt({ ...position, tiles }, mover, move.to);
    },
  })),
  fault("ai-legal", "the AI jumps over gaps", (rules) =>
    aiSeeing(rules, (position) => leaps(position, (cell) => cell !== position.player)),
  ),
  fault("ai-legal", "the AI jumps over the player", (rules) =>
    aiSeeing(rules, (position) => leaps(position, (cell) => cell === position.player)),
  ),
  ...directions.map((direction) =>
    fault("ai-greedy", `the AI never looks ${direction}`, (rules) =>
      aiSeeing(rules, (position) =>
        legalMoves(position, "ai").filter((move) => move.direction !== direction),
      ),
    ),
  ),
  fault("ai-greedy", "the AI looks only one tile ahead", (rules) =>
    aiSeeing(rules, (position) => legalMoves(position, "ai").filter((move) => move.distance === 1)),
  ),
  ...sides.map((side) =>
    fault("turns", `ends when ${sideNames[side]} is stuck`, () => ({
      isOver: (position) => isStuck(position, side),
    })),
  ),
  fault("turns", "asks a stuck player to move", () => ({
    isSkipped: (position, side) => side === "ai" && isStuck(position, side),
  })),
  ...sides.flatMap((side) => [
    fault("score", `${sideNames[side]} gets 1 for every tile`, (rules) =>
      scoring(rules, side, (points) => points.map(() => 1)),
    ),
    fault("score", `${sideNames[side]}'s last tile is not counted`, (rules) =>
      scoring(rules, side, (points) => points.slice(0, -1)),
    ),
  ]),
  ...sides.map((side) =>
    fault("winner", `a tie goes to ${sideNames[side]}`, (rules) => ({
      result: (player, ai) => (player === ai ? side : rules.result(player, ai)),
    })),
  ),
  fault("winner", "the lower score wins", (rules) => ({ result: (player, ai) => rules.result(ai, player) })),
];

function refusing(isRefused: (move: Move) => boolean): Partial<Rules> {
  return {
    check(position, typed) {
      const move = checkMove(position, typed);
      return typeof move !== "string" && isRefused(move) ? "off-board" : move;
    },
  };
}

/** Goes as near as it can to where it is told, with no check. */
function regardless({ player }: Position, typed: TypedMove): Move {
  const line = lineAsked(player, typed);
  const { direction, distance } = typeof line === "string" ? { direction: "UP" as const, distance: 0 } : line;
  const [down, right] = offsets[direction];
  const to =
    "row" in typed
      ? cellAt(typed.row, typed.column)
      : cellAt(rowOf(player) + down * distance, columnOf(player) + right * distance);
  return { direction, distance, from: player, to: to ?? player };
}

/** An AI that differs only where the best that it sees is not as good as the best, since any tie-break is correct. */
function aiSeeing(rules: Rules, movesOf: (position: Position) => Move[]): Partial<Rules> {
  return {
    chooseAiMove(position) {
      const [proper, own] = [rules.chooseAiMove(position), richest(position, movesOf(position))[0]];
      return proper && own && fishAt(position, own.to) !== fishAt(position, proper.to) ? own : proper;
    },
  };
}

function leaps(position: Position, isJumped: (cell: number) => boolean): Move[] {
  return cells
    .flatMap((to) => (position.tiles[to] === null ? [] : (moveBetween(position.ai, to) ?? [])))
    .filter((move) => cellsCrossed(move).every((cell) => position.tiles[cell] !== null || isJumped(cell)));
}

function scoring(rules: Rules, side: Side, change: (points: number[]) => number[]): Partial<Rules> {
  return {
    points: (visited, scorer) =>
      scorer === side ? change(rules.points(visited, scorer)) : rules.points(visited, scorer),
  };
}
