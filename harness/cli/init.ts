import { type Command, Option } from "commander";
import { initCourse, type InitOptions } from "../course/init-course.js";
import { repositoryKinds, targets } from "../course/targets.js";
import { explainDiskError } from "../folder/disk-error.js";
import { printable } from "../report/printable.js";
import { padEnd, widest } from "../report/text/layout.js";
import { gameOption } from "./shared-options.js";
import { warn } from "./terminal.js";

const examples = `
Examples:
  bigfish init lab3
  bigfish init lab3 --for students
  bigfish init starter-repository --for github --config lab3/bigfish.yaml
  bigfish init class-repository --for gitlab --repository class`;

export function define(command: Command): void {
  command
    .argument("[dir]", "the course's folder, or a repository", ".")
    .addOption(
      new Option("--for <whom>", "also write a kit, a workflow or an autograder").choices(
        Object.keys(targets),
      ),
    )
    .addOption(
      new Option("--repository <kind>", "whose work the repository holds (default: student)").choices(
        repositoryKinds,
      ),
    )
    .addOption(gameOption())
    .option(
      "--config <file>",
      "the config to follow (default: bigfish.yaml in dir, which is written if missing)",
    )
    .option("--force", "replace files that differ, but never a config")
    .addHelpText("after", examples)
    .action(init);
}

async function init(dir: string, options: InitOptions): Promise<void> {
  const { followed, written, warnings } = await initCourse(dir, options).catch((error: unknown) => {
    throw explainDiskError(error, dir);
  });
  if (followed !== undefined) console.log(`Following ${printable(followed)}.`);
  const width = widest(written.map(({ path }) => printable(path)));
  for (const { outcome, path, purpose } of written) {
    const remark = outcome === "kept" ? "differs from what the config gives; --force replaces it" : purpose;
    console.log(`${outcome.padEnd(9)}  ${padEnd(printable(path), width)}  ${remark}`);
  }
  warnings.forEach(warn);
}
