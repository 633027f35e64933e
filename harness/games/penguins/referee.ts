import seedrandom from "seedrandom";
import type { Attempt, Refusal } from "../../../reference/penguins/attempt.js";
import type { Reading } from "../../../reference/penguins/scoring.js";
import type { InteractiveProgram, Play } from "../../run/program.js";
import type { Judgement } from "../judgement.js";
import { learnDialect } from "./dialect/learn-dialect.js";
import type { Script } from "./fixtures/fixture.js";
import { steer } from "./fixtures/steer.js";
import { withoutEchoes } from "./judge/blame.js";
import { type EndingsReport, judgeEndings } from "./judge/endings.js";
import type { Breach } from "./judge/finding.js";
import { standingsOfPlay } from "./judge/standings.js";
import { judgeStarts, standingsOfStarts, hiddenValues } from "./judge/starts.js";
import { withoutBoard, withoutMoves } from "./judge/unplayable.js";
import type { Hearing } from "./judge/verdicts.js";
import type { Options } from "./options.js";
import { Campaign } from "./play/campaign.js";
import { chooseProbes, scriptedProbes } from "./play/choose-probes.js";
import { type Deal, survey } from "./play/deal.js";
import { Experience } from "./play/experience.js";
import { notesOnOddInput } from "./play/odd-input.js";
import type { Opponent } from "./play/play-game.js";
import type { Played } from "./play/played.js";
import { runProbe } from "./play/run-probe.js";
import { playOf, Table } from "./play/table.js";

export interface Brief {
  seed: string;
  options: Options;
  fixtures: readonly Script[];
  /** A game to play before any other. */
  saved?: ScriptedGame;
}

export interface ScriptedGame {
  clock: number;
  attempts: readonly Attempt[];
}

export interface Report extends Hearing, Pick<Judgement, "runs" | "fixtures" | "notes"> {
  reading?: Reading;
  /** A few games that between them run most of the program. */
  samples: Play[];
  /** How the saved game went. */
  saved?: Played;
}

/** Enough for a slip in one start in fifty to show, and for nearly every fixture's start to come up. */
const clockCount = 300;

/** Learns a program's dialect, plays it, and gathers what it did against each rule. */
export async function referee(program: InteractiveProgram, brief: Brief): Promise<Report> {
  const random = seedrandom(`penguins ${brief.seed}`);
  const clocks = Array.from({ length: clockCount }, () => 1_600_000_000 + Math.floor(random() * 400_000_000));
  const table = new Table(program);
  const unplayed = {
    runs: 0,
    fixtures: { total: brief.fixtures.length, reached: 0, matched: 0 },
    notes: [],
    samples: [],
  };

  const { opening, dialect } = await learnDialect(table, clocks, brief.options.dialect);
  if (opening === undefined) return { ...unplayed, ...(await withoutBoard(table, clocks[0] ?? 0)) };
  if (dialect) table.forgive();
  const deals = await survey(table, opening, brief.saved ? [brief.saved.clock, ...clocks] : clocks);
  const { marks } = opening.reader;
  const report = dialect
    ? await play({ table, dialect, experience: new Experience() }, deals, brief, random)
    : { ...unplayed, ...(await withoutMoves(table, opening, clocks)) };
  return {
    ...report,
    marks,
    breaches: [...judgeStarts(deals, marks, brief.options.board), ...report.breaches],
    standings: { ...report.standings, ...standingsOfStarts(deals) },
  };
}

async function play(
  opponent: Opponent,
  deals: Deal[],
  { options, fixtures, saved }: Brief,
  random: () => number,
): Promise<Report> {
  const { table, dialect, experience } = opponent;
  const campaign = new Campaign(
    opponent,
    deals.flatMap(({ clock, start }) => (start ? clock : [])),
    random,
  );
  const { games } = campaign;
  const scripted = new Map<Played, ScriptedGame>();
  for (const script of [saved, ...fixtures.map((fixture) => steer(fixture, deals))]) {
    const game = script && (await campaign.play(script.clock, "wander", script.attempts));
    if (game) scripted.set(game, script);
  }
  await campaign.playBroadly();
  await campaign.seekStuckSides();

  const values = hiddenValues(deals);
  const onBoards = (): Breach[] => games.flatMap(({ breaches }) => breaches);
  const judgeGames = (): EndingsReport => {
    const broken = new Set(withoutEchoes(onBoards(), games, experience).map(({ rule }) => rule));
    return judgeEndings(games, { broken, experience, values }, dialect.reader.marks, options);
  };
  const [first, playedBefore] = [judgeGames(), games.length];
  await campaign.seekResults(first.scoresOf);
  const endings = games.length > playedBefore ? judgeGames() : first;

  table.forgive();
  const probes = [
    ...[...scripted].flatMap(([game, script]) =>
      scriptedProbes(game, script.attempts, opponent, script === saved),
    ),
    ...chooseProbes(games, opponent),
  ];
  const accepted: Breach[] = [];
  const probed: Refusal[] = [];
  const samples = games.slice(-6).map(({ clock, log }) => playOf(clock, log));
  for (const probe of probes) {
    if (table.isSpent) break;
    const breach = await runProbe(opponent, probe, (ending) => endings.score.scoreboard.scoresIn(ending));
    if (breach) accepted.push(breach);
    else if (probe.isThorough) samples.push(table.play);
    probed.push(probe.kind);
  }

  const breaches = withoutEchoes([...onBoards(), ...endings.breaches, ...accepted], games, experience);
  const broken = new Set(breaches.map(({ rule }) => rule));
  const steered = [...scripted].flatMap(([game, script]) => (script === saved ? [] : game));
  const matched = steered.filter((game) => !breaches.some((breach) => breach.game === game));
  return {
    breaches,
    standings: {
      ...standingsOfStarts(deals),
      ...standingsOfPlay({ dialect, games, experience, probed, endings, broken }),
    },
    reading: endings.score.reading,
    runs: games.length + probed.length,
    fixtures: { total: fixtures.length, reached: steered.length, matched: matched.length },
    notes: await notesOnOddInput(opponent, games),
    samples,
    saved: [...scripted].find(([, script]) => script === saved)?.[0],
  };
}
