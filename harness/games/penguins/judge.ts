import seedrandom from "seedrandom";
import type { Refusal } from "../../../reference/penguins/typed-move.js";
import type { Play, Program } from "../../run/program.js";
import { verdictsOf } from "../breach.js";
import type { Judgement } from "../judgement.js";
import { chooseProbes, kindByKind, scriptedProbes } from "./drive/choose-probes.js";
import { asksForStart, type Opponent } from "./drive/dialect/dialect.js";
import { learnDialect } from "./drive/dialect/learn-dialect.js";
import { typedLabels } from "./drive/dialect/move-form.js";
import { GameSeries } from "./drive/game-series.js";
import { notesOnOddInput } from "./drive/odd-input.js";
import { runProbe } from "./drive/run-probe.js";
import { Session } from "./drive/session.js";
import { startGames } from "./drive/start-game.js";
import { type ScriptedGame, steer } from "./drive/steer.js";
import type { Script } from "./fixtures.js";
import type { Options } from "./options.js";
import { printedLabels } from "./output/board-format.js";
import { type EndingsReport, judgeEndings } from "./referee/endings.js";
import { Habits } from "./referee/habits.js";
import { MoveHistory } from "./referee/move-history.js";
import { type GameBreach, type PlayedGame, playOf } from "./referee/played-game.js";
import { type GameStart, hiddenValues, judgeStarts } from "./referee/starts.js";
import { ruleIds } from "./rules.js";
import { coverageOfPlay, coverageOfStarts } from "./verdicts/coverage.js";
import { addDefects } from "./verdicts/defects.js";
import { type Observed, plainest, withEvidence } from "./verdicts/observed.js";
import { oneRulePerSlip } from "./verdicts/one-rule-per-slip.js";
import { withoutBoard, withoutMoves, withoutRepeats } from "./verdicts/unplayable.js";

export interface Plan {
  seed: string;
  options: Options;
  fixtures: readonly Script[];
  /** A game to play before any other. */
  saved?: ScriptedGame;
  /** How many games to play before it looks for the rare cases. */
  fewestGames?: number;
}

interface Report extends Observed, Omit<Judgement, "rules"> {
  /** A few games that between them run most of the program. */
  samples: Play[];
  /** How the saved game went. */
  saved?: PlayedGame;
}

/** Enough for a slip in one start in fifty to show, and for nearly every fixture's start to come up. */
const clockCount = 300;

export async function judge(program: Program, plan: Plan): Promise<Judgement> {
  const { breaches, coverage, drawing, reading, runs, fixtures, watched, notes } = await observe(
    program,
    plan,
  );
  const shown = ruleIds
    .flatMap((id) => plainest(breaches, id) ?? [])
    .map((breach) => withEvidence(breach, drawing));
  return { rules: verdictsOf(ruleIds, shown, (id) => coverage[id]), reading, runs, fixtures, watched, notes };
}

export async function observe(program: Program, plan: Plan): Promise<Report> {
  if (program.kind !== "interactive")
    throw new Error("Penguins can only be played against an interactive program.");
  const session = new Session(program);
  const report = await learnAndPlay(session, plan);
  const isBlocked = report.runs === 0 && report.breaches.length > 0;
  for (const id of isBlocked ? [] : ruleIds) report.coverage[id] = session.budget.excuse(report.coverage[id]);
  report.notes.push(...session.budget.notes(report.runs, "game"));
  const samples = session.budget.isBinding ? report.samples.slice(0, 1) : report.samples;
  report.notes.push(...(await addDefects(report, program, samples, plan.options.memoryErrors)));
  return report;
}

