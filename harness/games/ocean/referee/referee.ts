import type { Reading } from "../../../../reference/ocean/reading.js";
import type { Recording, Watcher } from "../drive/watching/watcher.js";
import type { SimulationRule } from "../rules.js";
import { isSound, trueMisses, withoutEchoes } from "./echoes.js";
import { earlyEndings, stopReadingOf } from "./endings.js";
import { blameMisses } from "./misses.js";
import { openingsOf } from "./openings.js";
import { situationOf } from "./patterns.js";
import { learnRoute, unknownRoute } from "./route.js";
import { shownRules } from "./shown.js";
import type { StopAnswer } from "./standard.js";
import { outOfOrder, turnReadingOf } from "./sweeps.js";
import { turnsOf } from "./follow-turns.js";
import { isSecondTurn, type Turn } from "./turn.js";
import { slipsIn, type WrongTurn } from "./wrong-turn.js";

/** What the recordings of one program show. */
export interface Ruling {
  played: Map<Recording, Turn[]>;
  wrong: WrongTurn[];
  /** The rules that were seen carried out, where a break would have shown. Some may have been broken elsewhere. */
  shown: Set<SimulationRule>;
  /** Whether any fish was seen to take a meal or a swim that was open to it. */
  simulates: boolean;
  /** Whether any was seen to take a meal. */
  eats: boolean;
  /** False if whose turn it was had to be worked out from the frames. */
  isByCell: boolean;
  turn?: Reading["turn"];
  stop?: StopAnswer;
}

/** Judges every turn that was recorded, each from the program's own last frame, so that one fault hides no other. */
export function referee({ term, recordings, markers }: Watcher): Ruling {
  const route = learnRoute(recordings, markers.row !== undefined);
  const played = turnsOf(recordings, route);
  const turns = [...played.values()].flat();
  const turn = turnReadingOf(turns);

  const due = turns.filter((one) => !one.isPastEnd && (turn === "rescan" || !isSecondTurn(one)));
  const openings = due.flatMap(openingsOf);
  const taken = openings.filter(({ isTaken }) => isTaken);
  const missed = trueMisses(openings, turns);

  const reliable = new Set(taken.map(situationOf));
  for (const miss of missed) reliable.delete(situationOf(miss));
  const wouldAct = (next: Turn): boolean =>
    openingsOf(next).some((opening) => isSound(opening) && reliable.has(situationOf(opening)));

  const wrong = withoutEchoes(turns, [
    ...turns.flatMap(slipsIn),
    ...blameMisses(taken.filter(isSound), missed, turns),
    ...outOfOrder(turns, route),
    ...earlyEndings(played, wouldAct),
  ]);
  const stop = stopReadingOf(played, wouldAct, {
    mayActAgain: turn === "rescan",
    endsEarly: wrong.some(({ rule }) => rule === "stop"),
  });
  return {
    played,
    wrong,
    shown: shownRules(taken, term),
    simulates: taken.length > 0,
    eats: taken.some(({ prey }) => prey !== undefined),
    isByCell: route !== unknownRoute,
    turn,
    stop,
  };
}
