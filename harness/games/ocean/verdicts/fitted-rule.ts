import type { Failure, Obstacle } from "../../breach.js";
import type { Evidence } from "../../judgement.js";
import { type Explanation, faultless, predict, reproduces, without } from "../faults/explanation.js";
import { shrinkFailures } from "../drive/shrink-failures.js";
import { smallestFirst } from "../drive/smaller.js";
import { expectedEnd, meets, type Standard } from "../referee/standard.js";
import { exampleOf } from "../example.js";
import { isObservation, type Observation, type Trial } from "../drive/trial.js";
import { readingTexts } from "../options.js";
import type { RuleId, SimulationRule } from "../rules.js";
import type { Survey } from "../survey.js";
import { count, grouped } from "../../../count.js";
import { comparison, text } from "./pictures.js";
import { fittedPlaces } from "./places/simulation-places.js";
import { firstWrongTurn, storyOf, sweepBySweep } from "./story.js";

type Test = (run: Observation) => boolean;

/** A rule that a known fault in `base` breaks, in a program that was not watched. */
export async function tellFault(survey: Survey, rule: SimulationRule, base: Explanation): Promise<Failure> {
  const { standard, diagnosis } = survey;
  const alone = without(base, (fault) => fault.rule !== rule);
  const mended = without(base, (fault) => fault.rule === rule);
  const differs: Test = (run) => !reproduces(faultless(base), run) && !meets(standard, run);
  const shownAlone: Test = (run) => differs(run) && reproduces(alone, run);
  const passesOnceMended: Test = ({ beginning }) =>
    reproduces(faultless(base), { beginning, end: predict(mended, beginning) });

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
    message: alone.faults
      .map((fault) => `${exact ? "Your" : "It looks as if your"} ${fault.text}.`)
      .join(" "),
    where: await fittedPlaces(survey.lab.observations.filter(shownAlone), survey, mended.faults.length === 0),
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

/** Why no rule can pass in a program that was not watched, and whose ENDs nothing explains. */
export function tellUnexplained(survey: Survey): Obstacle<RuleId> {
  const { standard, lab } = survey;
  const wrong = smallestFirst(lab.observations).filter((run) => !meets(standard, run));
  return {
    cause: "harness",
    message: `Your END is wrong on ${grouped(wrong.length)} of ${count(lab.observations.length, "ocean")}. Its turns could not be watched, and no known faults give those ENDs, so a person must tell which rules hold.`,
    evidence: wrong.slice(0, 1).flatMap((run) => comparison(run, expectedEnd(standard, run))),
  };
}

/** A reading that fits the program, but that this course does not accept. */
export async function tellRefusedReading(
  survey: Survey,
  answer: keyof typeof readingTexts,
): Promise<Failure> {
  const { standard, reading, diagnosis } = survey;
  const base =
    "base" in diagnosis ? diagnosis.base : faultless({ ...standard, turn: reading.turn ?? standard.turn });
  const ofTurn = answer === base.turn;
  const held = ofTurn ? { ...standard, lenient: true } : { ...standard, turn: base.turn };
  const run = await smallestWhere(survey, [
    (run) => reproduces(base, run) && !meets(held, run, base.faults) && !meets(standard, run),
  ]);
  const wanted = readingTexts[ofTurn ? standard.turn : standard.stop];
  return {
    message: `In your program, ${readingTexts[answer]}. In this course, ${wanted}.`,
    fault: `takes the reading ${answer}`,
    ...shown(run, standard, base, "The course's config does not accept this reading."),
  };
}

const absences = {
  unchanged: "END is always the same as BEGINNING",
  unrelated: "END does not depend on BEGINNING",
  "no-moves": "fish were never seen to eat their prey or to swim",
};

/** A program whose END is no simulation at all. */
export async function tellNoSimulation(survey: Survey, because: keyof typeof absences): Promise<Failure> {
  const { standard } = survey;
  const fault = absences[because];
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
  const right = storyOf(faultless(standard), stop, run.beginning, expected);
  const wrong = theirs && storyOf(theirs, "settle", run.beginning, run.end);
  return [
    ...comparison(run, expected),
    ...(wrong ? firstWrongTurn(right, wrong) : []),
    sweepBySweep(run.beginning, right, wrong),
  ];
}
