import { type Result, resultOf } from "../../../../reference/penguins/scoring.js";
import type { StatedDialect } from "../options.js";
import { breachIn, type GameBreach, type PlayedGame } from "./played-game.js";
import { type Announcement, announcementIn, joinAnnouncements } from "../output/announcements.js";
import { type Names, templateOf, wordsOf } from "../output/words.js";
import { breachOf } from "./board-breach.js";
import type { Scores } from "./scoreboard.js";

export interface WinnerReport {
  breaches: GameBreach[];
  /** The results that the printed scores came to. */
  reached: Set<Result>;
  /** Whether every game's announcement was understood. */
  isRead: boolean;
}

interface ScoredGame {
  game: PlayedGame;
  scores: Scores;
  result: Result;
  lines: Line[];
}

interface Line {
  text: string;
  template: string;
  announcement?: Announcement;
}

export const resultNames: Record<Result, string> = {
  player: "a win for the player",
  ai: "a win for the AI",
  tie: "a tie",
};

/** Judges what is announced against the scores that were printed. `asides` is prose from during play. */
export function judgeWinner(
  scored: ReadonlyMap<PlayedGame, Scores>,
  asides: readonly string[][],
  names: Names,
  stated: StatedDialect["results"],
): WinnerReport {
  const during = new Set([...new Set(asides.flat())].map((line) => wordingOf(line, names)));
  const all = [...scored].map(([game, scores]): ScoredGame => {
    const lines = joinAnnouncements(game.ending)
      .map((text) => ({ text, template: wordingOf(text, names) }))
      .filter(({ template }) => template !== "" && !during.has(template))
      .map((line) => ({
        ...line,
        announcement: stated ? statedAnnouncement(line.text, stated) : announcementIn(line.text, names),
      }));
    return { game, scores, result: resultOf(scores.player, scores.ai), lines };
  });

  // Behaviour first: the results that each wording goes with.
  const goesWith = new Map<string, Set<Result>>();
  for (const { result, lines } of all) {
    for (const { template } of lines)
      goesWith.set(template, (goesWith.get(template) ?? new Set<Result>()).add(result));
  }
  const reached = new Set(all.map(({ result }) => result));
  const isOwn = ({ template }: Line): boolean => goesWith.get(template)?.size === 1;
  const isConstant = ({ template }: Line): boolean => goesWith.get(template)?.size === reached.size;
  // Words tell which way round a program is. With one side's win understood, the other results need only differ from it.
  const isOriented = all.some(
    ({ lines, result }) =>
      result !== "tie" && lines.some((line) => isOwn(line) && line.announcement?.result === result),
  );
  const isVaried = all.some(({ lines }) => lines.some(isOwn));

  /** What is wrong, if anything. Null if there is no telling. */
  const objectionTo = ({ lines, result }: ScoredGame): string | null | undefined => {
    const announcements = lines.filter(({ announcement }) => announcement?.isHint === false);
    const isRight = announcements.some(({ announcement }) => announcement?.result === result);
    const wrong = announcements.find((line) => {
      const said = line.announcement?.result ?? result;
      if (said === result || (isOwn(line) && isOriented)) return false;
      return !isRight || (goesWith.get(line.template)?.has(said) === true && !isConstant(line));
    });
    if (wrong) return `said "${wrong.text.trim()}"`;
    if (isRight) return undefined;
    if (lines.some(isOwn)) return isOriented ? undefined : null;
    const isSilent = isVaried ? isOriented || result === "tie" : reached.size > 1 && lines.every(isConstant);
    return isSilent ? "did not announce the result" : null;
  };

  const objections = all.map((scoredGame) => ({ scoredGame, objection: objectionTo(scoredGame) }));
  const breaches = objections.flatMap(({ scoredGame, objection }) =>
    objection ? wrongWinner(scoredGame, objection) : [],
  );
  return { breaches, reached, isRead: objections.every(({ objection }) => objection !== null) };
}

function wordingOf(line: string, names: Names): string {
  // "Winner: 2" differs from its opposite by a number alone.
  return templateOf(wordsOf(line.replace(/(?<=winner\W{1,4})[12]\b/i, "player$&"), names));
}

function statedAnnouncement(
  line: string,
  stated: NonNullable<StatedDialect["results"]>,
): Announcement | undefined {
  const [result] = (Object.keys(stated) as Result[])
    .filter((key) => line.toLowerCase().includes(stated[key].toLowerCase()))
    .sort((one, other) => stated[other].length - stated[one].length);
  return result && { result, isHint: false };
}

function wrongWinner({ game, scores, result }: ScoredGame, objection: string): GameBreach {
  const fault = result === "tie" ? "a tie is not called a tie" : "the winner is not named rightly";
  const did = `${objection} with ${scores.player} for the player and ${scores.ai} for the AI, which is ${resultNames[result]}`;
  return breachIn(game, breachOf("winner", fault, did));
}
