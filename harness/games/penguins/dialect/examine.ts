import { type Direction, directions } from "../../../../reference/penguins/moves.js";
import { sum } from "../../../../reference/penguins/scoring.js";
import { type MoveForm, usesDirections } from "./move-form.js";
import type { Prober } from "./prober.js";
import { meaningOf, spellingsOf } from "./spellings.js";

export interface Examined {
  form: MoveForm;
  /** From 0 to 1: the share of moves that did as they were asked. */
  mark: number;
}

/** A first look, which a wrong form fails at little cost. It keeps to the directions with the fewest spellings. */
export async function movesAtAll(prober: Prober, form: MoveForm): Promise<boolean> {
  const trials = directions.slice(0, 4).map((direction) => prober.trials(direction));
  const chosen = trials.flatMap((pair, at) => pair[at % 2] ?? pair[0] ?? []).slice(0, 3);
  for (const trial of chosen) if ((await prober.credit(form, trial)) > 0) return true;
  return false;
}

export async function examine(prober: Prober, form: MoveForm): Promise<Examined> {
  const marks = new Map<Direction, number>();
  // A direction that is closed from every start opens once other moves have been made.
  for (const direction of [...directions, ...directions, ...directions]) {
    const mark = marks.has(direction) ? undefined : await markOf(prober, form, direction);
    if (mark !== undefined) marks.set(direction, mark);
  }
  return { form, mark: sum([...marks.values()]) / directions.length };
}

/** Tries the other spellings of each direction word that does not work. */
export async function respell(prober: Prober, form: MoveForm): Promise<MoveForm> {
  let best = form;
  const open = new Set(usesDirections(form) ? directions : []);
  for (const direction of [...open, ...open]) {
    const [trial] = prober.trials(direction);
    const word = form.vocabulary[direction];
    if (trial === undefined || !open.delete(direction) || meaningOf(word) !== direction) continue;
    for (const spelling of [word, ...spellingsOf(direction)]) {
      const respelled = { ...best, vocabulary: { ...best.vocabulary, [direction]: spelling } };
      if ((await prober.credit(respelled, trial)) < 1) continue;
      best = respelled;
      break;
    }
  }
  return best;
}

async function markOf(prober: Prober, form: MoveForm, direction: Direction): Promise<number | undefined> {
  const credits = [];
  for (const trial of prober.trials(direction)) credits.push(await prober.credit(form, trial));
  return credits.length > 0 ? sum(credits) / credits.length : undefined;
}
