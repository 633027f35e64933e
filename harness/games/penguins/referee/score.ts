import { type Side, sides } from "../../../../reference/penguins/board.js";
import { type Reading, readings, sumText } from "../../../../reference/penguins/scoring.js";
import { acceptedReadings, type Options } from "../options.js";
import { breachIn, type GameBreach } from "./played-game.js";
import { breachOf, sideNames } from "./board-breach.js";
import { type Printouts, Scoreboard } from "./scoreboard.js";
import { isWhole, type FinishedGame, type Total, totalsOf } from "./true-scores.js";

export interface ScoreReport {
  scoreboard: Scoreboard;
  breaches: GameBreach[];
  /** Whether a score of each side was found, and compared with its points. */
  isRead: Record<Side, boolean>;
  /** Games whose scores are worded so unusually that they are left out. */
  misread: Set<FinishedGame>;
  /** The way of scoring that explains every game. */
  reading?: Reading;
  /** For each game, the totals that the AI's printed score agrees with. Missing if that score is faulty. */
  aiFits?: Map<FinishedGame, Total[]>;
}

export function judgeScores(printouts: Printouts, stated: Options["readings"]): ScoreReport {
  const accepted = acceptedReadings(stated);
  const misses = (scoreboard: Scoreboard, reading = scoreboard.reading): number =>
    compare(printouts, scoreboard, reading).filter(({ fits }) => fits.length === 0).length;
  const scoreboard = fewest(
    readings.map((reading) => new Scoreboard(printouts, reading)),
    (board) => misses(board) + Number(!accepted.includes(board.reading)) / 2,
  );
  const reading = fewest(accepted, (other) => misses(scoreboard, other));

  const all = compare(printouts, scoreboard, reading);
  const misread = new Set(sides.flatMap((side) => likelyMisread(all.filter((other) => other.side === side))));
  const compared = all.filter(({ finish }) => !misread.has(finish));
  const printed = compared.filter(({ value }) => value !== undefined);
  const wrong = printed.filter(({ fits }) => fits.length === 0);
  const isRead = {
    player: printed.some(({ side }) => side === "player"),
    ai: printed.some(({ side }) => side === "ai"),
  };
  const isAiSound = isRead.ai && wrong.every(({ side }) => side !== "ai");
  const missing = compared.filter(
    ({ finish, value }) => value === undefined && isUnscored(finish, printouts, scoreboard),
  );
  return {
    scoreboard,
    isRead,
    misread,
    breaches: [...wrong, ...missing].map(wrongScore),
    reading:
      isRead.player && misses(scoreboard) <= all.length - printed.length ? scoreboard.reading : undefined,
    aiFits: isAiSound
      ? new Map(printed.filter(({ side }) => side === "ai").map(({ finish, fits }) => [finish, fits]))
      : undefined,
  };
}

interface Comparison {
  finish: FinishedGame;
  side: Side;
  value?: number;
  totals: Total[];
  fits: Total[];
}

function compare({ figures, running }: Printouts, scoreboard: Scoreboard, reading: Reading): Comparison[] {
  return [...figures].flatMap(([finish, printed]) =>
    sides.flatMap((side) => {
      const totals = totalsOf(finish, side, reading);
      const figure = scoreboard.pick(printed, side);
      const fits = totals.filter(({ value }) => value === figure?.value);
      // A game that was cut short may end on a running score from before the last move.
      const isFair =
        isWhole(finish) || fits.length > 0 || (figure !== undefined && !running.has(figure.template));
      return totals.length > 0 && isFair ? [{ finish, side, value: figure?.value, totals, fits }] : [];
    }),
  );
}

/** A score that is right in most games, and in all the rest is printed somewhere, is right: we only looked amiss. */
function likelyMisread(comparisons: readonly Comparison[]): FinishedGame[] {
  const missed = comparisons.filter(({ fits }) => fits.length === 0);
  const isPrinted = ({ finish, totals }: Comparison): boolean => {
    const numbers = finish.game.ending
      .slice(-6)
      .flatMap((line) => line.match(/\d+(?! *\+)/g) ?? [])
      .map(Number);
    return totals.some(({ value }) => numbers.includes(value));
  };
  return missed.length < comparisons.length / 4 && missed.every(isPrinted)
    ? missed.map(({ finish }) => finish)
    : [];
}

/** Whether no number is left over that could be a score which we failed to recognise. */
function isUnscored(finish: FinishedGame, { figures, running }: Printouts, scoreboard: Scoreboard): boolean {
  const printed = figures.get(finish) ?? [];
  const used = sides.map((side) => scoreboard.pick(printed, side));
  return printed.every(
    (figure) =>
      !figure.isTotal || running.has(figure.template) || used.some((other) => other?.value === figure.value),
  );
}

function wrongScore({ finish, side, value, totals }: Comparison): GameBreach {
  const name = sideNames[side];
  const complete = totals.filter(({ end }) => end?.isComplete !== false);
  const [{ points } = { points: [] }] = complete.length > 0 ? complete : totals;
  const isOnly = new Set(complete.map((total) => total.value)).size <= 1;
  const should = `${sumText(points)}${isOnly ? "" : ", or near it"}`;
  const [fault, did] =
    value === undefined
      ? ["a final score is not printed", `printed no final score for ${name}, who had ${should}`]
      : [`${name}'s score is wrong`, `gave ${name} a final score of ${value}, and it should be ${should}`];
  return breachIn(finish.game, breachOf("score", fault, did));
}

function fewest<Item>(items: readonly Item[], count: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, count: count(item) }))
    .reduce((best, next) => (next.count < best.count ? next : best)).item;
}
