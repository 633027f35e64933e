import { type Result, resultOf } from "../../../../reference/penguins/scoring.js";
import type { StatedDialect } from "../options.js";
import { breachIn, type Played } from "../play/played.js";
import { type Claim, claimOf, joinAnnouncements } from "../reading/claims.js";
import { type Names, templateOf, wordsOf } from "../reading/words.js";
import type { Breach } from "./finding.js";
import type { Scores } from "./scoreboard.js";

export interface WinnerReport {
  breaches: Breach[];
  /** The results that the printed scores came to. */
  reached: Set<Result>;
  /** Whether every game's announcement was understood. */
  isRead: boolean;
}

interface Announcement {
  game: Played;
  scores: Scores;
  result: Result;
  lines: { text: string; template: string; claim?: Claim }[];
}

const results: Record<Result, string> = { player: "the player wins", ai: "the AI wins", tie: "it is a tie" };

/** Judges what is announced against the scores that were printed. `asides` is prose from during play. */
export function judgeWinner(
  scored: ReadonlyMap<Played, Scores>,
  asides: readonly string[][],
  names: Names,
  stated: StatedDialect["results"],
): WinnerReport {
  const during = new Set([...new Set(asides.flat())].map(wordingOf));
  const all = [...scored].map(([game, scores]): Announcement => {
    const lines = joinAnnouncements(game.ending)
      .map((text) => ({ text, template: wordingOf(text) }))
      .filter(({ template }) => template !== "" && !during.has(template))
      .map((line) => ({ ...line, claim: stated ? statedClaim(line.text, stated) : claimOf(line.text, names) }));
    return { game, scores, result: resultOf(scores.player, scores.ai), lines };
  });

  // Behaviour first: the results that each wording goes with.
  const goesWith = new Map<string, Set<Result>>();
  for (const { result, lines } of all) {
    for (const { template } of lines) goesWith.set(template, (goesWith.get(template) ?? new Set<Result>()).add(result));
  }
  const isOwn = ({ template }: Announcement["lines"][number]): boolean => goesWith.get(template)?.size === 1;
  const isRight = ({ lines, result }: Announcement): boolean => lines.some(({ claim }) => claim?.result === result);
  // Words tell which way round a program is. With one result understood, the others need only differ from it.
  const isOriented = all.some((announcement) => announcement.result !== "tie" && isRight(announcement));
  const reached = new Set(all.map(({ result }) => result));
  const isVaried = all.some(({ lines }) => lines.some(isOwn));

  const breaches: Breach[] = [];
  let isRead = true;
  for (const announcement of all) {
    const { lines, result } = announcement;
    const isTrueElsewhere = (template: string, claim: Claim): boolean =>
      goesWith.get(template)?.has(claim.result) === true && goesWith.get(template)?.size !== reached.size;
    const wrong = lines.find(
      ({ claim, template }) =>
        claim && !claim.isHint && claim.result !== result && (!isRight(announcement) || isTrueElsewhere(template, claim)),
    );
    if (wrong) breaches.push(breachOf(announcement, `yours says "${wrong.text.trim()}"`));
    else if (isRight(announcement) && lines.some((line) => isOwn(line) || line.claim?.isHint === false)) continue;
    else if (lines.some(isOwn)) isRead &&= isOriented;
    else if (isVaried && (isOriented || result === "tie")) breaches.push(breachOf(announcement, "yours does not say so"));
    else if (reached.size > 1 && lines.every(({ template }) => goesWith.get(template)?.size === reached.size)) breaches.push(breachOf(announcement, "yours does not say so"));
    else isRead = false;
  }
  return { breaches, reached, isRead };
}

function wordingOf(line: string): string {
  // "Player 1 wins" and "Winner: 2" differ from their opposites by a number alone.
  return templateOf(wordsOf(line.replace(/(?<=winner\W{1,4})[12]\b/i, "player$&")));
}

function statedClaim(line: string, stated: NonNullable<StatedDialect["results"]>): Claim | undefined {
  const [result] = (Object.keys(stated) as Result[])
    .filter((key) => line.toLowerCase().includes(stated[key].toLowerCase()))
    .sort((one, other) => stated[other].length - stated[one].length);
  return result && { result, isHint: false };
}

function breachOf({ game, scores, result }: Announcement, told: string): Breach {
  return breachIn(game, {
    rule: "winner",
    fault: result === "tie" ? "a tie is not called a tie" : "the winner is not named rightly",
    message: `With ${scores.player} for the player and ${scores.ai} for the AI, ${results[result]}, but ${told}.`,
  });
}
