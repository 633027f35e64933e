import {
  cellAt,
  cells,
  columnOf,
  type Position,
  rowOf,
  type Side,
  sides,
  size,
  symbolAt,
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
import {
  checkMove,
  lineAsked,
  type Refusal,
  refusals,
  type TypedMove,
} from "../../../../reference/penguins/typed-move.js";
import { sideNames } from "../referee/board-breach.js";
import type { RuleId } from "../rules.js";
import type { ModelDialect } from "./model-dialects.js";
import type { Decisions } from "./model-program.js";

export interface KnownFault {
  rule: RuleId;
  fault: string;
  apply(correct: Decisions): Partial<Decisions>;
  /** The only way of typing moves in which it can show. */
  needs?: ModelDialect["takes"];
}

const fault = (
  rule: RuleId,
  name: string,
  apply: KnownFault["apply"],
  needs?: KnownFault["needs"],
): KnownFault => ({ rule, fault: name, apply, needs });

const typedAs: Partial<Record<Refusal, KnownFault["needs"]>> = {
  "unknown-word": "directions",
  "negative-distance": "directions",
  "not-straight": "tiles",
};

/** Slips in the reference's own decisions. A fixture must show each one too. */
export const fixtureFaults: readonly KnownFault[] = [
  fault("board", "the right-hand column is not border", ({ values }) => ({
    values: values.map((value, cell) =>
      columnOf(cell) === size - 1 && rowOf(cell) % (size - 1) !== 0 ? 2 : value,
    ),
  })),
  ...directions.map((way) =>
    fault("legal-moves", `refuses the longest move ${way}`, () =>
      refusing(({ direction, distance }) => direction === way && distance === size - 1),
    ),
  ),
  fault("legal-moves", "refuses to land on the top row", () => refusing(({ to }) => rowOf(to) === 0)),
  ...(Object.keys(refusals) as Refusal[]).map((kind) =>
    fault("illegal-moves", `accepts an illegal move: ${kind}`, () => accepting(kind), typedAs[kind]),
  ),
  ...sides.map((side) =>
    fault("trail", `${sideNames[side]} erases its whole path`, () =>
      leaving(side, (move, cell, tile) => (cellsCrossed(move).includes(cell) ? null : tile)),
    ),
  ),
  fault("trail", "the player's tile is not removed", (rules) => keepingTiles(rules, "player")),
  fault("ai-legal", "the AI jumps over gaps", (rules) =>
    aiSeeing(rules, (position) => leaps(position, "ai", (cell) => cell !== position.player)),
  ),
  fault("ai-legal", "the AI jumps over the player", (rules) =>
    aiSeeing(rules, (position) => leaps(position, "ai", (cell) => cell === position.player)),
  ),
  ...directions.map((way) =>
    fault("ai-greedy", `the AI never looks ${way}`, (rules) =>
      aiSeeing(
        rules,
        only("ai", ({ direction }) => direction !== way),
      ),
    ),
  ),
  fault("ai-greedy", "the AI looks only one tile ahead", (rules) =>
    aiSeeing(
      rules,
      only("ai", ({ distance }) => distance === 1),
    ),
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
    fault("winner", `a tie goes to ${sideNames[side]}`, ({ result }) => ({
      result: (player, ai) => (player === ai ? side : result(player, ai)),
    })),
  ),
  fault("winner", "the lower score wins", ({ result }) => ({ result: (player, ai) => result(ai, player) })),
];

/** Slips that only the play of a whole program is asked to show. */
export const programFaults: readonly KnownFault[] = [
  ...(["crashes", "hangs", "floods"] as const).map((death) =>
    fault("finishes", `${death} when the AI is stuck`, () => ({
      dies: (position) => isStuck(position, "ai") && death,
    })),
  ),
  fault("finishes", "exits when the player takes a corner", () => ({
    dies: ({ player }) => player === 0 && "exits",
  })),
  fault("output", "draws both penguins alike", () => ({
    symbolAt: (position, cell) => symbolAt(position, cell).replace("A", "P"),
  })),
  fault("start", "the AI can start on an inner tile", ({ start }) => ({
    start: (clock) => ({ ...start(clock), ...(clock % 9 === 0 && { ai: 7 }) }),
  })),
  fault("start", "both penguins can start on one tile", ({ start }) => ({
    start: (clock) => ({ ...start(clock), ai: start(clock + 1).ai }),
  })),
  fault("random-start", "rand() is never seeded", ({ start }) => ({ start: () => start(1) })),
  fault("random-start", "the AI's start is fixed", () => ({
    start: (clock) => ({ player: clock % size, ai: 35 }),
  })),
  fault("legal-moves", "has no diagonal moves", () =>
    playerSeeing(only("player", ({ direction }) => direction.length <= 5)),
  ),
  fault(
    "legal-moves",
    "swaps UPLEFT and UPRIGHT",
    () => ({ check: (position, typed) => checkMove(position, swapped(typed)) }),
    "directions",
  ),
  fault("illegal-moves", "jumps over gaps, even when that is the only way out", () =>
    playerSeeing((position) => leaps(position, "player", (cell) => cell !== position.ai)),
  ),
  ...Object.entries({
    passes: "uses up the turn",
    scores: "earns a point",
    erases: "removes a tile",
    exits: "ends the game",
    crashes: "crashes it",
  }).map(([next, does]) =>
    fault("illegal-moves", `an illegal move ${does}`, () => ({
      afterRefusal: next as Decisions["afterRefusal"],
    })),
  ),
  fault("trail", "the AI's tile is not removed", (rules) => keepingTiles(rules, "ai")),
  fault("ai-greedy", "the AI has no diagonal moves", () =>
    seeing(
      "ai",
      only("ai", ({ direction }) => direction.length <= 5),
    ),
  ),
  fault("turns", "the AI moves first", () => ({ first: "ai" })),
  ...sides.map((side) =>
    fault("turns", `sometimes skips ${sideNames[side]}`, () => {
      const other = side === "ai" ? "player" : "ai";
      const isPassedOver = (position: Position): boolean =>
        position[other] === 14 && !isStuck(position, other);
      return {
        isSkipped: (position, mover) =>
          isStuck(position, mover) || (mover === side && isPassedOver(position)),
      };
    }),
  ),
  fault("score", "neither side's first or last tile is counted", () => ({
    points: (visited) => visited.slice(1, -1),
  })),
];

type Moves = (position: Position) => Move[];

function only(side: Side, isSeen: (move: Move) => boolean): Moves {
  return (position) => legalMoves(position, side).filter(isSeen);
}

function leaps(position: Position, side: Side, isJumped: (cell: number) => boolean): Move[] {
  return cells
    .flatMap((to) => (position.tiles[to] === null ? [] : (moveBetween(position[side], to) ?? [])))
    .filter((move) => cellsCrossed(move).every((cell) => position.tiles[cell] !== null || isJumped(cell)));
}

function refusing(isRefused: (move: Move) => boolean): Partial<Rules> {
  return { check: playerSeeing(only("player", (move) => !isRefused(move))).check };
}

function accepting(kind: Refusal): Partial<Rules> {
  return {
    check: (position, typed) =>
      checkMove(position, typed) === kind ? regardless(position, typed) : checkMove(position, typed),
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

function swapped(typed: TypedMove): TypedMove {
  if (!("direction" in typed) || !/^UP./.test(typed.direction)) return typed;
  return { ...typed, direction: typed.direction === "UPLEFT" ? "UPRIGHT" : "UPLEFT" };
}

/** A side that has these moves and no others, also when it asks whether it is stuck. */
function seeing(side: Side, movesOf: Moves): Partial<Rules> {
  const isSkipped: Rules["isSkipped"] = (position, mover) =>
    mover === side ? movesOf(position).length === 0 : isStuck(position, mover);
  return {
    isSkipped,
    isOver: (position) => sides.every((mover) => isSkipped(position, mover)),
    ...(side === "ai" && { chooseAiMove: (position) => richest(position, movesOf(position))[0] }),
  };
}

function playerSeeing(movesOf: Moves): Partial<Rules> {
  const check: Rules["check"] = (position, typed) => {
    const [line, proper] = [lineAsked(position.player, typed), checkMove(position, typed)];
    if (typeof line === "string") return line;
    const move = movesOf(position).find(
      ({ direction, distance }) => direction === line.direction && distance === line.distance,
    );
    return move ?? (typeof proper === "string" ? proper : "off-board");
  };
  return { ...seeing("player", movesOf), check };
}

/** An AI that differs only where the best that it sees is not as good as the best, since any tie-break is correct. */
function aiSeeing(rules: Rules, movesOf: Moves): Partial<Rules> {
  return {
    chooseAiMove(position) {
      const [proper, own] = [rules.chooseAiMove(position), richest(position, movesOf(position))[0]];
      return proper && own && fishAt(position, own.to) !== fishAt(position, proper.to) ? own : proper;
    },
  };
}

/** `tileAfter` gives what a side's move makes of the tile on a cell. */
function leaving(
  side: Side,
  tileAfter: (move: Move, cell: number, tile: number | null) => number | null,
): Partial<Rules> {
  return {
    move(position, mover, move) {
      const tiles = position.tiles.map((value, cell) =>
        mover === side ? tileAfter(move, cell, value) : value,
      );
      return withPenguinAt({ ...position, tiles }, mover, move.to);
    },
  };
}

function keepingTiles({ values }: Rules, side: Side): Partial<Rules> {
  return leaving(side, ({ from }, cell, tile) => (cell === from ? (values[cell] ?? tile) : tile));
}

function scoring({ points }: Rules, side: Side, change: (points: number[]) => number[]): Partial<Rules> {
  return {
    points: (visited, scorer) =>
      scorer === side ? change(points(visited, scorer)) : points(visited, scorer),
  };
}
