import { sizes } from "../../../reference/ocean/layout.js";
import type { Program } from "../../run/program.js";
import type { JudgeContext, Replay } from "../game.js";
import type { Example } from "../judgement.js";
import { reproduces } from "./faults/explanation.js";
import { meets } from "./referee/standard.js";
import { type OceanExample, parseExample } from "./example.js";
import { hasBegun, isObservation, type Trial } from "./drive/lab.js";
import type { Options } from "./options.js";
import { type Survey, survey } from "./survey.js";
import { showRun } from "./verdicts/broken-rule.js";
import { isUnfinished, tellUnfinished } from "./verdicts/finishes.js";
import { hasOwnStyle, tellOwnStyle, tellUnreadable } from "./verdicts/output.js";
import { comparison } from "./verdicts/pictures.js";
import { hasCounts, tellMiscount } from "./verdicts/setup.js";
import type { Failure } from "./verdicts/verdict.js";

/** The program is surveyed first, since the right END depends on its reading, which an edit may have changed. */
export async function replay(
  program: Program,
  saved: Example,
  context: JudgeContext<Options>,
): Promise<Replay> {
  const example = parseExample(saved);
  const found = await survey(program, context);
  if (example.shows === "placement") {
    const { status, message, evidence } = found.placement;
    return status === "pass"
      ? { status, message: "Each size started in every cell.", evidence }
      : failed({ message, evidence });
  }

  const trial = await rerun(example, found);
  if (trial === undefined) return unreached(found);
  if (example.shows === "setup" && hasBegun(trial)) {
    const { message, evidence } = tellMiscount(trial);
    return { status: hasCounts(trial, sizes) ? "pass" : "fail", message, evidence };
  }
  return found.refusals.excuses(trial)
    ? { status: "pass", message: "The program declines this ocean, which costs no points.", evidence: [] }
    : judgeRun(trial, found, context.options);
}

/** By the saved draws if they still give the same ocean, or still fail before one is printed; else by steering. */
async function rerun(
  { run, beginning }: OceanExample,
  { lab, steering }: Survey,
): Promise<Trial | undefined> {
  const saved = run && (await lab.runInFull(run));
  if (beginning === undefined || (saved !== undefined && [beginning, undefined].includes(saved.beginning)))
    return saved;
  const [steered] = await steering.reach([beginning], true);
  if (steered !== undefined) return steered.cutShort ? lab.runInFull(steered.case) : steered;

  // A program that prints no BEGINNING at all has failed, on this ocean as on any.
  return lab.trials.some(hasBegun) ? undefined : lab.trials[0];
}

function judgeRun(trial: Trial, { standard, diagnosis }: Survey, options: Options): Replay {
  if (isUnfinished(trial)) return failed(tellUnfinished(trial));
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

function failed({ message, evidence }: Failure): Replay {
  return { status: "fail", message, evidence };
}

function unreached({ lab }: Survey): Replay {
  const why = lab.steerable
    ? "Its random calls could not be steered there."
    : "Plain mode cannot steer a program.";
  return { status: "unreached", message: `The program never started from this ocean. ${why}`, evidence: [] };
}
