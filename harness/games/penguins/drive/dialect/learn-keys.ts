import { type Direction, directions } from "../../../../../reference/penguins/moves.js";
import { linesFor, type MoveForm, type Vocabulary } from "./move-form.js";
import type { FormTester, Checkpoint } from "./form-tester.js";
import { legendsIn, meaningOf, vocabularyOf } from "./spellings.js";

const digits = [..."1234567890"];
const mostWords = 40;

/** Finds by test which key of a menu, or which word of another language, goes which way. */
export async function learnKeys(
  tester: FormTester,
  form: MoveForm,
  text: string,
): Promise<Vocabulary | undefined> {
  const learned = new Map<string, Direction>();
  const tried = new Set<Checkpoint>();
  const keys = keysIn(text);
  const known = (): Set<Direction> => new Set(learned.values());

  for (let pass = 0; pass < 4 && (pass === 0 || learned.size > 0); pass++) {
    const checkpoints = tester.cover().filter((checkpoint) => !tried.has(checkpoint));
    for (const checkpoint of pass === 0 ? checkpoints.slice(0, 1) : checkpoints) {
      tried.add(checkpoint);
      for (const word of keys) {
        if (learned.has(word) || known().size === directions.length) continue;
        const move = await tester.type(
          checkpoint,
          linesFor(form, checkpoint.position.player, { word, distance: 1 }) ?? [],
        );
        if (move) learned.set(word, move.direction);
      }
    }
    if (known().size < 2) return undefined;
  }
  if (known().size < 4) return undefined;

  // A key that goes another way than its own menu says is a fault, and must not be learned as its meaning.
  const agrees = (legend: Vocabulary): boolean =>
    directions.filter((direction) =>
      [legend[direction], legend[direction].toLowerCase()].some((key) => learned.get(key) === direction),
    ).length >= 4;
  return legendsIn(text).find(agrees) ?? complete(learned);
}

/** Digits and the usual keys, then the program's own words, but none that already mean a direction. */
function keysIn(text: string): string[] {
  const shown = [...new Set(text.match(/\p{L}+(?:[-_]\p{L}+)*/gu)?.reverse())];
  const letters = shown.filter((word) => word.length <= 2);
  const words = shown.filter((word) => word.length > 2 && meaningOf(word) === undefined).slice(0, mostWords);
  const lowered = letters.map((letter) => letter.toLowerCase());
  return [...new Set([...digits, ...letters, ...lowered, ..."qweasdzxc", ...words])];
}

/** A direction that no key takes gets the key that is likeliest to be meant for it, and so shows the fault. */
function complete(learned: ReadonlyMap<string, Direction>): Vocabulary {
  const keyFor = (direction: Direction): string | undefined =>
    [...learned].find(([, way]) => way === direction)?.[0];
  const used = directions.flatMap((direction) => keyFor(direction)?.toLowerCase() ?? []);
  const menu = used.includes("9") ? "12346789" : used.includes("0") ? "01234567" : "12345678";
  const usual = used.some((key) => digits.includes(key)) ? menu : "qezcwadsx";
  const spare = [...learned.keys(), ...usual].filter((key) => !used.includes(key.toLowerCase()));
  return vocabularyOf((direction) => keyFor(direction) ?? spare.shift() ?? "?");
}
