import type { Side } from "../../../../reference/penguins/board.js";
import type { Result } from "../../../../reference/penguins/scoring.js";
import { type Names, sideNamed, wordsOf } from "./words.js";

/** What a line says of who won. A cheer such as "Congratulations!" only hints. */
export interface Announcement {
  result: Result;
  isHint: boolean;
}

const winning =
  /^(wins?|won|winner|victory|victor|victorious|champion|champ|beats?|defeats|triumphs?|prevails?|outfish(ed|es)|outscore[sd]|outsmarted|outplayed|defeated|beaten)$/;
const losing = /^(loses?|lost|loser|looses?|loss|defeat)$/;
const tying =
  /\b(tie|tied|draw|drawn|stalemate|deadlock|dead heat|no winner|(nobody|no one|noone|neither|both|everyone)( \w+){0,2} (wins?|won)|winner( is)? (none|nobody|no one|neither|both))\b/;
const hedge = /^(almost|nearly|next|maybe|try|if|could|would|will|ll|can|cannot|not|never|turn)$/;

const hints: [RegExp, Result][] = [
  [/\b(even|level|equal|same|square|shared?)\b/, "tie"],
  [/\b(better luck|sorry|too bad|defeat|defeated|loss)\b/, "ai"],
  [/\b(congratulations|congrats|victory|well done)\b/, "player"],
];

export function announcementIn(line: string, names: Names): Announcement | undefined {
  const text = wordsOf(line).join(" ");
  if (tying.test(text)) return { result: "tie", isHint: false };
  if (/^(victory|defeat)$/.test(text)) return { result: text === "victory" ? "player" : "ai", isHint: false };
  const clauses = line.split(/[!?;,]|(?<!\bA|\bA\.I|\.)\.(?= )/i).map((clause) => wordsOf(clause, names));
  const stated = new Set(clauses.flatMap((words) => winnerIn(words, names) ?? []));
  const [result] = stated;
  if (result !== undefined) return stated.size === 1 ? { result, isHint: false } : undefined;
  const hinted = hints.find(([pattern]) => pattern.test(text));
  return hinted && { result: hinted[1], isHint: true };
}

/** Whether an ending plainly says that the game is over, or who won. */
export function announcesResult(prose: readonly string[]): boolean {
  return joinAnnouncements(prose).some(
    (line) => /game over/i.test(line) || announcementIn(line, new Map())?.isHint === false,
  );
}

/** "And the winner is..." takes its name from the next line. */
export function joinAnnouncements(prose: readonly string[]): string[] {
  const isUnfinished = (line = ""): boolean =>
    /\bwinner( is)?\W*$/i.test(line) && !/\bis the winner|\bare the winner|\bno winner/i.test(line);
  return prose.flatMap((line, at) => {
    if (isUnfinished(prose[at - 1])) return [];
    return isUnfinished(line) ? `${line} ${prose[at + 1] ?? ""}` : line;
  });
}

function winnerIn(words: readonly string[], names: Names): Side | undefined {
  const at = words.findIndex((text) => winning.test(text) || losing.test(text));
  if (at < 0 || words.some((text) => hedge.test(text))) return undefined;
  const sides = words.map((text) => sideNamed(text, names));
  const verb = words[at] ?? "";
  // "You 12, AI 15 - Winner: AI" names the winner after the word, and "AI is the winner" before it.
  const [before, after] = [sides.slice(0, at).findLast(Boolean), sides.slice(at + 1).find(Boolean)];
  const isHeading =
    /^(winner|victory|champion|loser)$/.test(verb) && !/^(the|is|are|our)$/.test(words[at - 1] ?? "");
  const subject = isHeading ? (after ?? before) : (before ?? after);
  if (subject === undefined) return undefined;

  const isPassive =
    /^(defeated|beaten|beat|out\w+ed)$/.test(verb) &&
    /^(were|was|are|is|been|got)$/.test(words[at - 1] ?? "");
  const followsVerb = before === undefined && /^(defeated|beaten|lost|defeat)$/.test(verb);
  if (followsVerb) return undefined;
  return losing.test(verb) || isPassive ? (subject === "ai" ? "player" : "ai") : subject;
}
