import { type Command, InvalidArgumentError } from "commander";
import { count } from "../../count.js";
import { type Decided, MarkedClass } from "../../folder/marked-class.js";
import { markChanges, markWarnings } from "../../report/content/mark-changes.js";
import { nameAndId } from "../../report/content/wording.js";
import { printable } from "../../report/printable.js";
import { addOne } from "../shared-options.js";
import { warn } from "../terminal.js";

export interface MarkingFlags {
  overrides?: string[];
  by?: string;
}

/** The flags of every command that stores a person's decisions. */
export function addMarkingOptions(command: Command): Command {
  return command
    .option("--by <name>", "who is deciding (default: your login)")
    .option(
      "--overrides <file>",
      "keep decisions in this file, not in <dir>/overrides.yaml; if repeated, all apply and the last is written",
      addOne,
    );
}

export function parsePoints(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of points, such as 5 or 2.5.");
}

export async function withClass<Result>(
  path: string,
  { overrides }: MarkingFlags,
  work: (marked: MarkedClass) => Promise<Result>,
): Promise<Result> {
  const marked = new MarkedClass(path, { overrides, onWarning: warn });
  return work(marked).finally(() => marked.close());
}

/** Says what was stored, what it did to the marks, and what it did not do. */
export function tell({ folder }: MarkedClass, { decisions, rubric, before, after }: Decided): void {
  const [only, ...more] = [...decisions, ...rubric];
  const what =
    more.length === 0 && decisions.length === 1
      ? `the override ${only?.id}`
      : count(decisions.length, "override");
  if (decisions.length > 0) console.log(`Added to ${printable(folder.overrides.target)}: ${what}.`);
  const changes = markChanges(before.results, after.results);
  console.log(changes.length > 0 ? changes.join("\n") : "No mark changed.");

  const ids = new Set(decisions.map(({ student }) => student));
  const concerned = after.results.submissions.filter(({ id }) => ids.has(id));
  for (const warning of markWarnings(after.results, concerned)) warn(warning);
  for (const result of concerned) {
    if (result.status === "not-graded") warn(`${nameAndId(result)} is not graded. ${result.problem}`);
    else if (concerned.length === 1 && result.needsReview)
      warn(`It still needs review. ${result.reviewReasons.join(" ")}`);
    for (const { description, by = "somebody" } of result.changes.filter(({ clash }) => clash)) {
      warn(`${nameAndId(result)}, by ${by}: ${description} To settle the clash, decide again with --settle.`);
    }
  }
}
