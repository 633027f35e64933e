import { type Layout, sideOf, type Size, water } from "../../../../reference/ocean/layout.js";
import type { Cell } from "../../../../reference/ocean/ocean.js";
import type { Recording } from "../drive/watching/watcher.js";
import { chooseDeeds } from "./choose-deeds.js";
import { type Change, type Deed, idleDeed } from "./deeds.js";
import { follow, newHistory } from "./history.js";
import { actorsOf, type Route, unknownRoute } from "./route.js";
import type { Turn } from "./turn.js";

type Timed = Change & { visit: number; sweep: number };
type Move = { change: Timed; deed: Deed };

/** Every turn of each recording, in order. Each is seen from the program's own last frame. */
export function turnsOf(recordings: readonly Recording[], route: Route): Map<Recording, Turn[]> {
  const changes = recordings.map((recording) => changesOf(recording, route));
  const deeds = chooseDeeds(changes.flat(2));
  const moves = changes.map((list) => movesOf(list, deeds));
  const isOnRoute =
    moves.flatMap((list) => list.filter((move, at) => isOffRoute(move.change, list[at - 1]?.change, route)))
      .length < 3;
  return new Map(
    recordings.map((recording, at) => [recording, replay(recording, moves[at] ?? [], route, isOnRoute)]),
  );
}

/** Each change, once for each fish whose turn it may have been. */
function changesOf({ term, changes }: Recording, route: Route): Timed[][] {
  return changes.map(({ visit, index, before, after }) => {
    const actors = actorsOf(term, before, after, route.cellOf(visit, sideOf(before)));
    return actors.map((at) => ({ term, before, after, at, visit: index, sweep: visit.sweep }));
  });
}

/** Of several fish that may have made a change, it was the one with the likeliest deed, and then the next in the sweep. */
function movesOf(changes: readonly Timed[][], deeds: ReturnType<typeof chooseDeeds>): Move[] {
  const moves: Move[] = [];
  for (const rivals of changes) {
    const supportOf = (change: Timed): number => deeds.get(change)?.support ?? 0;
    const likeliest = rivals.filter((change) =>
      rivals.every((other) => supportOf(other) <= supportOf(change)),
    );
    const last = moves.at(-1)?.change;
    const change = likeliest.find(({ at, sweep }) => last?.sweep !== sweep || at > last.at) ?? likeliest[0];
    const deed = change && deeds.get(change)?.deed;
    if (change === undefined || deed === undefined) continue;
    const mayHaveEnded = likeliest.filter(({ after, at }) => after[at] !== water).map(({ at }) => at);
    moves.push({ change, deed: mayHaveEnded.length > 1 ? { ...deed, mayHaveEnded } : deed });
  }
  return moves;
}

function isOffRoute(move: Timed, last: Timed | undefined, route: Route): boolean {
  const side = sideOf(move.before);
  return last?.sweep === move.sweep && route.rankOf(move.at, side) < route.rankOf(last.at, side);
}

/** Between two moves, each fish that the route passes did nothing. Off the route, that is known only of a whole still sweep. */
function replay(recording: Recording, moves: readonly Move[], route: Route, isOnRoute: boolean): Turn[] {
  const { term, trial, visits, isWhole } = recording;
  const side = sideOf(trial.beginning);
  const cells = new Array<Cell>(side * side).fill(0);
  for (let cell = 0; cell < cells.length; cell++) cells[route.rankOf(cell, side)] = cell;
  const lastSweep = visits.at(-1)?.sweep ?? -1;
  const visitTo = new Array<number | undefined>((lastSweep + 1) * cells.length).fill(undefined);
  visits.forEach((visit, index) => {
    const cell = route.cellOf(visit, side);
    if (cell !== undefined) visitTo[visit.sweep * cells.length + cell] = index;
  });

  const turns: Turn[] = [];
  let state: Pick<Turn, "histories" | "earlier"> & { before: Layout } = {
    before: trial.beginning,
    histories: trial.beginning.split("").map((size) => (size === water ? undefined : newHistory)),
    earlier: [],
  };
  const add = (
    { before, after, at, sweep, visit }: Pick<Turn, "before" | "after" | "at" | "sweep" | "visit">,
    deed: Deed,
    isPastEnd: boolean,
  ): Turn => {
    const { histories, earlier } = state;
    const turn = {
      term,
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
      isSkipped: visit === undefined && route !== unknownRoute,
    };
    turns.push(turn);
    return turn;
  };
  const pass = (sweep: number, passed: readonly Cell[], isPastEnd: boolean): void => {
    for (const at of passed) {
      const { before } = state;
      if (before[at] !== water)
        add(
          { before, after: before, at, sweep, visit: visitTo[sweep * cells.length + at] },
          idleDeed(at),
          isPastEnd,
        );
    }
  };

  // Still sweeps are all alike, so two after the last move are enough.
  for (let sweep = 0; sweep <= Math.min(lastSweep, (moves.at(-1)?.change.sweep ?? -1) + 2); sweep++) {
    const own = moves.filter(({ change }) => change.sweep === sweep);
    let passed = 0;
    for (const { change: move, deed } of own) {
      const rank = route.rankOf(move.at, side);
      if (isOnRoute) pass(sweep, cells.slice(passed, rank), false);
      passed = Math.max(passed, rank + 1);
      const turn = add(move, deed, false);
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