async function learnAndPlay(session: Session, plan: Plan): Promise<Report> {
  const { seed, options, saved } = plan;
  const random = seedrandom(`penguins ${seed}`);
  const clocks = Array.from({ length: clockCount }, () => 1_600_000_000 + Math.floor(random() * 400_000_000));
  const fixtures = { total: plan.fixtures.length, reached: 0, matched: 0 };
  const unplayed = { reading: null, runs: 0, fixtures, watched: false, notes: [], samples: [] };

  const { opening, dialect, isErratic } = await learnDialect(session, clocks, options.dialect);
  if (opening === undefined) return { ...unplayed, ...(await withoutBoard(session, clocks[0] ?? 0)) };
  if (dialect) session.forgive();
  const starts = await startGames(session, opening, saved ? [saved.clock, ...clocks] : clocks);
  const report = dialect
    ? await play({ session, dialect, history: new MoveHistory() }, starts, plan, random)
    : { ...unplayed, ...(isErratic ? withoutRepeats() : await withoutMoves(session, opening, clocks)) };

  const { marks, format } = opening.reader;
  return {
    ...report,
    drawing: { marks, ...(dialect && typedLabels(dialect.form)), ...printedLabels(format) },
    breaches: [...judgeStarts(starts, marks, asksForStart(opening), options.board), ...report.breaches],
    coverage: { ...report.coverage, ...coverageOfStarts(starts) },
  };
}

async function play(
  opponent: Opponent,
  starts: GameStart[],
  plan: Plan,
  random: () => number,
): Promise<Report> {
  const { options, fixtures, saved, fewestGames = 100 } = plan;
  const { session, dialect, history } = opponent;
  const playable = starts.flatMap(({ clock, start }) => (start ? { clock, start } : []));
  const series = new GameSeries(opponent, playable, random);
  const { games } = series;
  const scripted = await series.playScripts(
    [saved ?? [], fixtures.flatMap((fixture) => steer(fixture, starts) ?? [])].flat(),
  );
  await series.playBroadly(fewestGames);
  await series.seekStuckSides();

  const values = hiddenValues(starts);
  const charged = (others: GameBreach[]): GameBreach[] =>
    oneRulePerSlip([...games.flatMap(({ breaches }) => breaches), ...others], games, history);

  const judgeGames = (): EndingsReport =>
    judgeEndings(games, new Habits(charged([]), games, history), values, dialect.reader.marks, options);
  const [first, playedBefore] = [judgeGames(), games.length];
  await series.seekResults(first.scoresOf);
  const endings = games.length > playedBefore ? judgeGames() : first;

  session.forgive(1);
  const probes = [
    ...[...scripted].flatMap(([game, script]) =>
      scriptedProbes(game, script.typedMoves, opponent, script === saved),
    ),
    ...chooseProbes(games, opponent),
  ];
  const accepted: GameBreach[] = [];
  const refused: Refusal[] = [];
  const samples = games.slice(-6).map((game) => playOf(game));
  for (const probe of kindByKind(probes)) {
    const outcome = await runProbe(opponent, probe, endings.score.scoreboard);
    if (outcome === "untried") continue;
    if (outcome === "refused") refused.push(probe.kind);
    else accepted.push(outcome);
    if (outcome === "refused" && probe.isThorough) samples.push(playOf(session));
  }

  const breaches = charged([...endings.breaches, ...accepted]);
  const steered = [...scripted].flatMap(([game, script]) => (script === saved ? [] : game));
  const matched = steered.filter((game) => !breaches.some((breach) => breach.game === game));
  return {
    breaches,
    coverage: coverageOfPlay({
      dialect,
      starts,
      games,
      history,
      refused,
      endings,
      broken: new Set(breaches.map(({ rule }) => rule)),
    }),
    reading: endings.score.reading ? { ...endings.score.reading } : null,
    runs: games.length + refused.length + accepted.length,
    fixtures: { total: fixtures.length, reached: steered.length, matched: matched.length },
    watched: games.length > 0,
    notes: await notesOnOddInput(opponent, games),
    samples,
    saved: [...scripted].find(([, script]) => script === saved)?.[0],
  };
}
