import { join } from "node:path";
import { resultsFileName } from "../../grade/open-results.js";
import type { Results } from "../../grade/results.js";
import type { Published } from "../../grade/store/publish.js";
import { nameAndId, scoreText } from "../../report/content/wording.js";
import { printable } from "../../report/printable.js";
import { classSummary } from "../../report/text/class-summary.js";
import { writeReports } from "../../report/write-reports.js";
import { exitCodes } from "../exit-codes.js";
import { terminalStyle, warn } from "../terminal.js";

/** The end of `grade` and `merge`: the reports, the class summary and the exit code. */
export async function conclude(out: string, { results, feedback, previous }: Published): Promise<void> {
  await writeReports(out, results, feedback);
  console.log(classSummary(results, terminalStyle()));
  if (previous !== undefined) console.log(`${markChanges(previous, results).map(printable).join("\n")}\n`);
  console.log(`Results: ${printable(join(out, resultsFileName))}`);
  console.log(`Report:  ${printable(join(out, "index.html"))}`);

  const problems = results.submissions
    .filter(({ status }) => status === "not-graded")
    .map(({ problem }) => problem);
  for (const problem of new Set(problems)) {
    warn(`${problems.filter((other) => other === problem).length} not graded. ${problem}`);
  }
  process.exitCode = problems.length > 0 ? exitCodes.trouble : exitCodes.ok;
}

function markChanges(previous: Results, results: Results): string[] {
  const [before, after] = [previous, results].map(
    ({ submissions }) => new Map(submissions.map((s) => [s.id, s])),
  );
  const everyone = new Map([...(before ?? []), ...(after ?? [])]);
  const lines = [...everyone].flatMap(([id, submission]) => {
    const [was, is] = [before?.get(id), after?.get(id)].map((result) =>
      result ? scoreText(result) : "absent",
    );
    return was === is ? [] : `  ${nameAndId(submission)}: ${was} → ${is}`;
  });
  return lines.length === 0
    ? ["No marks changed since the last run."]
    : ["Marks changed since the last run:", ...lines];
}
