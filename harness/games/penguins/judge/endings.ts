import type { Options } from "../options.js";
import type { Played } from "../play/played.js";
import { claimOf, joinAnnouncements } from "../reading/claims.js";
import type { Marks } from "../reading/marks.js";
import { numberedNames, wordsOf } from "../reading/words.js";
import { judgeEnds } from "./early-end.js";
import type { Breach } from "./finding.js";
import { judgeScores, type ScoreReport } from "./score.js";
import { printoutsOf, type Scores, sides } from "./scoreboard.js";
import { type Circumstances, isWhole, talliesOf, type Tally, totalsOf } from "./tallies.js";
import { judgeWinner, type WinnerReport } from "./winner.js";

export interface EndingsReport {
  breaches: Breach[];
  score: ScoreReport;
  winner: WinnerReport;
  /** The games whose ending could be judged. */
  tallies: Tally[];
  /** The scores that a game's winner is judged by: those printed, or else the true ones. */
  scoresOf(game: Played): Scores | undefined;
}

/** Enough games to have heard what a program says during play. */
const gamesOverheard = 40;

/** Judges how games end: when, with what scores, and with what winner. */
export function judgeEndings(
  games: readonly Played[],
  circumstances: Circumstances,
  marks: Marks,
  options: Options,
): EndingsReport {
  const { dialect, readings } = options;
  // "A" may be the player's name though it is the AI's mark, so only unusual marks are taken for names.
  const pairs = [...(marks.ai === "A" ? [] : [marks]), ...(dialect.names ? [dialect.names] : [])];
  const named = pairs.flatMap((pair) =>
    sides.map((side) => [wordsOf(pair[side]).at(-1) ?? "", side] as const),
  );
  const tallies = talliesOf(games, circumstances);
  const asides = games.slice(0, gamesOverheard).flatMap((game) => game.asides);
  const printouts = printoutsOf(
    tallies,
    asides,
    new Map([...named, ...numberedNames(tallies.map(({ game }) => game.ending))]),
  );
  const score = judgeScores(printouts, readings);
  const { scoreboard } = score;
  const names = scoreboard.learnNames();

  const hasResult = (tally: Tally): boolean =>
    joinAnnouncements(tally.game.ending).some((line) => claimOf(line, names)) ||
    (printouts.figures.get(tally) ?? []).some(
      ({ template, isTotal, side }) => isTotal && side && !printouts.running.has(template),
    );
  const trueScores = (tally?: Tally): Scores | undefined => {
    const [player, ai] = sides.map((side) => (tally ? totalsOf(tally, side, scoreboard.reading) : []));
    return player?.[0] && ai?.[0] && tally?.ends?.length === 1
      ? { player: player[0].value, ai: ai[0].value }
      : undefined;
  };
  const scoresOf = (game: Played): Scores | undefined => {
    if (game.end === "abandoned") return undefined;
    const printed = scoreboard.scoresIn(game.ending);
    return printed || (score.isRead.player && score.isRead.ai)
      ? printed
      : trueScores(talliesOf([game], circumstances)[0]);
  };

  const early = judgeEnds(tallies, { aiFits: score.aiFits, broken: circumstances.broken, hasResult });
  const announced = tallies.filter(
    (tally) => (isWhole(tally) || hasResult(tally)) && !score.misread.has(tally),
  );
  const scored = new Map(
    announced.flatMap(({ game }) =>
      [scoresOf(game)].flatMap((scores) => (scores ? [[game, scores] as const] : [])),
    ),
  );
  const winner = judgeWinner(scored, asides, names, dialect.results);
  return { breaches: [...early, ...score.breaches, ...winner.breaches], score, winner, tallies, scoresOf };
}
