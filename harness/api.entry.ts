import { checkSubmission } from "./grade/check.js";
import { loadConfig } from "./grade/config/load-config.js";
import { gradeClass } from "./grade/grade.js";
import { Builder } from "./grade/judging/builder.js";
import type { CheckOptions, GradeOptions } from "./grade/options.js";
import type { Checked, Results } from "./grade/results.js";
import { writeReports } from "./report/write-reports.js";

export { InputError } from "./files/input-error.js";
export type { Checked, CheckOptions, GradeOptions, Results };
export type { Evidence, Feedback, RuleResult, SubmissionResult } from "./grade/results.js";

/** Grades one submission: a folder, a source file or a zip. It saves no examples. */
export async function check(path: string, options: CheckOptions = {}): Promise<Checked> {
  const builder = await Builder.open(await loadConfig(options), options.plain);
  return checkSubmission(path, builder).finally(() => builder.close());
}

/** Grades a class, and writes all that `bigfish grade` writes. */
export async function grade(source: string, options: GradeOptions): Promise<Results> {
  const { results, feedback } = await gradeClass(source, options);
  await writeReports(options.out, results, feedback);
  return results;
}
