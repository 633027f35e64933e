import { type Direction, directions, offsets } from "../../../../../reference/penguins/moves.js";
import { type MoveForm, usesDirections, type Vocabulary } from "./move-form.js";

/** Up, down, left and right. A diagonal joins two of them. */
const families = [
  ["up", "down", "left", "right"],
  ["n", "s", "w", "e"],
  ["u", "d", "l", "r"],
  ["north", "south", "west", "east"],
  ["top", "bottom", "left", "right"],
];

const joints = ["", "-", "_", " "];

const cases = [
  (word: string) => word.toUpperCase(),
  (word: string) => word,
  (word: string) => word.charAt(0).toUpperCase() + word.slice(1),
];

export const handoutVocabulary = vocabularyOf((direction) => direction);

const meanings = new Map(
  directions.flatMap((direction) =>
    spellingsOf(direction).map((word) => [squeezed(word), direction] as const),
  ),
);

export function vocabularyOf(word: (direction: Direction) => string): Vocabulary {
  return Object.fromEntries(directions.map((direction) => [direction, word(direction)])) as Vocabulary;
}

/** Each family in each case. Those that `text` shows come first, spelled as it spells them. */
export function namedVocabularies(text: string): { vocabulary: Vocabulary; isShown: boolean }[] {
  return families
    .flatMap((family) => cases.map((recase) => ({ family, recase })))
    .map(({ family, recase }) => {
      const vocabulary = vocabularyOf((direction) => {
        const spelled = spell(direction, family, recase);
        return spelled.find((word) => !word.includes(" ") && shows(text, word)) ?? spelled[0] ?? "";
      });
      return {
        vocabulary,
        isShown: Object.values(vocabulary).filter((word) => shows(text, word)).length >= 4,
      };
    })
    .filter(
      ({ vocabulary }, at, all) => all.findIndex((other) => other.vocabulary.UP === vocabulary.UP) === at,
    )
    .sort((one, other) => Number(other.isShown) - Number(one.isShown));
}

export function spellingsOf(direction: Direction): string[] {
  return [
    ...new Set(families.flatMap((family) => cases.flatMap((recase) => spell(direction, family, recase)))),
  ];
}

/** The direction that a word means to any reader. */
export function meaningOf(word: string): Direction | undefined {
  return meanings.get(squeezed(word));
}

/** Whether directions are whole words. If those move a penguin at all, it is not by chance. */
export function spellsOut(form: MoveForm): boolean {
  return (
    usesDirections(form) && form.vocabulary.DOWN.length > 2 && meaningOf(form.vocabulary.DOWN) === "DOWN"
  );
}

/** What a menu such as `1) Up  2) Down`, or `up = w`, says that each key does. It may be read either way round. */
export function legendsIn(text: string): Vocabulary[] {
  const name = "(?<name>(?:up|down|top|bottom|north|south)[-_ ]?(?:left|right|west|east)|[a-z]{1,6})";
  const key = "(?<key>[a-z\\d])";
  return [`\\b${key}\\b[^\\w\\n]{1,5}${name}\\b`, `\\b${name}\\b[^\\w\\n]{1,5}${key}\\b`].flatMap((entry) => {
    const keys = new Map<Direction | undefined, string>();
    for (const { groups } of text.matchAll(new RegExp(`(?=${entry})`, "gi"))) {
      const direction = meaningOf(groups?.name ?? "");
      if (direction && ![...keys.values()].includes(groups?.key ?? ""))
        keys.set(direction, keys.get(direction) ?? groups?.key ?? "");
    }
    return keys.size === directions.length ? [vocabularyOf((direction) => keys.get(direction) ?? "")] : [];
  });
}

function spell(direction: Direction, family: readonly string[], recase: (word: string) => string): string[] {
  const [down, right] = offsets[direction];
  const parts = [family[[0, -1, 1][down + 1] ?? -1], family[[2, -1, 3][right + 1] ?? -1]].flatMap(
    (part) => part ?? [],
  );
  return [parts, parts.toReversed()].flatMap((order) => [
    ...joints.map((joint) => order.map(recase).join(joint)),
    ...joints.map((joint) => recase(order.join(joint))),
    order.map((part, at) => (at === 0 ? recase(part) : cases[2]?.(part))).join(""),
  ]);
}

function shows(text: string, word: string): boolean {
  return new RegExp(`(?<![\\w'-])${word}(?![\\w-])`).test(text);
}

function squeezed(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, "");
}
