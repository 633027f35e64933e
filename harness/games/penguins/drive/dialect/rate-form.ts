import { type Direction, directions } from "../../../../../reference/penguins/moves.js";
import { sum } from "../../../../../reference/penguins/scoring.js";
import { type MoveForm, usesDirections } from "./move-form.js";
import type { FormTester } from "./form-tester.js";
import { meaningOf, spellingsOf } from "./spellings.js";

export interface RatedForm {
  form: MoveForm;
  /** From 0 to 1: the share of moves that did as they were asked. */
  rating: number;
}

/** A first look, which a wrong form fails at little cost. It keeps to the directions with the fewest spellings. */
export async function movesAtAll(tester: FormTester, form: MoveForm): Promise<boolean> {
  const testMoves = directions.slice(0, 4).map((direction) => tester.testMoves(direction));
  const chosen = testMoves.flatMap((pair, at) => pair[at % 2] ?? pair[0] ?? []).slice(0, 3);
  for (const test of chosen) if ((await tester.credit(form, test)) > 0) return true;
  return false;
}

export async function rateForm(tester: FormTester, form: MoveForm): Promise<RatedForm> {
  const ratings = new Map<Direction, number>();
  // A direction that is closed from every start opens once other moves have been made.
  for (const direction of [...directions, ...directions, ...directions]) {
    const rating = ratings.has(direction) ? undefined : await ratingOf(tester, form, direction);
    if (rating !== undefined) ratings.set(direction, rating);
  }
  return { form, rating: sum([...ratings.values()]) / directions.length };
}

/** Tries the other spellings of each direction word that does not work. */
export async function respell(tester: FormTester, form: MoveForm): Promise<MoveForm> {
  let best = form;
  const open = new Set(usesDirections(form) ? directions : []);
  for (const direction of [...open, ...open]) {
    const [test] = tester.testMoves(direction);
    const word = form.vocabulary[direction];
    if (test === undefined || !open.delete(direction) || meaningOf(word) !== direction) continue;
    for (const spelling of [word, ...spellingsOf(direction)]) {
      const respelled = { ...best, vocabulary: { ...best.vocabulary, [direction]: spelling } };
      if ((await tester.credit(respelled, test)) < 1) continue;
      best = respelled;
      break;
    }
  }
  return best;
}

async function ratingOf(
  tester: FormTester,
  form: MoveForm,
  direction: Direction,
): Promise<number | undefined> {
  const credits = [];
  for (const test of tester.testMoves(direction)) credits.push(await tester.credit(form, test));
  return credits.length > 0 ? sum(credits) / credits.length : undefined;
}
