import type { Spot } from "../../../../run/program.js";
import { spotOf } from "../../drive/watching/visits.js";
import type { Watcher } from "../../drive/watching/watcher.js";
import { sweepsIn } from "../../referee/endings.js";
import { growthIn } from "../../referee/history.js";
import { isIdle, type Turn } from "../../referee/turn.js";
import type { WrongTurn } from "../../referee/wrong-turn.js";
import type { SimulationRule } from "../../rules.js";
import type { Watched } from "../../watch.js";
import { type Sample, type Suspect, suspectsAmong } from "./suspects.js";

/** The lines that go with the wrong turns of one rule, the likeliest first. */
export function suspectsFor(
  rule: SimulationRule,
  own: readonly WrongTurn[],
  { played, wrong, watcher }: Watched,
  spots: readonly Spot[],
): Suspect[] {
  const isWrong = new Set(wrong.map(({ turn }) => turn));
  const right = [...played.values()].flat().filter((turn) => !isWrong.has(turn) && turn.visit !== undefined);
  const wrongTurns = own.map(({ turn }) => turn);
  const atLoops = (ids: readonly (number | undefined)[]): Suspect[] =>
    ids.flatMap((id) => spots[id ?? -1] ?? []).map(({ file, line }) => ({ file, line, suspicion: 1 }));

  if (wrongTurns.every(({ isPastEnd }) => isPastEnd)) {
    const lastSweep = ({ earlier }: Turn): Sample =>
      pathsOf(earlier.filter(({ sweep }) => sweep === earlier.at(-1)?.sweep));
    const wentOn = right.filter(({ earlier, sweep }) => earlier.at(-1)?.sweep === sweep - 1);
    return [
      ...atLoops([sweepLoop(watcher, spots)]),
      ...suspectsAmong(spots, wrongTurns.map(lastSweep), wentOn.map(lastSweep)),
    ];
  }
  if (rule === "scan-order" || rule === "stop") {
    const { visit, sweep = visit } = watcher.markers;
    const withLastMove = (turn: Turn): Sample => pathsOf([turn, ...turn.earlier.slice(-1)]);
    return [
      ...atLoops([spotOf(sweep), spotOf(visit)]),
      ...suspectsAmong(spots, wrongTurns.map(withLastMove), right.map(withLastMove)),
    ];
  }
  const grown = right.filter((turn) => growthIn(turn) === "right");
  const alone = (turn: Turn): Sample => pathsOf([turn]);
  if (rule !== "growth" || grown.length === 0)
    return suspectsAmong(
      spots,
      wrongTurns.map(alone),
      (wrongTurns.some(isIdle) ? right : right.filter((turn) => !isIdle(turn))).map(alone),
    );
  // A count goes wrong some turns before it shows.
  const life = (turn: Turn): Sample => {
    const turns = [...(turn.histories[turn.at]?.turns ?? []), turn];
    const firstMeal = turns.findIndex(({ deed }) => deed.meals.length > 0);
    return pathsOf(turns.slice(Math.max(0, firstMeal)));
  };
  return suspectsAmong(spots, wrongTurns.map(life), grown.map(life));
}

/** The loop that begins another sweep: the first to come round between two sweeps, but for those inside a sweep. */
function sweepLoop({ recordings, markers }: Watcher, spots: readonly Spot[]): number | undefined {
  const inner = [markers.visit, markers.sweep ?? markers.visit].map(spotOf);
  const { visits = [], opening = [] } = recordings.find((recording) => sweepsIn(recording) > 1) ?? {};
  const between = visits.findLast(({ sweep }) => sweep === 0)?.path.spots ?? [];
  return between.find(
    (spot) => spots[spot]?.kind === "loop" && opening.includes(spot) && !inner.includes(spot),
  );
}

function pathsOf(turns: readonly Turn[]): Sample {
  return turns.map(({ recording, visit }) => recording.visits[visit ?? -1]?.path.spots ?? []);
}
