import type { Evidence } from "../../judgement.js";
import { type Explanation, predict, reproduces, without } from "../faults/explanation.js";
import { shrinkFailures } from "../drive/shrink-failures.js";
import { smallestFirst } from "../drive/smaller.js";
import { expectedEnd, meets, type Standard } from "../referee/standard.js";
import { exampleOf } from "../example.js";
import { isObservation, type Observation, type Trial } from "../drive/lab.js";
import { readingTexts } from "../options.js";
import type { SimulationRule } from "../rules.js";
import type { Survey } from "../survey.js";
import { count } from "../../../files/count.js";
import { comparison, text } from "./pictures.js";
import { firstWrongTurn, storyOf, sweepBySweep } from "./story.js";
import type { Failure } from "./verdict.js";

type Test = (run: Observation) => boolean;

/** A rule that a known fault in `base` breaks. */
export async function tellFault(survey: Survey, rule: SimulationRule, base: Explanation): Promise<Failure> {
  const { standard, diagnosis } = survey;
  const alone = without(base, (fault) => fault.rule !== rule);
  const mended = without(base, (fault) => fault.rule === rule);
  const differs: Test = (run) => !reproduces({ ...base, faults: [] }, run) && !meets(standard, run);
  const shownAlone: Test = (run) => differs(run) && reproduces(alone, run);
  const passesOnceMended: Test = ({ beginning }) =>
    reproduces({ ...base, faults: [] }, { beginning, end: predict(mended, beginning) });

  const run = await smallestWhere(survey, [
    (run) => shownAlone(run) && passesOnceMended(run),
    shownAlone,
    (run) => differs(run) && !reproduces(mended, run),
    (run) => !reproduces(mended, run),
  ]);

  const exact = diagnosis.kind === "exact";
  const differing = countDiffering(survey);
  const explained = `${mended.faults.length > 0 ? "With your other faults, this" : "This"} explains ${differing === 1 ? "the one ocean that differs" : `all ${count(differing, "ocean")} that differ`}.`;
  const theirs = run && exact ? (reproduces(alone, run) ? alone : base) : undefined;
  return {
    message: alone.faults.map((fault) => `Your ${fault.text}.`).join(" "),
    fault: alone.faults.map((fault) => fault.text).join("; "),
    ...(exact ? {} : { inferred: true }),
    ...shown(
      run,
      standard,
      theirs,
      exact ? explained : "This explains many of the oceans that differ, but not all.",
    ),
  };
}

/** A rule blamed for failures that no known fault explains. `failures` come smallest first. */
export function tellInference(survey: Survey, failures: readonly Observation[]): Failure {
  const { standard, lab } = survey;
  const run = failures.find((failure) => !meets(standard, failure));
  const differing = countDiffering(survey);
  const basis = `Your END differs on ${differing} of ${count(lab.observations.length, "ocean")}. No known fault explains them all, so this rule is inferred from the smallest ones.`;
  return {
    message: "Yours gives a wrong END, and this is the likeliest rule behind it.",
    fault: "a fault of no known kind",
    inferred: true,
    ...shown(run, standard, undefined, basis),
  };
}

/** A reading that fits the program, but that this course does not accept. */
export async function tellRefusedReading(
  survey: Survey,
  answer: keyof typeof readingTexts,
  base: Explanation,
): Promise<Failure> {
  const { standard } = survey;
  const ofTurn = answer === base.turn;
  const held = ofTurn ? { ...standard, lenient: true } : { ...standard, turn: base.turn };
  const run = await smallestWhere(survey, [(run) => !meets(held, run, base.faults) && !meets(standard, run)]);
  const wanted = readingTexts[ofTurn ? standard.turn : standard.stop];
  return {
    message: `In this course, ${wanted}. In yours, ${readingTexts[answer]}.`,
    fault: `takes the reading ${answer}`,
    ...shown(
      run,
      standard,
      survey.diagnosis.kind === "exact" ? base : undefined,
      "The course's config does not accept this reading.",
    ),
  };
}

/** A program whose END is no simulation at all. */
export async function tellNoSimulation(survey: Survey, because: "unchanged" | "unrelated"): Promise<Failure> {
  const { standard } = survey;
  const fault =
    because === "unchanged" ? "END is always the same as BEGINNING" : "END does not depend on BEGINNING";
  const run = await smallestWhere(survey, [(run) => /M|S/.test(run.beginning) && !meets(standard, run)]);
  return {
    message: `Your ${fault}, so no rule of the simulation is carried out.`,
    fault,
    ...shown(run, standard, undefined),
  };
}

function countDiffering({ lab, standard }: Survey): number {
  return lab.observations.filter((run) => !meets(standard, run)).length;
}

/** The smallest ocean found that passes the first of `tests` that any ocean passes. */
async function smallestWhere(
  { lab, steering }: Survey,
  tests: readonly Test[],
): Promise<Observation | undefined> {
  const runs = smallestFirst(lab.observations);
  for (const test of tests) {
    const starts: Observation[] = [];
    for (const run of runs) if (test(run) && starts.push(run) === 3) break;
    const holds = (trial: Trial): trial is Observation => isObservation(trial) && test(trial);
    if (starts.length > 0) return (await shrinkFailures(steering, starts, holds))[0];
  }
  return undefined;
}

function shown(
  run: Observation | undefined,
  standard: Standard,
  theirs: Explanation | undefined,
  basis?: string,
): Pick<Failure, "evidence" | "example"> {
  const closing = basis === undefined ? [] : [text(basis)];
  if (run === undefined) return { evidence: closing };
  return { evidence: [...showRun(run, standard, theirs), ...closing], example: exampleOf("end", run) };
}

/** The three oceans and a replay; with an explanation of theirs, also the first turn that goes wrong. */
export function showRun(run: Observation, standard: Standard, theirs: Explanation | undefined): Evidence[] {
  const expected = expectedEnd(standard, run);
  const stop = standard.stop === "between" ? "settle" : standard.stop;
  const right = storyOf({ turn: standard.turn, faults: [] }, stop, run.beginning, expected);
  const wrong = theirs && storyOf(theirs, "settle", run.beginning, run.end);
  return [
    ...comparison(run, expected),
    ...(wrong ? firstWrongTurn(right, wrong) : []),
    sweepBySweep(run.beginning, right, wrong),
  ];
}
