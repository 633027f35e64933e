import type { Program } from "../../run/program.js";
import type { JudgeContext } from "../game.js";
import type { Judgement } from "../judgement.js";
import { reproduces } from "./faults/explanation.js";
import { meets } from "./referee/standard.js";
import { isObservation } from "./drive/lab.js";
import type { Options } from "./options.js";
import { diagnosed, type Survey, survey } from "./survey.js";
import { judgeFinishes } from "./verdicts/finishes.js";
import { hasOwnStyle, judgeOutput } from "./verdicts/output.js";
import { showArguments } from "./verdicts/pictures.js";
import { judgeSetup } from "./verdicts/setup.js";
import { judgeSimulation } from "./verdicts/simulation.js";
import { unknown } from "./verdicts/verdict.js";

export async function judge(program: Program, context: JudgeContext<Options>): Promise<Judgement> {
  let found = await survey(program, context);
  for (;;) {
    const known = found.lab.observations.length;
    const judgement = await judgementOf(found, context.options);
    // Looking for examples and proofs takes more runs, and one of them may contradict the diagnosis.
    const { diagnosis, lab } = found;
    if (
      diagnosis.kind !== "exact" ||
      lab.observations.slice(known).every((run) => reproduces(diagnosis.base, run))
    ) {
      return judgement;
    }
    found = await diagnosed(found, context.options);
  }
}

async function judgementOf(found: Survey, options: Options): Promise<Judgement> {
  const { lab, diagnosis, fixtures, standard, stop, turnKnown } = found;
  const simulation = await judgeSimulation(found, options);
  const finishes = await judgeFinishes(found);

  const printedLate = diagnosis.kind === "no-evidence" && diagnosis.because === "printed-late";
  const start = printedLate
    ? (["setup", "random-placement"] as const).map((rule) =>
        unknown(rule, "program", "The real BEGINNING is never printed."),
      )
    : [judgeSetup(lab.trials), found.placement];

  return {
    rules: [finishes, judgeOutput(found, options), ...start, ...simulation],
    reading:
      "base" in diagnosis && turnKnown && stop !== undefined ? { turn: diagnosis.base.turn, stop } : null,
    runs: lab.trials.length,
    fixtures: {
      total: fixtures.layouts.length,
      reached: fixtures.reached.length,
      matched: fixtures.reached.filter((trial) => isObservation(trial) && meets(standard, trial)).length,
    },
    notes: [...notesOn(found, options)],
  };
}

function* notesOn({ lab, refusals, fixtures }: Survey, options: Options): Generator<string> {
  if (!options.strictOutput && lab.observations.slice(0, 20).some(hasOwnStyle)) {
    yield "The output is not in the handout's exact form. That costs no points.";
  }
  if (lab.trials.some(({ outcome }) => outcome.readInput)) {
    yield "The program waits for input, which the handout does not ask for. It was given blank lines.";
  }
  if (refusals.example !== undefined) {
    yield `The program declines some oceans, such as with ${showArguments(refusals.example)}. It was judged on those that it takes.`;
  }
  const missed = fixtures.layouts.length - fixtures.reached.length;
  if (missed > 0 && lab.observations.length > 0) {
    yield `The program could not be steered to ${missed} of the ${fixtures.layouts.length} fixtures. That costs no points.`;
  }
}
