import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, messageOf } from "../input-error.js";
import { writeAtomically } from "../files/write-atomically.js";
import { type Delivery, exportClass, type ExportOptions } from "../folder/export.js";
import { names } from "../folder/names.js";
import { count } from "../count.js";
import { exportSummary } from "../report/gradebook/export-summary.js";
import { gradebooks } from "../report/gradebook/gradebooks.js";
import { parseNumber } from "../report/gradebook/table/parse-number.js";
import { printable } from "../report/printable.js";
import { exitCodes } from "./exit-codes.js";
import { withClass } from "./marking/marking.js";

interface Options extends ExportOptions {
  out?: string;
  feedback?: string;
}

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .addOption(
      new Option("--to <platform>", "the gradebook to write for")
        .choices(Object.keys(gradebooks))
        .makeOptionMandatory(),
    )
    .option("--roster <file>", "the gradebook or worksheet downloaded from the platform")
    .option("--column <name>", "the assignment's column, where the roster has several")
    .option("--points <number>", "what the assignment is out of (default: as in the roster)", parseOutOf)
    .option("--map <file>", "a table that joins submissions, such as GitHub logins, to the roster")
    .option("--include-review", "also export those in need of review, as their scores stand")
    .option("--zero-missing", "give 0 to those in the roster who handed in nothing")
    .option("--changed", "only the marks that differ from the last export to that platform")
    .option("--out <file>", "write to this file, and not to stdout")
    .option("--feedback <zip>", "also write the zip of reports that Canvas or Moodle takes back")
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish export marks --to csv\n" +
        "  bigfish export marks --to canvas --roster grades.csv --out import.csv --feedback feedback.zip",
    )
    .action(run);
}

async function run(folder: string, options: Options): Promise<void> {
  checkNothingIsLost(folder, options);
  const { out, feedback, ...request } = options;
  const deliver = async ({ text, zip }: Delivery): Promise<void> => {
    if (feedback !== undefined && zip !== undefined) {
      await save(feedback, zip.bytes);
      for (const warning of zip.warnings) console.error(printable(warning));
      console.error(`Wrote feedback for ${count(zip.students, "student")} to ${feedback}.`);
    }
    if (out === undefined) process.stdout.write(text);
    else await save(out, text);
  };
  const exported = await withClass(folder, {}, (marked) =>
    exportClass(marked, { ...request, withFeedback: feedback !== undefined }, deliver),
  );
  console.error(exportSummary(exported));
  if (exported.marks.length + exported.unchanged === 0) process.exitCode = exitCodes.trouble;
}

function parseOutOf(text: string): number {
  const points = parseNumber(text);
  if (!points) throw new InvalidArgumentError("Give a number above 0, such as 10 or 7.5.");
  return points;
}

function checkNothingIsLost(folder: string, { roster, map, out, feedback }: Options): void {
  const used = [
    ...[names.results, names.record, names.overrides, names.page].map((name) => resolve(folder, name)),
    ...[roster, map].flatMap((path) => (path ? resolve(path) : [])),
  ];
  for (const path of [out, feedback].filter((given) => given !== undefined)) {
    if (used.includes(resolve(path)))
      throw new InputError(
        `Writing ${path} would overwrite a file that this command uses. Choose another name.`,
      );
    used.push(resolve(path));
  }
}

async function save(path: string, data: string | Uint8Array): Promise<void> {
  await writeAtomically(path, data).catch((error: unknown) => {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
  });
}
