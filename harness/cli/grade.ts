import { type Command, InvalidArgumentError } from "commander";
import { gradeClass } from "../folder/grade.js";
import type { GradeOptions, Shard } from "../grade/options.js";
import { count } from "../count.js";
import { conclude } from "./grading/conclude.js";
import { addGradingOptions, parseJobs } from "./grading/grading-options.js";
import { showProgress } from "./grading/progress.js";
import { addOne } from "./shared-options.js";
import { warn } from "./terminal.js";

export function define(command: Command): void {
  command
    .argument("<source>", "a folder with a folder per student, or a learning platform's download")
    .requiredOption("--out <dir>", "where to write the results and reports");
  addGradingOptions(command)
    .option(
      "--overrides <file>",
      "decisions to apply besides overrides.yaml in --out; may be repeated",
      addOne,
    )
    .option("--jobs <n>", "submissions to judge at once (default: one per core)", parseJobs)
    .option("--shard <i/n>", "grade one of n parts of the class, for bigfish merge", parseShard)
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish grade download.zip --out marks\n  bigfish grade class --shard 1/3 --out part1",
    )
    .action(grade);
}

async function grade(source: string, flags: GradeOptions): Promise<void> {
  const progress = showProgress();
  const options = { ...flags, onProgress: progress.update, onWarning: warn };
  const graded = await gradeClass(source, options).finally(progress.stop);
  const { length } = graded.results.submissions;
  console.error(`Judged ${count(graded.judged, "new program")} among ${count(length, "submission")}.`);
  conclude(flags.out, graded);
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Write it like 2/3, with the first number from 1 to the second.");
}
