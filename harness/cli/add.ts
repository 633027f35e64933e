import type { Command } from "commander";
import { addHandIn, type Addition } from "../folder/add.js";
import { exitCodes } from "./exit-codes.js";
import { addMarkingOptions, type MarkingFlags, tell, withClass } from "./marking/marking.js";
import { warn } from "./terminal.js";

type Flags = MarkingFlags & Omit<Addition, "id" | "path">;

export function define(command: Command): void {
  command
    .argument("<dir>", "the output folder of bigfish grade")
    .argument("<id>", "the student's id: one in the class, or one that the roster has")
    .argument("<path>", "a folder, a source file or a zip")
    .requiredOption("--reason <text>", "why; the student's report shows it")
    .option("--name <text>", "the student's name")
    .option("--submitted-at <time>", 'when it came, for the late penalty: "2026-09-05 10:30"');
  addMarkingOptions(command)
    .addHelpText("after", '\nExample:\n  bigfish add marks 105 BigFishGame.java --reason "Sent by email"')
    .action(add);
}

async function add(folder: string, id: string, path: string, flags: Flags): Promise<void> {
  const { reason, name, submittedAt, by } = flags;
  await withClass(folder, flags, async (marked) => {
    const decided = await addHandIn(marked, { id, path, reason, name, submittedAt, by });
    tell(marked, decided);
    const { late, submissions } = decided.after.results;
    if (late && !submittedAt) warn("With no --submitted-at, nothing is taken off for lateness.");
    if (submissions.some((one) => one.id === id && one.status === "not-graded"))
      process.exitCode = exitCodes.trouble;
  });
}
