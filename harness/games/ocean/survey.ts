import { type Layout, sizes } from "../../../reference/ocean/layout.js";
import type { BatchProgram, Program } from "../../run/program.js";
import type { JudgeContext } from "../game.js";
import type { RuleVerdict } from "../judgement.js";
import { Chance } from "./drive/chance.js";
import { diagnose, type Diagnosis } from "./faults/diagnose.js";
import { reproduces } from "./faults/explanation.js";
import { type Standard, standardFor, type StopAnswer, stopAnswerOf } from "./referee/standard.js";
import { verifiedLayouts } from "./fixtures.js";
import { Lab, type Trial } from "./drive/lab.js";
import type { Options } from "./options.js";
import { crowdedCases, openingCases } from "./drive/own-oceans.js";
import { isRefusable, Refusals } from "./drive/refusals.js";
import { Steering } from "./drive/steering/steering.js";
import { judgePlacement } from "./verdicts/placement.js";
import { argumentOrder } from "./verdicts/setup.js";

/** All that running a program has shown, and the means to ask it more. */
export interface Survey {
  seed: string;
  lab: Lab;
  steering: Steering;
  refusals: Refusals;
  placement: RuleVerdict;
  fixtures: { layouts: Layout[]; reached: Trial[] };
  diagnosis: Diagnosis;
  turnKnown: boolean;
  stop: StopAnswer | undefined;
  standard: Standard;
}

const ownOceans = 500;
/** Where steering fails, chance has to find what the fixtures would have shown. */
const unsteeredOceans = 2000;

/** Runs the program on oceans of its own, then on the fixtures, then on what the diagnosis asks for. */
export async function survey(
  program: Program,
  { seed, options, fixtureFolders }: JudgeContext<Options>,
): Promise<Survey> {
  const lab = new Lab(asBatch(program));
  const chance = new Chance(seed, "own oceans");
  await lab.run(openingCases(chance));
  const placement = await judgePlacement(lab, new Chance(seed, "placement"));
  await runOwnOceans(lab, chance, ownOceans);

  const refusals = new Refusals(lab.trials);
  const order = argumentOrder(lab.trials);
  const steering = new Steering(lab, new Chance(seed, "steering"), {
    order: order ?? sizes,
    sound: order !== undefined && placement.status === "pass",
    refuses: (args) => refusals.covers(args),
  });
  const layouts = fixtureFolders.flatMap(verifiedLayouts);
  const reached = lab.observations.length > 0 ? await steering.reach(layouts, true) : [];
  if (lab.steerable && reached.length < layouts.length * 0.8)
    await runOwnOceans(lab, chance, unsteeredOceans);

  return diagnosed({ seed, lab, steering, placement, fixtures: { layouts, reached } }, options);
}

/** Adds what follows from all the runs so far. */
export async function diagnosed(
  gathered: Pick<Survey, "seed" | "lab" | "steering" | "placement" | "fixtures">,
  options: Options,
): Promise<Survey> {
  const { lab, steering, seed } = gathered;
  const diagnosis = await diagnose(lab, steering, seed);
  return {
    ...gathered,
    refusals: new Refusals(lab.trials),
    diagnosis,
    ...readingOf(diagnosis, lab, options),
  };
}

/** Runs until `wanted` oceans have ended, or twice as many have been tried. */
async function runOwnOceans(lab: Lab, chance: Chance, wanted: number): Promise<void> {
  const ended = (): number => lab.trials.filter(({ end }) => end !== undefined).length;
  for (let left = 2 * wanted; left > 0 && ended() < wanted;) {
    const lost = lab.trials.filter(({ end }) => end === undefined);
    const fussy = lost.length > 0 && lost.every((trial) => isRefusable(trial.case.args));
    const cases = crowdedCases(Math.min(left, Math.max(20, wanted - ended())), chance, fussy);
    left -= cases.length;
    await lab.run(cases);
    if (ended() === 0) return;
  }
}

function readingOf(
  diagnosis: Diagnosis,
  lab: Lab,
  options: Options,
): Pick<Survey, "turnKnown" | "stop" | "standard"> {
  if (!("base" in diagnosis))
    return { turnKnown: false, stop: undefined, standard: standardFor("rescan", undefined, options) };
  const { base } = diagnosis;
  const exact = diagnosis.kind === "exact";
  const matched = exact ? lab.observations : lab.observations.filter((run) => reproduces(base, run));
  const stop = stopAnswerOf(base, matched, exact ? 0 : 0.05);
  return { turnKnown: !exact || diagnosis.turnKnown, stop, standard: standardFor(base.turn, stop, options) };
}

function asBatch(program: Program): BatchProgram {
  if (program.kind !== "batch") throw new Error("The ocean game needs a program that takes arguments.");
  return program;
}
