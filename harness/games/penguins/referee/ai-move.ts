import { checkMove, type Refusal } from "../../../../reference/penguins/typed-move.js";
import {
  type Cell,
  columnOf,
  type Position,
  rowOf,
  withPenguinAt,
} from "../../../../reference/penguins/board.js";
import { fishAt, legalMoves, richest } from "../../../../reference/penguins/moves.js";
import { type BoardBreach, breachOf } from "./board-breach.js";

const faults: Partial<Record<Refusal, string>> = {
  "onto-gap": "lands on a gap",
  "across-gap": "jumps over a gap",
  "onto-penguin": "lands on the player's penguin",
  "across-penguin": "jumps over the player's penguin",
};

/** What is wrong with the AI going to `to` in one move, if anything. */
export function judgeAiMove(before: Position, to: Cell): BoardBreach | undefined {
  const asPlayer = { ...before, player: before.ai, ai: before.player };
  const move = checkMove(asPlayer, { row: rowOf(to), column: columnOf(to) });
  if (typeof move === "string") {
    const fault = faults[move] ?? "does not move in a straight line";
    return breachOf("ai-legal", `the AI ${fault}`, `gave the AI a move that ${fault}`, { before });
  }
  const [best = move] = richest(before, legalMoves(before, "ai"));
  const [taken, most] = [fishAt(before, to), fishAt(before, best.to)];
  if (taken === most) return undefined;
  const did = `moved the AI to a ${taken}, though ${best.direction} ${best.distance} would have reached a ${most}`;
  const expected = withPenguinAt(before, "ai", best.to);
  return breachOf("ai-greedy", "the AI passes over a better tile", did, { before, expected });
}

const mostTries = 3000;

/**
 * The order in which legal moves take the AI over exactly `stops` and then to `end`, where one board shows several
 * moves. `unsettled`: there are too many orders to try.
 */
export function findRoute(
  start: Position,
  stops: readonly Cell[],
  end: Cell,
  isGreedy: boolean,
): Cell[] | "unsettled" | undefined {
  const deadEnds = new Set<string>();
  const search = (position: Position, left: readonly Cell[]): Cell[] | undefined => {
    const state = `${position.ai} ${left.join()}`;
    if (deadEnds.has(state) || deadEnds.size > mostTries) return undefined;
    const legal = legalMoves(position, "ai");
    for (const { to } of isGreedy ? richest(position, legal) : legal) {
      if (left.length === 0 && to === end) return [to];
      const rest =
        left.includes(to) &&
        search(
          withPenguinAt(position, "ai", to),
          left.filter((cell) => cell !== to),
        );
      if (rest) return [to, ...rest];
    }
    deadEnds.add(state);
    return undefined;
  };
  return search(start, stops) ?? (deadEnds.size > mostTries ? "unsettled" : undefined);
}
