import { type Size, water } from "../../../../reference/ocean/layout.js";
import type { Recording } from "../drive/watching/watcher.js";
import { idleDeed } from "./deeds.js";
import { follow, makesCopies, newHistory } from "./history.js";
import type { StopAnswer } from "./standard.js";
import { isIdle, isSecondTurn, type Turn } from "./turn.js";
import type { WrongTurn } from "./wrong-turn.js";

/** Whether the program is known to act on such a turn, whatever its other faults. */
export type WouldAct = (turn: Turn) => boolean;

/** The turn that never came, in each run that ended while an M or S was left and a fish could still move. */
export function earlyEndings(
  played: ReadonlyMap<Recording, readonly Turn[]>,
  wouldAct: WouldAct,
): WrongTurn[] {
  const early = [...played].flatMap(([recording, turns]) => {
    // A program may count its fish to know when to stop, and copies upset that count.
    if (!/[MS]/.test(recording.trial.end ?? "") || turns.some(makesCopies)) return [];
    const turn = nextTurn(recording, turns, wouldAct);
    return turn === undefined
      ? []
      : { turn, last: turns.filter((other) => other.sweep === turn.sweep - 1 && !isIdle(other)) };
  });

  const sweeps = new Set(early.map(({ turn }) => turn.sweep));
  const [count = 0] = sweeps;
  const isCapped =
    early.length > 2 &&
    sweeps.size === 1 &&
    [...played.keys()].every((recording) => sweepsIn(recording) <= count);
  let fault = "simulation ends too soon";
  if (isCapped)
    fault = `simulation ends after ${count === 1 ? "one sweep" : `${count} sweeps`}, finished or not`;
  else if (
    early.every(({ last }) => last.length > 0 && last.every(({ deed }) => deed.meals.length === 0)) &&
    early.length > 2
  )
    fault = "simulation can end after a sweep without a meal, though fish still swim";
  return early.map(({ turn }) => ({ rule: "stop", fault, turn }));
}

/** What the runs that end with only L fish show about when it stops. Undefined if there are none. */
export function stopReadingOf(
  played: ReadonlyMap<Recording, readonly Turn[]>,
  wouldAct: WouldAct,
  { mayActAgain, endsEarly }: { mayActAgain: boolean; endsEarly: boolean },
): StopAnswer | undefined {
  const runs = [...played].filter(
    ([{ trial, isWhole }]) => isWhole && /[MS]/.test(trial.beginning) && !/[MS]/.test(trial.end ?? ""),
  );
  if (runs.length === 0) return undefined;
  if (runs.every(([recording, turns]) => nextTurn(recording, turns, wouldAct) === undefined)) return "settle";

  const lastHunt = (turns: readonly Turn[]): number =>
    turns.find(({ after }) => !/[MS]/.test(after))?.sweep ?? 0;
  const sweepsOn = (turns: readonly Turn[]): boolean =>
    (turns.findLast((turn) => !isIdle(turn))?.sweep ?? 0) > lastHunt(turns);
  const breaksOff = (turns: readonly Turn[]): boolean =>
    turns.some(
      (turn) =>
        turn.isPastEnd &&
        turn.sweep === lastHunt(turns) &&
        (mayActAgain || !isSecondTurn(turn)) &&
        wouldAct(turn),
    );
  // Where it also ends too soon, the moment at which it ends is no reading of the handout.
  if (runs.some(([, turns]) => sweepsOn(turns))) return endsEarly ? "settle" : "between";
  return !endsEarly && runs.some(([, turns]) => breaksOff(turns)) ? "between" : "all-large";
}

export function sweepsIn({ visits }: Recording): number {
  return (visits.at(-1)?.sweep ?? -1) + 1;
}

/** The first turn of a further sweep that the program would have acted on. None follows a sweep that changed nothing. */
function nextTurn(recording: Recording, turns: readonly Turn[], wouldAct: WouldAct): Turn | undefined {
  const { end } = recording.trial;
  const last = turns.findLast((turn) => !isIdle(turn));
  const sweep = sweepsIn(recording);
  if (!recording.isWhole || end === undefined || (last?.sweep ?? -1) < sweep - 1) return undefined;

  const histories = last ? follow(last) : Array.from(end, () => newHistory);
  const state = {
    term: recording.term,
    before: end,
    after: end,
    recording,
    sweep,
    histories,
    earlier: last ? [...last.earlier, last] : [],
    isPastEnd: true,
  };
  return Array.from(end)
    .flatMap((size, at): Turn[] =>
      size === water ? [] : [{ ...state, at, size: size as Size, deed: idleDeed(at) }],
    )
    .find(wouldAct);
}
