import type { Reading } from "../../../../reference/ocean/reading.js";
import type { Recording, Watcher } from "../drive/watching/watcher.js";
import type { SimulationRule } from "../rules.js";
import { earlyEndings, stopReadingOf } from "./endings.js";
import { beside } from "./geometry.js";
import { blameMisses } from "./misses.js";
import { type Opening, openingsOf } from "./openings.js";
import { situationOf } from "./patterns.js";
import { learnRoute } from "./route.js";
import { shownRules } from "./shown.js";
import type { StopAnswer } from "./standard.js";
import { outOfOrder, turnReadingOf } from "./sweeps.js";
import { isSecondTurn, type Turn, turnsOf } from "./turns.js";
import { halfGrown, slipsIn, type WrongTurn } from "./wrong-turn.js";

/** What the recordings of one program show. */
export interface Ruling {
  played: Map<Recording, Turn[]>;
  wrong: WrongTurn[];
  /** The rules that were seen carried out, where a break would have shown. Some may have been broken elsewhere. */
  shown: Set<SimulationRule>;
  /** Whether any fish was seen to take a meal or a swim that was open to it. */
  simulates: boolean;
  turn?: Reading["turn"];
  stop?: StopAnswer;
}

/** Judges every turn that was recorded, each from the program's own last frame, so that one fault hides no other. */
export function referee({ recordings, markers }: Pick<Watcher, "recordings" | "markers">): Ruling {
  const route = learnRoute(recordings, markers.row !== undefined);
  const played = turnsOf(recordings, route);
  const turns = [...played.values()].flat();
  const turn = turnReadingOf(turns);

  const due = turns.filter((one) => !one.isPastEnd && (turn === "rescan" || !isSecondTurn(one)));
  const openings = due.flatMap(openingsOf);
  const taken = openings.filter(({ isTaken }) => isTaken);
  const missed = openings.filter((opening) => !opening.isTaken && isSound(opening));

  const reliable = new Set(taken.map(situationOf));
  for (const miss of missed) reliable.delete(situationOf(miss));
  const wouldAct = (next: Turn): boolean =>
    openingsOf(next).some((opening) => isSound(opening) && reliable.has(situationOf(opening)));

  const wrong = [
    ...withoutEchoes(turns.flatMap(slipsIn)),
    ...blameMisses(taken.filter(isSound), missed),
    ...outOfOrder(turns, route),
    ...earlyEndings(played, wouldAct),
  ];
  const stop = stopReadingOf(played, wouldAct, turn === "rescan");
  return { played, wrong, shown: shownRules(taken), simulates: taken.length > 0, turn, stop };
}

function isSound({ turn: { histories, before, at }, side }: Opening): boolean {
  return histories[at]?.isSound === true && histories[beside(before, at, side) ?? -1]?.isSound !== false;
}

/** Where any L may be eaten, a grown one that is eaten is no fault of growth. */
function withoutEchoes(wrong: readonly WrongTurn[]): WrongTurn[] {
  const eatsLarge = wrong.some(
    ({ rule, turn: { before, deed } }) => rule === "food-chain" && before[deed.meals[0] ?? -1] === "L",
  );
  return wrong.filter(({ fault }) => !eatsLarge || fault !== halfGrown);
}
