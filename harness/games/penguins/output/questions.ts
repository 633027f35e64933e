import { refereeName } from "./words.js";

const pause =
  /(?<!\b(and|then) )\b(press|hit|tap|push)\W+(the\W+)?(enter|return|any|a key)|\b(enter|return)\W+(to (continue|go on|start|begin|proceed)|for)\b|[<[(](enter|return)[>\])]/i;
const yesOrNo = /\by(es)?\W{0,3}(\/|or)\W{0,3}no?\b/i;
const playAgain =
  /\b(play (again|another)|another (game|round|match|go)|rematch|replay|new game|one more)\b|^\W*again\b/i;
const quitting = /\b(quit|exit|resign|give up|forfeit|surrender|stop)/i;

const startingTile =
  /^(?!.*random).*\b(place|row|col|column|tile|position|coordinates?|square|spot|where|x)\b/i;
const startingTiles = ["0 0", "1 1", "0", "1", "0,0", "1,1", "A1", "a1", "0 2", "1 3", "2", "3", "C1", "A0"];

/** What a program may ask before the game, each with the answers to try first. */
const openingQuestions: [RegExp, string[]][] = [
  [pause, [""]],
  [/\bname\b|\bcall you\b|\bwho are you\b|\binitials\b/i, [refereeName]],
  [yesOrNo, ["y", "n", "Y", "yes"]],
  [startingTile, startingTiles],
];

export function openingAnswers(prompt: string): string[] {
  const likeliest = openingQuestions.flatMap(([pattern, answers]) => (pattern.test(prompt) ? answers : []));
  const all = new Set([
    ...likeliest,
    "1",
    "",
    "y",
    "2",
    refereeName,
    "start",
    "play",
    "p",
    "n",
    ...startingTiles,
  ]);
  // scanf would keep the second half of a tile for the next question, and every later answer would be one out.
  const asksForHalf =
    /\b(row|y)\b/i.test(prompt) !== /\b(col|column|x)\b/i.test(prompt) && !yesOrNo.test(prompt);
  return asksForHalf
    ? [...new Set(["1", "0", "2", "A", "a", "", ...all])].filter((answer) => !/[ ,]/.test(answer))
    : [...all];
}

export function asksForTile(prompt: string): boolean {
  return startingTile.test(prompt);
}

export function offersNewGame(prompt: string): boolean {
  return playAgain.test(prompt);
}

/** The answer that lets a game go on, where a prompt asks for something other than a move. */
export function answerInPassing(prompt: string): string | undefined {
  if (offersNewGame(prompt)) return undefined;
  if (yesOrNo.test(prompt)) return quitting.test(prompt) ? "n" : "y";
  return pause.test(prompt) ? "" : undefined;
}

/** The short words and numbers that a program offers for quitting or help. Typing one is no illegal move. */
export function commandsOffered(prose: readonly string[]): Set<string> {
  const command = `(?:${quitting.source}|\\bhelp|\\bpass\\b|\\bundo)`;
  const before = new RegExp(`(?<![\\w-])(-?\\w{1,2})\\W{1,5}(?:(?:to|for)\\W+)?${command}`, "gi");
  const after = new RegExp(`${command}\\W{1,4}?(?:(?:with|by|type)\\W+?)?(?<key>-?\\w{1,2})(?!\\w)`, "gi");
  const offered = prose.flatMap((line) => [
    ...Array.from(line.matchAll(before), (match) => match[1]),
    ...Array.from(line.matchAll(after), (match) => match.groups?.key),
  ]);
  return new Set(offered.flatMap((text) => text?.toLowerCase() ?? []));
}
