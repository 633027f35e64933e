import { sides } from "../../../../reference/penguins/board.js";
import type { Options } from "../options.js";
import type { GameBreach, PlayedGame } from "./played-game.js";
import { announcementIn, joinAnnouncements } from "../output/announcements.js";
import type { Marks } from "../output/marks.js";
import { numberedNames, wordsOf } from "../output/words.js";
import { exitsMidGame } from "./board-breach.js";
import type { Habits } from "./habits.js";
import { judgeEarlyEnds } from "./early-end.js";
import { judgeScores, type ScoreReport } from "./score.js";
import { printoutsOf, type Scores } from "./scoreboard.js";
import { isWhole, finishedGames, type FinishedGame, totalsOf } from "./true-scores.js";
import { judgeWinner, type WinnerReport } from "./winner.js";

export interface EndingsReport {
  breaches: GameBreach[];
  score: ScoreReport;
  winner: WinnerReport;
  /** The games whose ending could be judged. */
  finished: FinishedGame[];
  /** The scores that a game's winner is judged by: those printed, or else the true ones. */
  scoresOf(game: PlayedGame): Scores | undefined;
}

/** Enough games to have heard what a program says during play. */
const gamesOverheard = 40;

/** Judges how games end: when, with what scores, and with what winner. */
export function judgeEndings(
  games: readonly PlayedGame[],
  habits: Habits,
  values: readonly number[][],
  marks: Marks,
  options: Options,
): EndingsReport {
  const { dialect, readings } = options;
  // "A" may be the player's name though it is the AI's mark, so only unusual marks are taken for names.
  const pairs = [...(marks.ai === "A" ? [] : [marks]), ...(dialect.names ? [dialect.names] : [])];
  const named = pairs.flatMap((pair) =>
    sides.map((side) => [wordsOf(pair[side]).at(-1) ?? "", side] as const),
  );
  const finished = finishedGames(games, habits, values);
  const asides = games.slice(0, gamesOverheard).flatMap((game) => game.asides);
  const printouts = printoutsOf(
    finished,
    asides,
    new Map([...named, ...numberedNames(finished.map(({ game }) => game.ending))]),
  );
  const score = judgeScores(printouts, readings);
  const { scoreboard } = score;
  const names = scoreboard.learnNames();

  const hasResult = (finish: FinishedGame): boolean =>
    joinAnnouncements(finish.game.ending).some((line) => announcementIn(line, names)) ||
    (printouts.figures.get(finish) ?? []).some(
      ({ template, isTotal, side }) => isTotal && side && !printouts.running.has(template),
    );
  const trueScores = (finish?: FinishedGame): Scores | undefined => {
    const [player, ai] = sides.map((side) => (finish ? totalsOf(finish, side, scoreboard.reading) : []));
    return player?.[0] && ai?.[0] && finish?.ends?.length === 1
      ? { player: player[0].value, ai: ai[0].value }
      : undefined;
  };
  const scoresOf = (game: PlayedGame): Scores | undefined => {
    if (game.end === "abandoned") return undefined;
    const printed = scoreboard.scoresIn(game.ending);
    return printed || (score.isRead.player && score.isRead.ai)
      ? printed
      : trueScores(finishedGames([game], habits, values)[0]);
  };

  const early = judgeEarlyEnds(finished, habits, hasResult, score.aiFits);
  // A program that can exit before its ending has been charged for each ending that is missing.
  const exitsEarly = score.isRead.player && early.some(({ fault }) => fault === exitsMidGame);
  const cutShort = new Set(
    finished.filter((finish) => exitsEarly && !hasResult(finish)).map(({ game }) => game),
  );
  const announced = finished.filter(
    (finish) => (isWhole(finish) || hasResult(finish)) && !score.misread.has(finish),
  );
  const scored = new Map<PlayedGame, Scores>();
  for (const { game } of announced) {
    const scores = scoresOf(game);
    if (scores) scored.set(game, scores);
  }
  const winner = judgeWinner(scored, asides, names, dialect.results);
  const ofEndings = [...score.breaches, ...winner.breaches].filter(
    ({ game }) => !game || !cutShort.has(game),
  );
  return { breaches: [...early, ...ofEndings], score, winner, finished, scoresOf };
}
