import seedrandom from "seedrandom";
import type { TypedMove, Refusal } from "../../../reference/penguins/typed-move.js";
import type { Reading } from "../../../reference/penguins/scoring.js";
import type { InteractiveProgram, Play } from "../../run/program.js";
import type { Judgement } from "../judgement.js";
import { learnDialect } from "./drive/dialect/learn-dialect.js";
import type { Script } from "./fixtures.js";
import { steer } from "./drive/steer.js";
import { oneRulePerSlip } from "./verdicts/one-rule-per-slip.js";
import { type EndingsReport, judgeEndings } from "./referee/endings.js";
import type { GameBreach } from "./referee/board-breach.js";
import { standingsOfPlay } from "./verdicts/coverage.js";
import { judgeStarts, standingsOfStarts, hiddenValues } from "./referee/starts.js";
import { withoutBoard, withoutMoves } from "./verdicts/unplayable.js";
import type { Hearing } from "./verdicts/verdicts.js";
import type { Options } from "./options.js";
import { GameSeries } from "./drive/game-series.js";
import { chooseProbes, scriptedProbes } from "./drive/choose-probes.js";
import { type GameStart, startGames } from "./drive/start-game.js";
import { MoveHistory } from "./referee/move-history.js";
import { notesOnOddInput } from "./drive/odd-input.js";
import type { Opponent } from "./drive/play-game.js";
import type { PlayedGame } from "./referee/played-game.js";
import { runProbe } from "./drive/run-probe.js";
import { playOf, Session } from "./drive/session.js";

export interface Brief {
  seed: string;
  options: Options;
  fixtures: readonly Script[];
  /** A game to play before any other. */
  saved?: ScriptedGame;
}

export interface ScriptedGame {
  clock: number;
  typedMoves: readonly TypedMove[];
}

export interface Report extends Hearing, Pick<Judgement, "runs" | "fixtures" | "notes"> {
  reading?: Reading;
  /** A few games that between them run most of the program. */
  samples: Play[];
  /** How the saved game went. */
  saved?: PlayedGame;
}

/** Enough for a slip in one start in fifty to show, and for nearly every fixture's start to come up. */
const clockCount = 300;

/** Learns a program's dialect, plays it, and gathers what it did against each rule. */
export async function referee(program: InteractiveProgram, brief: Brief): Promise<Report> {
  const random = seedrandom(`penguins ${brief.seed}`);
  const clocks = Array.from({ length: clockCount }, () => 1_600_000_000 + Math.floor(random() * 400_000_000));
  const session = new Session(program);
  const unplayed = {
    runs: 0,
    fixtures: { total: brief.fixtures.length, reached: 0, matched: 0 },
    notes: [],
    samples: [],
  };

  const { opening, dialect } = await learnDialect(session, clocks, brief.options.dialect);
  if (opening === undefined) return { ...unplayed, ...(await withoutBoard(session, clocks[0] ?? 0)) };
  if (dialect) session.forgive();
  const gameStarts = await startGames(
    session,
    opening,
    brief.saved ? [brief.saved.clock, ...clocks] : clocks,
  );
  const { marks } = opening.reader;
  const report = dialect
    ? await play({ session, dialect, history: new MoveHistory() }, gameStarts, brief, random)
    : { ...unplayed, ...(await withoutMoves(session, opening, clocks)) };
  return {
    ...report,
    marks,
    breaches: [...judgeStarts(gameStarts, marks, brief.options.board), ...report.breaches],
    standings: { ...report.standings, ...standingsOfStarts(gameStarts) },
  };
}

async function play(
  opponent: Opponent,
  gameStarts: GameStart[],
  { options, fixtures, saved }: Brief,
  random: () => number,
): Promise<Report> {
  const { session, dialect, history } = opponent;
  const series = new GameSeries(
    opponent,
    gameStarts.flatMap(({ clock, start }) => (start ? clock : [])),
    random,
  );
  const { games } = series;
  const scripted = new Map<PlayedGame, ScriptedGame>();
  for (const script of [saved, ...fixtures.map((fixture) => steer(fixture, gameStarts))]) {
    const game = script && (await series.play(script.clock, "wander", script.typedMoves));
    if (game) scripted.set(game, script);
  }
  await series.playBroadly();
  await series.seekStuckSides();

  const values = hiddenValues(gameStarts);
  const onBoards = (): GameBreach[] => games.flatMap(({ breaches }) => breaches);
  const judgeGames = (): EndingsReport => {
    const broken = new Set(oneRulePerSlip(onBoards(), games, history).map(({ rule }) => rule));
    return judgeEndings(games, { broken, history, values }, dialect.reader.marks, options);
  };
  const [first, playedBefore] = [judgeGames(), games.length];
  await series.seekResults(first.scoresOf);
  const endings = games.length > playedBefore ? judgeGames() : first;

  session.forgive();
  const probes = [
    ...[...scripted].flatMap(([game, script]) =>
      scriptedProbes(game, script.typedMoves, opponent, script === saved),
    ),
    ...chooseProbes(games, opponent),
  ];
  const accepted: GameBreach[] = [];
  const probed: Refusal[] = [];
  const samples = games.slice(-6).map(({ clock, log }) => playOf(clock, log));
  for (const probe of probes) {
    if (session.isSpent) break;
    const breach = await runProbe(opponent, probe, (ending) => endings.score.scoreboard.scoresIn(ending));
    if (breach) accepted.push(breach);
    else if (probe.isThorough) samples.push(session.play);
    probed.push(probe.kind);
  }

  const breaches = oneRulePerSlip([...onBoards(), ...endings.breaches, ...accepted], games, history);
  const broken = new Set(breaches.map(({ rule }) => rule));
  const steered = [...scripted].flatMap(([game, script]) => (script === saved ? [] : game));
  const matched = steered.filter((game) => !breaches.some((breach) => breach.game === game));
  return {
    breaches,
    standings: {
      ...standingsOfStarts(gameStarts),
      ...standingsOfPlay({ dialect, games, history, probed, endings, broken }),
    },
    reading: endings.score.reading,
    runs: games.length + probed.length,
    fixtures: { total: fixtures.length, reached: steered.length, matched: matched.length },
    notes: await notesOnOddInput(opponent, games),
    samples,
    saved: [...scripted].find(([, script]) => script === saved)?.[0],
  };
}
