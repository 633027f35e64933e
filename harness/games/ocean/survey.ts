import { sizes } from "../../../reference/ocean/layout.js";
import type { Reading } from "../../../reference/ocean/reading.js";
import type { TermRules } from "../../../reference/ocean/term-rules.js";
import type { BatchProgram, Program } from "../../run/program.js";
import type { Coverage, Failure } from "../breach.js";
import type { JudgeContext } from "../game.js";
import { Chance } from "./drive/chance.js";
import { runCostlyOceans } from "./drive/costly-oceans.js";
import { diagnose, type Diagnosis } from "./diagnose.js";
import { everyFaultless } from "./faults/explanation.js";
import { compare } from "./faults/improve.js";
import { type Standard, standardFor, type StopAnswer, stopAnswerOf } from "./referee/standard.js";
import { layoutsIn } from "./fixtures/layouts.js";
import { Lab } from "./drive/lab.js";
import type { Begun } from "./drive/trial.js";
import type { Options } from "./options.js";
import { crowdedCases, openingCases } from "./drive/own-oceans.js";
import { isRefusable, Refusals } from "./drive/refusals.js";
import type { RuleId } from "./rules.js";
import { Steering } from "./drive/steering/steering.js";
import { termOf } from "./term-schema.js";
import { judgePlacement } from "./verdicts/placement.js";
import { argumentOrder, hasCounts } from "./verdicts/setup.js";
import type { Means } from "./watch.js";

/** All that running a program has shown, and the means to ask it more. */
export interface Survey extends Means {
  refusals: Refusals;
  placement: Failure | Coverage<RuleId>;
  diagnosis: Diagnosis;
  /** As far as it can be told. */
  reading: { turn?: Reading["turn"]; stop?: StopAnswer };
  standard: Standard;
}

const ownOceans = 500;
const fewestCounted = 20;
/** Where steering fails, chance has to find what the fixtures would have shown. */
const unsteeredOceans = 2000;
/** Enough for the small fixtures. For a large one, the program's own oceans are as good, and far cheaper. */
const searchRuns = 4000;

/** A program after its first few runs, and the stream that chooses its next ones. */
export interface Opened {
  lab: Lab;
  chance: Chance;
}

export async function opened(program: Program, seed: string): Promise<Opened> {
  const lab = new Lab(asBatch(program));
  const chance = new Chance(seed, "own oceans");
  await lab.open(openingCases(chance));
  return { lab, chance };
}

/** Runs the program on oceans of its own, then on the fixtures, then on what the diagnosis asks for. */
export async function survey(
  { lab, chance }: Opened,
  { seed, options, fixtureFolders }: JudgeContext<Options>,
): Promise<Survey> {
  const term = termOf(options.rules);
  if (lab.isCostly) await runCostlyOceans(lab, chance);
  const placement = await judgePlacement(lab, new Chance(seed, "placement"));
  if (!lab.isCostly) await runOwnOceans(lab, chance, ownOceans);

  const refusals = new Refusals(lab.trials);
  const order = argumentOrder(lab.trials);
  if (order === undefined) setMiscountsAside(lab);
  const steering = new Steering(lab, new Chance(seed, "steering"), {
    order: order ?? sizes,
    sound: order !== undefined && "proof" in placement && !lab.isCostly,
    refuses: (args) => refusals.covers(args),
  });
  const layouts = await layoutsIn(fixtureFolders, term);
  const reached = lab.trials.some(({ beginning }) => beginning !== undefined && /[LMS]/.test(beginning))
    ? await steering.reach(layouts, searchRuns)
    : [];
  if (lab.steerable && !lab.isCostly && reached.length < layouts.length * 0.8 && isMostlyRight(lab, term))
    await runOwnOceans(lab, chance, unsteeredOceans);

  return diagnosed({ seed, term, lab, steering, placement, fixtures: { layouts, reached } }, options);
}

/** Adds what follows from all the runs so far. */
export async function diagnosed(
  gathered: Means & Pick<Survey, "placement">,
  options: Options,
): Promise<Survey> {
  const { term, lab } = gathered;
  const diagnosis = await diagnose(gathered);
  const reading = readingOf(diagnosis, lab);
  const turn = reading.turn ?? ("base" in diagnosis ? diagnosis.base.turn : "rescan");
  return {
    ...gathered,
    refusals: new Refusals(lab.trials),
    diagnosis,
    reading,
    standard: standardFor({ term, turn }, reading.stop, options),
  };
}

/**
 * A BEGINNING with the wrong fish may not be the ocean that the program has: one fish may hide another, or have grown
 * before it is printed. So the simulation is judged on the other runs, if there are enough.
 */
function setMiscountsAside(lab: Lab): void {
  const isCounted = (trial: Begun): boolean => hasCounts(trial, sizes);
  const telling = lab.observations.filter(
    (run) => isCounted(run) && sizes.every((size) => run.beginning.includes(size)),
  );
  if (telling.length >= fewestCounted) lab.believeOnly(isCounted);
}

/** Where most ENDs are wrong, more of them would show no rare fault. */
function isMostlyRight({ observations }: Lab, term: TermRules): boolean {
  return everyFaultless(term).some((correct) => {
    const { matched, missed } = compare(correct, observations);
    return matched.length >= missed.length;
  });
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

function readingOf(diagnosis: Diagnosis, lab: Lab): Survey["reading"] {
  if (diagnosis.kind === "watched") return { turn: diagnosis.watched.turn, stop: diagnosis.watched.stop };
  if (diagnosis.kind !== "exact") return {};
  const { base, turnKnown, watched } = diagnosis;
  return { turn: turnKnown ? base.turn : watched?.turn, stop: stopAnswerOf(base, lab.observations) };
}

function asBatch(program: Program): BatchProgram {
  if (program.kind !== "batch") throw new Error("The ocean game needs a program that takes arguments.");
  return program;
}
