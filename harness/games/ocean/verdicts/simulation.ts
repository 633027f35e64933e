import type { RuleVerdict } from "../../judgement.js";
import type { Diagnosis } from "../faults/diagnose.js";
import { isProved } from "../faults/proof.js";
import type { Options } from "../options.js";
import { type SimulationRule, simulationRules } from "../rules.js";
import type { Survey } from "../survey.js";
import { tellFault, tellInference, tellNoSimulation, tellRefusedReading } from "./broken-rule.js";
import { fails, passes, unknown } from "./verdict.js";

const obstacles = {
  "nothing-printed": "No run printed both a BEGINNING and an END that could be read.",
  "no-fish": "No BEGINNING had any fish in it.",
  "printed-late": "The real BEGINNING is never printed, so END cannot be checked.",
};

/** The nine rules that only END can show. */
export async function judgeSimulation(survey: Survey, options: Options): Promise<RuleVerdict[]> {
  const { diagnosis } = survey;
  if (diagnosis.kind === "no-evidence") {
    return simulationRules.map((rule) => unknown(rule, "program", obstacles[diagnosis.because]));
  }
  if (diagnosis.kind === "no-simulation") {
    const failure = await tellNoSimulation(survey, diagnosis.because);
    const pointer = { ...failure, evidence: [] };
    return simulationRules.map((rule, index) => fails(rule, index === 0 ? failure : pointer));
  }

  const verdicts: RuleVerdict[] = [];
  for (const rule of simulationRules) verdicts.push(await judgeRule(rule, survey, diagnosis, options));
  return verdicts;
}

async function judgeRule(
  rule: SimulationRule,
  survey: Survey,
  diagnosis: Extract<Diagnosis, { base: unknown }>,
  { readings }: Options,
): Promise<RuleVerdict> {
  const { base } = diagnosis;
  const { lab, steering, seed, stop, turnKnown } = survey;
  if (base.faults.some((fault) => fault.rule === rule))
    return fails(rule, await tellFault(survey, rule, base));

  const blamed = diagnosis.kind === "inferred" ? diagnosis.blamed.get(rule) : undefined;
  if (blamed !== undefined) return fails(rule, tellInference(survey, blamed));

  if (rule === "scan-order" && turnKnown && !readings.turn.includes(base.turn)) {
    return fails(rule, await tellRefusedReading(survey, base.turn, base));
  }
  if (rule === "stop" && stop !== undefined && !readings.stop.includes(stop)) {
    return fails(rule, await tellRefusedReading(survey, stop, base));
  }

  if (await isProved(rule, base, lab, steering, seed)) return passes(rule);
  const hindered =
    base.faults.length > 0 ||
    diagnosis.kind === "inferred" ||
    lab.trials.some(({ end }) => end === undefined);
  return hindered
    ? unknown(rule, "program", "Another fault keeps every ocean from showing this rule. Mend that one first.")
    : unknown(rule, "harness", "The program could not be brought to an ocean that would show this rule.");
}
