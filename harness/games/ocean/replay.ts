import { sizes } from "../../../reference/ocean/layout.js";
import type { Program } from "../../run/program.js";
import type { Failure } from "../breach.js";
import type { JudgeContext, Replay } from "../game.js";
import type { Example } from "../judgement.js";
import { isProvedByEnds, watchedIn } from "./diagnose.js";
import { reproduces } from "./faults/explanation.js";
import { expectedEnd, meets } from "./referee/standard.js";
import { type OceanExample, parseExample } from "./example.js";
import { type Begun, hasBegun, isObservation, type Trial } from "./drive/trial.js";
import { referee } from "./referee/referee.js";
import type { Options } from "./options.js";
import { opened, type Survey, survey } from "./survey.js";
import { showRun } from "./verdicts/fitted-rule.js";
import { isUnfinished, tellUnfinished } from "./verdicts/finishes.js";
import { hasOwnStyle, tellOwnStyle, tellUnreadable } from "./verdicts/output.js";
import { comparison } from "./verdicts/pictures.js";
import { hasCounts, tellMiscount } from "./verdicts/setup.js";
import { type Seen, traceOf } from "./verdicts/trace.js";
import { tellWrongTurn } from "./verdicts/turn-words.js";
import { eventfulTurns, turnPictures } from "./verdicts/watched-rule.js";
import { watch } from "./watch.js";

const searchRuns = 30_000;

/** The program is surveyed first, since the right END depends on its reading, which an edit may have changed. */
export async function replay(
  program: Program,
  saved: Example,
  context: JudgeContext<Options>,
  { trace = false } = {},
): Promise<Replay> {
  const example = parseExample(saved);
  const found = await survey(await opened(program, context.seed), context);
  if (example.shows === "placement") {
    const { placement } = found;
    if ("proof" in placement)
      return { status: "pass", message: "Each size started in every cell.", evidence: [] };
    return failed({ evidence: [], ...placement });
  }

  found.lab.budget.renew();
  const trial = await rerun(example, found);
  if (trial === undefined) return unreached(found);
  const seen = hasBegun(trial) ? await watchOne(trial, found, trace) : undefined;
  const judged = judgeExample(example, trial, seen, found, context.options);
  return trace ? { ...judged, evidence: traceOf(trial, seen, judged.evidence) } : judged;
}

/** A program that was judged without watching is watched only if `insist`. */
async function watchOne(trial: Begun, found: Survey, insist: boolean): Promise<Seen | undefined> {
  const { watcher } = watchedIn(found.diagnosis) ?? (insist ? await watch(found) : undefined) ?? {};
  await watcher?.record([trial]);
  const recording = watcher?.recordings.find((other) => other.trial.beginning === trial.beginning);
  return watcher && recording && { ruling: referee(watcher), recording };
}

function judgeExample(
  example: OceanExample,
  trial: Trial,
  seen: Seen | undefined,
  found: Survey,
  options: Options,
): Replay {
  if (example.shows === "setup" && hasBegun(trial)) {
    const { message, evidence } = tellMiscount(trial);
    return { status: hasCounts(trial, sizes) ? "pass" : "fail", message, evidence };
  }
  if (found.refusals.excuses(trial))
    return {
      status: "pass",
      message: "The program declines this ocean, which costs no points.",
      evidence: [],
    };

  const judged = judgeRun(trial, found, options);
  const wrongs = seen
    ? eventfulTurns(seen.ruling, seen.recording).flatMap(({ wrong }) =>
        wrong && !isProvedByEnds(wrong.rule, found.diagnosis) ? wrong : [],
      )
    : [];
  const wrong = wrongs.find(({ rule }) => rule === example.rule) ?? wrongs[0];
  if (
    wrong === undefined ||
    (example.shows !== "turn" && (judged.status === "pass" || !isObservation(trial)))
  )
    return judged;
  const ending = isObservation(trial)
    ? comparison(trial, expectedEnd(found.standard, trial)).slice(0, 1)
    : [];
  return failed({ message: tellWrongTurn(wrong), evidence: [turnPictures(wrong), ...ending] });
}

/** By the saved draws if they still give the same ocean, or still fail before one is printed; else by steering. */
async function rerun(
  { run, beginning }: OceanExample,
  { lab, steering }: Survey,
): Promise<Trial | undefined> {
  const saved = run && (await lab.runInFull(run));
  if (beginning === undefined || (saved !== undefined && [beginning, undefined].includes(saved.beginning)))
    return saved;
  const [steered] = await steering.reach([beginning], searchRuns);
  if (steered !== undefined)
    return steered.cutShort || steered.isAbridged ? lab.runInFull(steered.case) : steered;

  // A program that prints no BEGINNING at all has failed, on this ocean as on any.
  return lab.trials.some(hasBegun) ? undefined : lab.trials[0];
}

function judgeRun(trial: Trial, { standard, diagnosis }: Survey, options: Options): Replay {
  if (isUnfinished(trial)) return failed(tellUnfinished(trial, standard.term));
  if (!isObservation(trial)) return failed(tellUnreadable(trial));

  const reading = `the reading ${standard.turn}, ${standard.stop}`;
  if (!meets(standard, trial)) {
    const evidence = showRun(
      trial,
      standard,
      diagnosis.kind === "exact" && reproduces(diagnosis.base, trial) ? diagnosis.base : undefined,
    );
    return failed({ message: `END differs from the expected one, under ${reading}.`, evidence });
  }
  if (options.strictOutput && hasOwnStyle(trial)) return failed(tellOwnStyle(trial));
  return {
    status: "pass",
    message: `END is as expected, under ${reading}.`,
    evidence: comparison(trial, trial.end),
  };
}

function failed({ message, evidence }: Pick<Failure, "message" | "evidence">): Replay {
  return { status: "fail", message, evidence };
}

function unreached({ lab, term }: Survey): Replay {
  // Only a stop at a count of steps is cheap. A few at other limits use up the runs that steering needs.
  const costly = lab.trials.find(({ outcome }) => outcome.kind === "stopped" && outcome.limit !== "steps");
  if (lab.steerable && costly !== undefined) {
    const { message, evidence } = tellUnfinished(costly, term);
    const lead = "This ocean could not be tried, since others fail first.";
    return { status: "unreached", message: `${lead} ${message}`, evidence };
  }
  const why = lab.steerable
    ? "Its random calls could not be steered there."
    : "Plain mode cannot steer a program.";
  return { status: "unreached", message: `The program never started from this ocean. ${why}`, evidence: [] };
}
