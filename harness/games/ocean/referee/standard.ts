import type { Layout } from "../../../../reference/ocean/layout.js";
import { type Reading, stopReadings } from "../../../../reference/ocean/reading.js";
import { simulate } from "../../../../reference/ocean/simulate.js";
import type { TermRules } from "../../../../reference/ocean/term-rules.js";
import type { Options, stopAnswers } from "../options.js";
import {
  endsAnyTime,
  type Explanation,
  faultless,
  predict,
  reproduces,
  rulesOf,
  type Run,
} from "../faults/explanation.js";

export type StopAnswer = (typeof stopAnswers)[number];

/** What one program is held to: its own reading if the course accepts that, else the first that it does. */
export interface Standard {
  term: TermRules;
  turn: Reading["turn"];
  stop: StopAnswer;
  /** Whether any moment after only L fish remain will do. */
  lenient: boolean;
}

/** Which answer about stopping the runs show. */
export function stopAnswerOf(explanation: Explanation, runs: readonly Run[]): StopAnswer | undefined {
  if (endsAnyTime(explanation)) return undefined;
  return stopReadings.find((stop) => runs.every((run) => stopsAs(stop, explanation, run))) ?? "between";
}

export function standardFor(
  { term, turn }: Pick<Standard, "term" | "turn">,
  stop: StopAnswer | undefined,
  { readings }: Options,
): Standard {
  const accepted = <Answer>(own: Answer | undefined, answers: readonly Answer[]): Answer =>
    answers.find((answer) => answer === own) ?? (answers[0] as Answer);
  const held = accepted(stop, readings.stop);
  return {
    term,
    turn: accepted(turn, readings.turn),
    stop: held,
    lenient: held === "between" || (readings.stop.includes("between") && held === (stop ?? held)),
  };
}

/** `faults` are granted to the program, to look at one thing at a time. */
export function meets(
  { term, turn, stop, lenient }: Standard,
  run: Run,
  faults: Explanation["faults"] = [],
): boolean {
  return lenient || stop === "between"
    ? reproduces({ term, turn, faults }, run)
    : stopsAs(stop, { term, turn, faults }, run);
}

/** The END to show as the right one. Where several are right, the one nearest to what was printed. */
export function expectedEnd({ term, turn, stop }: Standard, run: Run): Layout {
  const explanation = faultless({ term, turn });
  if (stop !== "between") return predict(explanation, run.beginning, stop);

  const ends = /[MS]/.test(run.beginning) ? [] : [run.beginning];
  const world = simulate(run.beginning, rulesOf(explanation), (_, { ocean }) => {
    if (!ocean.has("M") && !ocean.has("S")) ends.push(ocean.layout());
  });
  const differences = (layout: Layout): number =>
    Array.from(layout).filter((cell, at) => cell !== run.end[at]).length;
  return ends.reduce(
    (best, end) => (differences(end) < differences(best) ? end : best),
    world.ocean.layout(),
  );
}

function stopsAs(stop: Reading["stop"], explanation: Explanation, { beginning, end }: Run): boolean {
  if (predict(explanation, beginning, stop) === end) return true;
  if (stop === "settle" || /[MS]/.test(beginning)) return false;
  // `do … while` sweeps once where `while` does not.
  const oneSweep = { ...rulesOf(explanation), isOver: ({ sweep }: { sweep: number }) => sweep > 0 };
  return simulate(beginning, oneSweep).ocean.layout() === end;
}
