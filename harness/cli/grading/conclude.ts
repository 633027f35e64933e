import { join } from "node:path";
import { names } from "../../folder/names.js";
import type { Replaced } from "../../folder/replace.js";
import { markChanges, markWarnings } from "../../report/content/mark-changes.js";
import { printable } from "../../report/printable.js";
import { classSummary } from "../../report/text/class-summary.js";
import { exitCodes } from "../exit-codes.js";
import { terminalStyle, warn } from "../terminal.js";

/** The end of `grade` and `merge`: the class summary and the exit code. */
export function conclude(out: string, { results, previous }: Replaced): void {
  console.log(classSummary(results, terminalStyle()));
  if (previous !== undefined) {
    const lines = markChanges(previous, results).map((line) => `  ${line}`);
    const heading =
      lines.length === 0 ? "No marks changed since the last run." : "Marks changed since the last run:";
    console.log(`${[heading, ...lines].join("\n")}\n`);
  }
  console.log(`Results: ${printable(join(out, names.results))}`);
  console.log(`Report:  ${printable(join(out, names.page))}`);

  for (const warning of markWarnings(results, results.submissions)) warn(warning);
  const problems = results.submissions
    .filter(({ status }) => status === "not-graded")
    .map(({ problem }) => problem);
  for (const problem of new Set(problems)) {
    warn(`${problems.filter((other) => other === problem).length} not graded. ${problem}`);
  }
  process.exitCode = problems.length > 0 ? exitCodes.trouble : exitCodes.ok;
}
