import { sideOf } from "../../../../reference/ocean/layout.js";
import type { Reading } from "../../../../reference/ocean/reading.js";
import { dueCell } from "./geometry.js";
import { makesCopies } from "./history.js";
import type { Route } from "./route.js";
import { isIdle, isSecondTurn, type Turn } from "./turn.js";
import type { WrongTurn } from "./wrong-turn.js";

/** Fewer than this could be turns that were put down to the wrong fish. */
const fewestTelling = 3;

/** Whether a fish that has moved ahead of the sweep acts again. Undefined if none was seen in a position to. */
export function turnReadingOf(turns: readonly Turn[]): Reading["turn"] | undefined {
  const second = turns.filter(
    (turn) => isSecondTurn(turn) && turn.histories[turn.at]?.isSound && !turn.isPastEnd,
  );
  if (second.filter((turn) => !isIdle(turn)).length >= fewestTelling) return "rescan";
  const couldGoOn = ({ term, at, after, deed: { end = at } }: Turn): boolean =>
    end > at && dueCell(term, after, end) !== undefined;
  return turns.some((turn) => couldGoOn(turn) && !makesCopies(turn)) ? "once" : undefined;
}

/** Turns that came ahead of that of a fish which stood earlier in the ocean, had a move to make, and made it later. */
export function outOfOrder(turns: readonly Turn[], route: Route): WrongTurn[] {
  const fault =
    route.name === undefined ? "fish take their turns in another order" : `sweep goes ${route.name}`;
  const wrong = turns.flatMap((later): WrongTurn[] => {
    const turn = later.earlier.at(-1);
    if (isIdle(later) || turn?.sweep !== later.sweep || later.at > turn.at) return [];
    const wasWaiting = turn.histories[later.at] === later.histories[later.at] && !isSecondTurn(later);
    return wasWaiting && dueCell(turn.term, turn.before, later.at) !== undefined
      ? [{ rule: "scan-order", fault, turn, dueAt: later.at }]
      : [];
  });
  return wrong.length >= fewestTelling ? wrong : [];
}

/** Whether two fish acted in one row, and two others in an order that going by columns would have reversed. */
export function showsScanOrder(lawful: readonly Turn[]): boolean {
  const steps = lawful.flatMap(({ earlier, sweep, at, before, histories }) => {
    const last = earlier.at(-1);
    const side = sideOf(before);
    const isOther = last?.sweep === sweep && histories[at]?.turns.at(-1) !== last;
    return isOther
      ? { rows: Math.floor(at / side) - Math.floor(last.at / side), columns: (at % side) - (last.at % side) }
      : [];
  });
  return (
    steps.some(({ rows, columns }) => rows === 0 && columns > 0) &&
    steps.some(({ rows, columns }) => rows > 0 && columns < 0)
  );
}
