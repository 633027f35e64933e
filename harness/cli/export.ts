import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, messageOf } from "../input-error.js";
import { writeAtomically } from "../files/write-atomically.js";
import { openResults, resultsFileName } from "../grade/open-results.js";
import { count } from "../count.js";
import { exportMarks, type ExportRequest } from "../report/gradebook/export-marks.js";
import { exportSummary } from "../report/gradebook/export-summary.js";
import { feedbackZip } from "../report/gradebook/feedback-zip.js";
import { gradebooks } from "../report/gradebook/gradebooks.js";
import { parseNumber } from "../report/gradebook/table/parse-number.js";
import { printable } from "../report/printable.js";
import { exitCodes } from "./exit-codes.js";

interface Options extends ExportRequest {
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
    .option("--points <number>", "what the assignment is out of (default: as in the roster)", parsePoints)
    .option("--map <file>", "a table that joins submissions, such as GitHub logins, to the roster")
    .option("--include-review", "also export those in need of review, as their scores stand")
    .option("--zero-missing", "give 0 to those in the roster who handed in nothing")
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
  const { results, feedback } = await openResults(folder);
  if (results.shard)
    throw new InputError(`${folder} holds one shard of a class. Join them with bigfish merge first.`);
  const exported = await exportMarks(results, options);

  if (options.feedback !== undefined) {
    const zip = await feedbackZip(gradebooks[options.to], exported.marks, feedback);
    await save(options.feedback, zip.bytes);
    for (const who of zip.undeliverable)
      console.error(`No feedback for ${printable(who)}, who uploaded no file.`);
    console.error(`Wrote feedback for ${count(zip.students, "student")} to ${options.feedback}.`);
  }
  if (options.out === undefined) process.stdout.write(exported.text);
  else await save(options.out, exported.text);
  console.error(exportSummary(exported));
  if (exported.marks.length === 0) process.exitCode = exitCodes.trouble;
}

function parsePoints(text: string): number {
  const points = parseNumber(text);
  if (!points) throw new InvalidArgumentError("Give a number above 0, such as 10 or 7.5.");
  return points;
}

function checkNothingIsLost(folder: string, { roster, map, out, feedback }: Options): void {
  const used = [
    resolve(folder, resultsFileName),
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
