import { checkAttempt, type Refusal } from "../../../../reference/penguins/attempt.js";
import { type Cell, columnOf, type Position, rowOf, withPenguinAt } from "../../../../reference/penguins/board.js";
import { fishAt, legalMoves, type Move, richest } from "../../../../reference/penguins/moves.js";
import type { Finding } from "./finding.js";

const illegalMoves: Partial<Record<Refusal, string>> = {
  "onto-gap": "lands on a gap",
  "across-gap": "jumps over a gap",
  "onto-penguin": "lands on the player's penguin",
  "across-penguin": "jumps over the player's penguin",
};

/** What is wrong with the AI going to `to` in one move, if anything. */
export function judgeAiMove(before: Position, to: Cell): Finding | undefined {
  const asPlayer = { ...before, player: before.ai, ai: before.player };
  const move = checkAttempt(asPlayer, { row: rowOf(to), column: columnOf(to) });
  if (typeof move === "string") {
    const fault = illegalMoves[move] ?? "does not move in a straight line";
    return { rule: "ai-legal", fault: `the AI ${fault}`, message: `Your AI ${fault}.`, before };
  }
  const [best = move] = richest(before, legalMoves(before, "ai"));
  const [taken, most] = [fishAt(before, to), fishAt(before, best.to)];
  if (taken === most) return undefined;
  return {
    rule: "ai-greedy",
    fault: "the AI passes over a better tile",
    message: `Your AI takes a ${taken}, though it can reach a ${most} by going ${best.direction} ${best.distance}.`,
    before,
    expected: withPenguinAt(before, "ai", best.to),
  };
}

const mostTries = 5000;

/** Legal moves that take the AI over exactly `stops` and then to `end`, where one board shows several moves. */
export function findRoute(start: Position, stops: readonly Cell[], end: Cell, isGreedy: boolean): Move[] | undefined {
  let tries = 0;
  const search = (position: Position, left: readonly Cell[]): Move[] | undefined => {
    const legal = legalMoves(position, "ai");
    for (const move of isGreedy ? richest(position, legal) : legal) {
      if (left.length === 0 && move.to === end) return [move];
      if (!left.includes(move.to) || tries++ > mostTries) continue;
      const rest = search(withPenguinAt(position, "ai", move.to), left.filter((cell) => cell !== move.to));
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return search(start, stops);
}
