import type { MoveForm } from "./move-form.js";
import { handoutVocabulary, namedVocabularies } from "./spellings.js";

/** A form to try. With `learnsKeys`, its vocabulary is still to be found by probing. */
export interface Candidate {
  form: MoveForm;
  learnsKeys?: boolean;
}

type Ranked = Candidate & { rank: number };

export const handoutForm = { vocabulary: handoutVocabulary, countFrom: 0, rowsFromBottom: false } as const;

/** What may stand between two parts of a move, by how unusual it is. */
const joints = Object.entries({ " ": 0, "\n": 1, ",": 2, "": 3 });

/** Every form known, the likeliest first. Words only set the order: what the boards do decides. */
export function candidatesFor(text: string, prompt: string): Candidate[] {
  const asksForPlace = /\b(rows?|col|column|coordinates?|square|tile|cell|destination|target|x|y)\b/i.test(
    prompt,
  );
  const lead = asksForPlace && !/direction/i.test(prompt) ? 3 : -1;
  return [...lineForms(text), ...placeForms().map((found) => ({ ...found, rank: found.rank - lead }))].sort(
    (one, other) => one.rank - other.rank,
  );
}

function lineForms(text: string): Ranked[] {
  const templates = joints.flatMap(([joint, rank]) => [
    { template: `{direction}${joint}{distance}`, rank },
    { template: `{distance}${joint}{direction}`, rank: rank + 1 },
  ]);
  for (const verb of ["move", "MOVE", "go"])
    templates.push({ template: `${verb} {direction} {distance}`, rank: 4 });

  const vocabularies = namedVocabularies(text);
  return templates.flatMap(({ template, rank }) => [
    ...vocabularies.map(({ vocabulary, isShown }, at) => ({
      form: { ...handoutForm, template, vocabulary },
      rank: rank + (isShown ? -3 : at < 2 ? 0 : 3),
    })),
    { form: { ...handoutForm, template }, learnsKeys: true, rank: 2 * rank + 1.5 },
  ]);
}

function placeForms(): Ranked[] {
  const numbers = [...inEitherOrder("row", "column"), ["{tile}", 2], ["({row},{column})", 4]] as const;
  const letters = [
    ...["COLUMN-LETTER", "column-letter"].flatMap((letter) => inEitherOrder(letter, "row", true)),
    ...["ROW-LETTER", "row-letter"].flatMap((letter) => inEitherOrder(letter, "column", true)),
  ];
  const places = [...numbers, ...letters];
  const fromAndTo = places
    .filter(([, rank]) => rank <= 2)
    .flatMap(([to, rank]) =>
      [" ", "\n", "-", " to ", ""]
        .filter((joint) =>
          to.includes("\n") ? joint === "\n" : joint === " " || joint === "\n" || to.includes("}{"),
        )
        .map((joint) => [to.replaceAll("{", "{from-") + joint + to, rank + 3] as const),
    );
  const others = [
    ["{down} {right}", 5],
    ["{right} {down}", 5],
    ["move {row} {column}", 5],
  ] as const;

  return [...places, ...fromAndTo, ...others].flatMap(([template, rank]) =>
    [false, true].flatMap((rowsFromBottom) =>
      ([1, 0] as const).map((countFrom) => ({
        form: { ...handoutForm, template, countFrom, rowsFromBottom },
        rank: rank + (rowsFromBottom ? 3 : 0),
      })),
    ),
  );
}

/** A letter and a digit most often have nothing between them. */
function inEitherOrder(one: string, other: string, hasLetter = false): (readonly [string, number])[] {
  return joints.flatMap(([joint, usualRank]) => {
    const rank = hasLetter ? (joint === "" ? 1 : usualRank + 2) : usualRank;
    return [
      [`{${one}}${joint}{${other}}`, rank] as const,
      [`{${other}}${joint}{${one}}`, rank + (hasLetter ? 2 : 0)] as const,
    ];
  });
}
