#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { setFlagsFromString } from "node:v8";
import { InputError } from "../input-error.js";
import { packageVersion } from "../files/package-paths.js";
import { commands } from "./commands.js";
import { exitCodes } from "./exit-codes.js";

// Node 20 spends a sixth of a grading on optimising code that it will hardly run again, so it is told to wait longer.
// Later releases have a cheaper first optimiser, and complain of this flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");

// A closed pipe, as under `| head`, is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await (await createProgram(process.argv.slice(2, 4))).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

/** Loads only the commands named in `words`, which keeps start-up short. */
async function createProgram(words: string[]): Promise<Command> {
  const program = new Command("bigfish")
    .description("Grades two beginner assignments, and says rule by rule what is wrong.")
    .version(packageVersion())
    .exitOverride()
    .addHelpText(
      "after",
      "\nExamples:\n  bigfish check BigFishGame.java\n  bigfish grade class.zip --out marks",
    );
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (words.includes(name)) (await load()).define(command);
  }
  return program;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.ok : exitCodes.trouble;
  console.error(error instanceof InputError ? `bigfish: ${error.message}` : error);
  return exitCodes.trouble;
}
