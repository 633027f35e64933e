import type { Breach, Coverage } from "../../breach.js";
import { isProvedByEnds, watchedIn } from "../diagnose.js";
import type { Options } from "../options.js";
import { needsIn } from "../referee/shown.js";
import { type RuleId, type SimulationRule, simulationRules } from "../rules.js";
import type { Survey } from "../survey.js";
import { tellFault, tellNoSimulation, tellRefusedReading, tellUnexplained } from "./fitted-rule.js";
import { watchedPlaces } from "./places/simulation-places.js";
import { tellWatched } from "./watched-rule.js";

const obstacles = {
  "nothing-printed": {
    message: "No run with fish printed both a BEGINNING and an END that could be read.",
    waitsFor: ["finishes", "output"],
  },
  "no-fish": { message: "No BEGINNING had any fish in it.", waitsFor: ["setup"] },
  "printed-late": {
    message: "The real BEGINNING is never printed, so END cannot be checked.",
    waitsFor: ["output"],
  },
} as const;

const aboutSweeps: readonly SimulationRule[] = ["swim", "scan-order", "stop"];
const eating = ["food-chain", "adjacency"] as const;
/** The rules whose faults can keep each from showing. */
const restsOn: Record<SimulationRule, readonly SimulationRule[]> = {
  "food-chain": ["adjacency", "eat-moves", "scan-order"],
  adjacency: ["food-chain", "eat-moves", "scan-order"],
  "eat-order": [...eating, "one-meal"],
  "one-meal": [...eating, "eat-moves"],
  "eat-moves": [...eating, "one-meal"],
  growth: [...eating, "one-meal", "eat-moves", "stop"],
  swim: ["scan-order"],
  "scan-order": ["swim", "food-chain"],
  stop: ["swim", "food-chain"],
};

/** The breaches of the nine rules of the simulation. */
export async function simulationBreaches(
  survey: Survey,
  options: Options,
): Promise<Breach<SimulationRule>[]> {
  const { diagnosis } = survey;
  if (diagnosis.kind !== "no-simulation")
    return [...(await brokenRules(survey)), ...(await refusedReadings(survey, options))];
  const failure = await tellNoSimulation(survey, diagnosis.because);
  return simulationRules.map((rule, index) => ({ ...failure, rule, ...(index > 0 && { evidence: [] }) }));
}

/** What has shown a rule that has no breach, or why nothing has. `broken` are the rules that fail. */
export function simulationCoverage(
  rule: SimulationRule,
  survey: Survey,
  broken: readonly RuleId[],
): Coverage<RuleId> {
  const { diagnosis } = survey;
  if (diagnosis.kind === "no-evidence") return { cause: "program", ...obstacles[diagnosis.because] };
  if (diagnosis.kind === "unexplained") return tellUnexplained(survey);
  const watched = watchedIn(diagnosis);
  if (watched?.shown.has(rule) || isProvedByEnds(rule, diagnosis)) return { proof: "" };

  // Where no fish eats, all the rules about meals wait for the same thing.
  const like = watched?.eats === false && !aboutSweeps.includes(rule) ? "eat-moves" : rule;
  const nearest = broken.filter((other) => [...restsOn[like], "finishes"].includes(other));
  const waitsFor = nearest.length > 0 ? nearest : broken;
  const unseen = watched
    ? `No turn was seen in which ${needsIn(survey.term)[like]}`
    : "No END would have shown a break of this rule";
  if (waitsFor.length === 0)
    return { cause: "harness", message: `${unseen}: the program could not be brought to such an ocean.` };
  return {
    cause: "program",
    message: `${unseen}. The fault under ${waitsFor.join(" or ")} is in the way.`,
    waitsFor,
  };
}

/** Why a person should look at a program with many broken rules, where one bug may be behind them all. */
export function restsOnGuesses({ diagnosis }: Survey): string[] {
  const rules =
    diagnosis.kind === "watched" && !diagnosis.watched.isByCell
      ? new Set(diagnosis.watched.wrong.map(({ rule }) => rule))
      : new Set();
  if (rules.size < 3) return [];
  return [
    `It does not go cell by cell, so whose turn it was is a guess from its frames. One bug may be behind several of the ${rules.size} rules that its turns break.`,
  ];
}

async function brokenRules(survey: Survey): Promise<Breach<SimulationRule>[]> {
  const { diagnosis, standard } = survey;
  const breaches: Breach<SimulationRule>[] = [];
  if ("base" in diagnosis) {
    const { base } = diagnosis;
    for (const rule of simulationRules.filter((id) => base.faults.some((fault) => fault.rule === id)))
      breaches.push({ rule, ...(await tellFault(survey, rule, base)) });
  }
  const watched = watchedIn(diagnosis);
  if (watched === undefined) return breaches;

  const open = simulationRules.filter((rule) => !isProvedByEnds(rule, diagnosis));
  const seen = open.flatMap((rule) => tellWatched(rule, watched, standard) ?? []);
  for (const breach of seen)
    breaches.push({ ...breach, where: await watchedPlaces(breach.rule, watched, survey, seen.length) });
  return breaches;
}

async function refusedReadings(survey: Survey, { readings }: Options): Promise<Breach<SimulationRule>[]> {
  const { turn, stop } = survey.reading;
  return [
    ...(turn === undefined || readings.turn.includes(turn)
      ? []
      : [{ rule: "scan-order" as const, ...(await tellRefusedReading(survey, turn)) }]),
    ...(stop === undefined || readings.stop.includes(stop)
      ? []
      : [{ rule: "stop" as const, ...(await tellRefusedReading(survey, stop)) }]),
  ];
}
