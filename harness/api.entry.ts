import { type Counts, seededLayout } from "../reference/ocean/layout.js";
import { printLayout } from "../reference/ocean/print.js";
import { defaultReading, type Reading } from "../reference/ocean/reading.js";
import { endOf } from "../reference/ocean/simulate.js";
import { randomStart } from "../reference/penguins/board.js";
import { transcript } from "../reference/penguins/match.js";
import { gradeClass } from "./folder/grade.js";
import { parseArguments } from "./games/ocean/arguments.js";
import { parseLayout } from "./games/ocean/output/layout-file.js";
import { termOf, termSchema, type WrittenTerm } from "./games/ocean/term-schema.js";
import { checkSubmission } from "./grade/check.js";
import { loadConfig } from "./grade/config/load-config.js";
import { Builder } from "./grade/judging/builder.js";
import type { CheckOptions, GradeOptions } from "./grade/options.js";
import type { Checked, Results } from "./grade/results.js";
import { parseGiven } from "./grade/yaml/describe-issue.js";

export { InputError } from "./input-error.js";
export type {
  Checked,
  CheckOptions,
  GradeOptions,
  Reading as OceanReading,
  Results,
  WrittenTerm as OceanRules,
};
export type { Evidence, Feedback, RuleResult, SubmissionResult } from "./grade/results.js";

/** Grades one submission: a folder, a source file or a zip. It saves no examples. */
export async function check(path: string, options: CheckOptions = {}): Promise<Checked> {
  const builder = await Builder.open(await loadConfig(options), options.plain);
  return checkSubmission(path, builder).finally(() => builder.close());
}

/** Grades a class, and writes all that `bigfish grade` writes. */
export async function grade(source: string, options: GradeOptions): Promise<Results> {
  return (await gradeClass(source, options)).results;
}

/** A BEGINNING in the handout's form: the one that `bigfish ocean --seed` gives. */
export function randomOcean({ L, M, S }: Counts, side: number, seed: string): string {
  const valid = parseArguments([L, M, S, side].map(String));
  return printLayout(seededLayout(valid.counts, valid.side, seed));
}

/** The END, in the handout's form, that follows from a BEGINNING in any form that a layout file may have. `rules` are as in the config. */
export function oceanEnd(
  beginning: string,
  reading: Partial<Reading> = {},
  rules: Partial<WrittenTerm> = {},
): string {
  const { turn = defaultReading.turn, stop = defaultReading.stop } = reading;
  const term = termOf(parseGiven(termSchema, rules));
  return printLayout(endOf(parseLayout(beginning, "The BEGINNING"), { turn, stop }, term));
}

/** What `bigfish penguins --seed` shows when `moves` are typed, such as "DOWN 2". */
export function playPenguins(seed: string, moves: readonly string[]): string {
  return transcript(randomStart(seed), moves);
}
