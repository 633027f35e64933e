import type { Program } from "../../run/program.js";
import { type Coverage, type Failure, verdictsOf } from "../breach.js";
import type { JudgeContext } from "../game.js";
import type { Judgement } from "../judgement.js";
import { watchedIn } from "./diagnose.js";
import { reproduces } from "./faults/explanation.js";
import { meets } from "./referee/standard.js";
import { isObservation } from "./drive/trial.js";
import { findAsking, mayAsk } from "./drive/typing.js";
import type { Options } from "./options.js";
import { type RuleId, type SimulationRule, simulationRules } from "./rules.js";
import { diagnosed, type Opened, opened, type Survey, survey } from "./survey.js";
import { asksForNumbers } from "./verdicts/asks-for-numbers.js";
import { judgeFinishes, reasonsFromUnfinished } from "./verdicts/finishes.js";
import { hasOwnStyle, judgeOutput } from "./verdicts/output.js";
import { showArguments } from "./verdicts/pictures.js";
import { judgeSetup } from "./verdicts/setup.js";
import { restsOnGuesses, simulationBreaches, simulationCoverage } from "./verdicts/simulation.js";

const neverPrinted: Coverage<RuleId> = {
  cause: "program",
  message: "The real BEGINNING is never printed.",
  waitsFor: ["output"],
};

const waitsForInput =
  "The program waits for input, which the handout does not ask for. It was given blank lines.";

const keepsDefaultRules =
  "It follows the default rules exactly, and not this course's. It may have been written for another term, or from another handout.";

export async function judge(program: Program, context: JudgeContext<Options>): Promise<Judgement> {
  const asGiven = await opened(program, context.seed);
  const asking = program.kind === "batch" && mayAsk(asGiven.lab) ? await findAsking(program) : undefined;
  if (asking === undefined) return judgeOpened(asGiven, context);
  const { notes, ...typed } = await judgeOpened(await opened(asking.typed, context.seed), context);
  return asksForNumbers({ ...typed, notes: notes.filter((note) => note !== waitsForInput) }, asking.at);
}

async function judgeOpened(first: Opened, context: JudgeContext<Options>): Promise<Judgement> {
  let found = await survey(first, context);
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
  const { lab, diagnosis, fixtures, standard, reading } = found;
  const simulation = await simulationBreaches(found, options);
  const printedLate = diagnosis.kind === "no-evidence" && diagnosis.because === "printed-late";
  const seen = new Map<RuleId, Failure | Coverage<RuleId>>([
    ["finishes", (await judgeFinishes(found)) ?? { proof: "" }],
    ["output", await judgeOutput(found, options)],
    ["setup", printedLate ? neverPrinted : await judgeSetup(lab)],
    ["random-placement", printedLate ? neverPrinted : found.placement],
  ]);
  const breaches = [
    ...[...seen].flatMap(([rule, shown]) => ("fault" in shown ? { rule, ...shown } : [])),
    ...simulation,
  ];
  const broken = breaches.map(({ rule }) => rule);
  const isBlocked = diagnosis.kind === "no-evidence" && broken.length > 0;
  const coverageOf = (rule: RuleId): Coverage<RuleId> => {
    const coverage =
      (seen.get(rule) as Coverage<RuleId> | undefined) ??
      simulationCoverage(rule as SimulationRule, found, broken);
    return isBlocked ? coverage : lab.budget.excuse(coverage);
  };

  const { turn, stop } = reading;
  return {
    rules: verdictsOf([...seen.keys(), ...simulationRules], breaches, coverageOf),
    watched: watchedIn(diagnosis) !== undefined,
    reviewReasons: [
      ...reasonsFromUnfinished(found),
      ...restsOnGuesses(found),
      ...restsOnFewRuns(found, simulation),
    ],
    reading: turn !== undefined && stop !== undefined ? { turn, stop } : null,
    runs: lab.trials.length,
    fixtures: {
      total: fixtures.layouts.length,
      reached: fixtures.reached.length,
      matched: fixtures.reached.filter((trial) => isObservation(trial) && meets(standard, trial)).length,
    },
    notes: [...notesOn(found, options)],
    ...(diagnosis.keepsDefaultRules && { instructorNotes: [keepsDefaultRules] }),
  };
}

/** Why a person should look at a program whose faults were told apart on fewer runs than usual. */
function restsOnFewRuns({ lab }: Survey, simulation: readonly Failure[]): string[] {
  if (!lab.budget.isBinding || simulation.length === 0) return [];
  return [
    "It could be run too seldom to be sure which rules its wrong ENDs break (limits.submissionSeconds).",
  ];
}

function* notesOn({ lab, refusals, fixtures }: Survey, options: Options): Generator<string> {
  yield* lab.budget.notes(lab.trials.length, "ocean");
  if (!options.strictOutput && lab.observations.slice(0, 20).some(hasOwnStyle)) {
    yield "The output is not in the handout's exact form. That costs no points.";
  }
  if (lab.trials.some(({ outcome }) => outcome.readInput)) {
    yield waitsForInput;
  }
  if (refusals.example !== undefined) {
    yield `The program declines some oceans, such as with ${showArguments(refusals.example)}. It was judged on those that it takes.`;
  }
  const missed = fixtures.layouts.length - fixtures.reached.length;
  if (missed > 0 && lab.observations.length > 0 && !lab.budget.isBinding) {
    yield `The program could not be steered to ${missed} of the ${fixtures.layouts.length} fixtures. That costs no points.`;
  }
}
