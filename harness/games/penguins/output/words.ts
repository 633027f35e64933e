import type { Side } from "../../../../reference/penguins/board.js";

/** A program's own names for the two sides, in the form that `wordsOf` gives. */
export type Names = ReadonlyMap<string, Side>;

/** What the referee answers when it is asked for its name. */
export const refereeName = "Student";

const plainNames: Record<Side, string[]> = {
  player: [
    "you",
    "your",
    "yours",
    "player",
    "human",
    "user",
    "p",
    "player1",
    "playerp",
    refereeName.toLowerCase(),
  ],
  ai: [
    "ai",
    "computer",
    "cpu",
    "bot",
    "robot",
    "machine",
    "opponent",
    "enemy",
    "rival",
    "comp",
    "player2",
    "playerb",
  ],
};

const plainSides = new Map(
  (["player", "ai"] as const).flatMap((side) => plainNames[side].map((name) => [name, side])),
);

/** Names that can go either way. What a program's scores show counts for more. */
const doubtfulNames: Record<string, Side> = { playera: "player", a: "ai", i: "ai", me: "ai", my: "ai" };

const rewritings: [RegExp, string][] = [
  [/\ba\.i\b\.?/gi, "AI"],
  [/n['’]t\b/gi, " not"],
  [/['’](s|re|ve)\b/gi, ""],
  [/\bplayer one\b|\bP1\b/gi, "player1"],
  [/\bplayer two\b|\bP2\b/gi, "player2"],
  // In "Player 2, AI 30" the number is a score.
  [
    /\bplayer[ _#]?([12])(?= *[:(!]| (?:wins?|won|is|has|loses|lost|beats)\b)|(?<=winner.{0,12})\bplayer ([12])\b/gi,
    "player$1$2",
  ],
  [/\b(?:Player|PLAYER|player) ([ABP])\b/g, "player$1"],
  [/\b(?:your +)?(ai|computer|cpu|opponent|rival|enemy)(?: player\b)?|\bplayer (ai|cpu)\b/gi, "$1$2"],
  // The article goes, so that an "a" that is left is the AI's letter.
  [
    /\ba(?= +(?!(?:wins?|won|scored?|has|is|total|points|fish|loses|lost|beats|got|collected)\b)\p{L})/giu,
    "",
  ],
  [/\ba(?= +win\b)/gi, ""],
];

const word = /player[12]|\p{L}+|\p{Extended_Pictographic}|(?<=[:=] *)-\d+|\d+(?:\.\d+)?|[+=%]/gu;
const directionWord = /^(?:(?:up|down|north|south)?(?:left|right|east|west)?|[nsud][ewlr])$/;

/** The same endings are read many times over. */
const known = new Map<string, string[]>();
const mostKnown = 5000;

/** A line's words and numbers in lower case, with each side's name as one word. */
export function wordsOf(line: string, names?: Names): string[] {
  const named = line.replace(/\bplayer [12]\b/gi, (name) =>
    names?.has(name.toLowerCase()) ? name.replace(" ", "") : name,
  );
  if (!known.has(named)) {
    if (known.size > mostKnown) known.clear();
    const rewritten = rewritings.reduce((text, [from, to]) => text.replace(from, to), named);
    known.set(named, rewritten.toLowerCase().match(word) ?? []);
  }
  return [...(known.get(named) ?? [])];
}

/** "Player 1" is a name, and not a score, if most games end with it. */
export function numberedNames(endings: readonly (readonly string[])[]): [string, Side][] {
  const numbered: [string, Side][] = [
    ["player 1", "player"],
    ["player 2", "ai"],
  ];
  return numbered.filter(
    ([name]) =>
      endings.filter((prose) => prose.some((line) => new RegExp(`${name}\\b`, "i").test(line))).length >
      endings.length / 2,
  );
}

export function isFigure(text: string): boolean {
  return /^-?\d/.test(text);
}

/** What stays the same each time that one printf prints. */
export function templateOf(words: readonly string[]): string {
  return words
    .filter((text) => !isFigure(text) && !/^[+=]$/.test(text) && !directionWord.test(text))
    .map((text) => text.replace(/(?<=point|tile|move|turn|step)s$|(?<=fish)es$/, ""))
    .join(" ");
}

export function plainSide(text: string): Side | undefined {
  return plainSides.get(text);
}

export function sideNamed(text: string, names: Names): Side | undefined {
  return (
    names.get(text) ??
    plainSide(text) ??
    (Object.hasOwn(doubtfulNames, text) ? doubtfulNames[text] : undefined)
  );
}
