import { type Command, Option } from "commander";
import { appendFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import { InputError, messageOf } from "../input-error.js";
import { writeAtomically } from "../files/write-atomically.js";
import { checkSubmission } from "../grade/check.js";
import { loadConfig } from "../grade/config/load-config.js";
import { Builder } from "../grade/judging/builder.js";
import type { CheckOptions } from "../grade/options.js";
import type { Checked, Feedback } from "../grade/results.js";
import { asJson } from "../report/formats/format.js";
import { type Formatted, formats } from "../report/formats/formats.js";
import { feedbackText } from "../report/text/feedback-text.js";
import { exitCodes } from "./exit-codes.js";
import { addGradingOptions, parseJobs } from "./grading/grading-options.js";
import { keepExamples } from "./grading/keep-examples.js";
import { watch } from "./grading/watch.js";
import { terminalStyle, warn } from "./terminal.js";

interface Flags extends CheckOptions {
  format: string;
  out?: string;
  watch?: boolean;
}

export function define(command: Command): void {
  addGradingOptions(command.argument("[path]", "a folder, a source file or a zip", "."))
    .addOption(
      new Option("--format <name>", "the form of the report")
        .choices(["text", "json", ...Object.keys(formats)])
        .default("text"),
    )
    .option("--out <dir>", "where to save the examples (default: your cache)")
    .option("--watch", "check again after every save")
    .option("--jobs <n>", "as for grade; one submission needs only one", parseJobs)
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish check BigFishGame.java\n  bigfish check fish.c --game penguins --watch",
    )
    .action(check);
}

async function check(path: string, flags: Flags): Promise<void> {
  if (flags.watch && flags.format !== "text") throw new InputError("--watch works only with --format text.");
  const builder = await Builder.open(await loadConfig(flags), flags.plain);
  const checkOnce = async (): Promise<Feedback["result"]> => {
    const checked = await checkSubmission(path, builder);
    builder.warnings.forEach(warn);
    await report(checked, path, flags);
    return checked.feedback.result;
  };
  try {
    await (flags.watch ? watch(path, builder.intakeOptions, checkOnce) : checkOnce());
  } finally {
    await builder.close();
  }
}

async function report(checked: Checked, path: string, flags: Flags): Promise<void> {
  const { feedback } = checked;
  await keepExamples(feedback, path, flags);
  const { stdout, summary, file, exitsZero } = format(checked, path, flags.format);
  process.stdout.write(stdout);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summary !== undefined && summaryFile) appendFileSync(summaryFile, summary);
  if (file !== undefined) {
    await writeAtomically(file.name, file.text).catch((error: unknown) => {
      warn(`Cannot write ${file.name}: ${messageOf(error)}`);
    });
  }

  if (feedback.result.status === "not-graded") {
    if (flags.format !== "text") warn(`Not graded. ${feedback.result.problem}`);
    process.exitCode = exitCodes.trouble;
  } else {
    process.exitCode = exitsZero || passes(feedback) ? exitCodes.ok : exitCodes.failed;
  }
}

function format({ results, feedback }: Checked, path: string, name: string): Formatted {
  const platform = formats[name];
  if (platform !== undefined) {
    const folder = relative(".", statSync(path).isDirectory() ? path : dirname(path)) || ".";
    return platform(feedback, { env: process.env, now: new Date(), folder });
  }
  return {
    stdout: name === "json" ? asJson(results) : feedbackText(feedback, terminalStyle()),
    exitsZero: false,
  };
}

/** A student can do nothing about a rule that a person has yet to mark. */
function passes({ grading, result }: Feedback): boolean {
  const manual = grading.rules.filter((rule) => rule.manual).map(({ id }) => id);
  return result.rules.every(({ id, status }) => status === "pass" || manual.includes(id));
}
