import { type Layout, sideOf, type Size, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import type { Recording } from "../drive/watching/watcher.js";
import { chooseDeeds } from "./choose-deeds.js";
import { type Change, type Deed, idleDeed } from "./deeds.js";
import { follow, type History, newHistory } from "./history.js";
import { actorOf, type Route } from "./route.js";

/** One fish's turn, as seen. A fish that the sweep passes has a turn, even if the program gives it none. */
export interface Turn extends Change {
  recording: Recording;
  sweep: number;
  /** Its index in the recording's visits. A turn in which nothing changed may have none. */
  visit?: number;
  size: Size;
  deed: Deed;
  /** Of each fish, by cell, as the turn began. */
  histories: readonly (History | undefined)[];
  /** The turns before it in the recording that changed something. */
  earlier: readonly Turn[];
  /** True if the simulation may have been over by then, so that doing nothing breaks no rule but `stop`. */
  isPastEnd: boolean;
}

type Move = Change & { visit: number; sweep: number };

export function isIdle({ before, after }: Change): boolean {
  return before === after;
}

/** Whether its fish has already acted in this sweep. */
export function isSecondTurn({ histories, at, sweep }: Turn): boolean {
  return histories[at]?.turns.at(-1)?.sweep === sweep;
}

/** Every turn of each recording, in order. Each is seen from the program's own last frame. */
export function turnsOf(recordings: readonly Recording[], route: Route): Map<Recording, Turn[]> {
  const moves = new Map(recordings.map((recording) => [recording, movesOf(recording, route)]));
  const deeds = chooseDeeds([...moves.values()].flat());
  const isOnRoute =
    [...moves.values()].flatMap((list) => list.filter((move, at) => isOffRoute(move, list[at - 1], route)))
      .length < 3;
  return new Map(
    [...moves].map(([recording, list]) => [recording, replay(recording, list, deeds, route, isOnRoute)]),
  );
}

function movesOf({ trial, visits, frames }: Recording, route: Route): Move[] {
  return visits.flatMap((visit, index) => {
    const [before, after = before] = [frames[index - 1] ?? trial.beginning, frames[index]];
    if (before === after) return [];
    const visited = route.cellOf(visit, sideOf(before));
    return { before, after, at: actorOf(before, after, visited), visit: index, sweep: visit.sweep };
  });
}

function isOffRoute(move: Move, last: Move | undefined, route: Route): boolean {
  const side = sideOf(move.before);
  return last?.sweep === move.sweep && route.rankOf(move.at, side) < route.rankOf(last.at, side);
}

/** Between two moves, each fish that the route passes did nothing. Off the route, that is known only of a whole still sweep. */
function replay(
  recording: Recording,
  moves: readonly Move[],
  deeds: ReadonlyMap<Change, Deed>,
  route: Route,
  isOnRoute: boolean,
): Turn[] {
  const { trial, visits, isWhole } = recording;
  const side = sideOf(trial.beginning);
  const cells = Array.from(trial.beginning, (_, cell) => cell).sort(
    (a, b) => route.rankOf(a, side) - route.rankOf(b, side),
  );
  const visitTo = new Map<number, number>();
  for (const [index, visit] of visits.entries()) {
    const cell = route.cellOf(visit, side);
    if (cell !== undefined) visitTo.set(visit.sweep * cells.length + cell, index);
  }
  const lastSweep = visits.at(-1)?.sweep ?? -1;

  const turns: Turn[] = [];
  let state: Pick<Turn, "histories" | "earlier"> & { before: Layout } = {
    before: trial.beginning,
    histories: Array.from(trial.beginning, (size) => (size === water ? undefined : newHistory)),
    earlier: [],
  };
  const add = (
    { before, after, at, sweep, visit }: Change & Pick<Turn, "sweep" | "visit">,
    deed: Deed,
    isPastEnd: boolean,
  ): Turn => {
    const { histories, earlier } = state;
    const turn = {
      before,
      after,
      at,
      recording,
      sweep,
      visit,
      size: before[at] as Size,
      deed,
      histories,
      earlier,
      isPastEnd,
    };
    turns.push(turn);
    return turn;
  };
  const pass = (sweep: number, passed: readonly Cell[], isPastEnd: boolean): void => {
    for (const at of passed) {
      const { before } = state;
      if (before[at] !== water)
        add(
          { before, after: before, at, sweep, visit: visitTo.get(sweep * cells.length + at) },
          idleDeed(at),
          isPastEnd,
        );
    }
  };

  // Still sweeps are all alike, so two after the last move are enough.
  for (let sweep = 0; sweep <= Math.min(lastSweep, (moves.at(-1)?.sweep ?? -1) + 2); sweep++) {
    const own = moves.filter((move) => move.sweep === sweep);
    let passed = 0;
    for (const move of own) {
      const rank = route.rankOf(move.at, side);
      if (isOnRoute) pass(sweep, cells.slice(passed, rank), false);
      passed = Math.max(passed, rank + 1);
      const turn = add(move, deeds.get(move) ?? idleDeed(move.at), false);
      state = { before: move.after, histories: follow(turn), earlier: [...state.earlier, turn] };
    }
    const isOver =
      state.earlier.length === moves.length &&
      (!/[MS]/.test(state.before) || (sweep === lastSweep && own.length > 0));
    if ((isOnRoute || own.length === 0) && (isWhole || sweep < lastSweep))
      pass(sweep, cells.slice(passed), isOver);
  }
  return turns;
}
