import { type Command, InvalidArgumentError } from "commander";
import { openResults } from "../grade/open-results.js";
import type { Override } from "../grade/overrides/override.js";
import { addOverride, defaultOverridesPath } from "../grade/overrides/overrides-file.js";
import { explainDiskError } from "../grade/store/output-folder.js";
import { printable } from "../report/printable.js";

type Flags = Omit<Override, "student" | "sources"> & { overrides?: string };

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .argument("<id>", "the submission's id")
    .requiredOption("--reason <text>", "why; the student's report shows it")
    .option("--rule <id>", "the rule that --points or --comment is about")
    .option("--points <n>", "the rule's points or, with no --rule, the whole score", parsePoints)
    .option("--comment <text>", "a comment for the student")
    .option("--patched <path>", "a mended copy to grade instead")
    .option("--deduct <n>", "points to take off the patched copy's score", parsePoints)
    .option("--reviewed", "you have looked at it: the score stands, and a held program may run")
    .option("--overrides <file>", "the file to add it to (default: overrides.yaml in <dir>)")
    .addHelpText(
      "after",
      [
        "\nExamples:",
        '  bigfish override marks a01 --rule growth --points 5 --reason "Right but for the count"',
        '  bigfish override marks a02 --patched mended/a02 --deduct 5 --reason "A missing semicolon"',
      ].join("\n"),
    )
    .action(override);
}

async function override(folder: string, student: string, { overrides, ...asked }: Flags): Promise<void> {
  const path = overrides ?? defaultOverridesPath(folder);
  const { results } = await openResults(folder);
  await addOverride(path, results, { student, ...asked }).catch((error: unknown) => {
    throw explainDiskError(error, path);
  });
  console.log(`Added to ${printable(path)}. Run bigfish grade again to apply it.`);
}

function parsePoints(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of points, such as 5 or 2.5.");
}
