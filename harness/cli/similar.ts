import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { comparingThreadPath } from "../files/package-paths.js";
import { InputError } from "../input-error.js";
import { asJson } from "../report/formats/format.js";
import type { SimilarOptions } from "../similar/protocol.js";
import { addSimilarOptions } from "./marking/similar-options.js";
import { terminalStyle, warn } from "./terminal.js";

interface Flags extends SimilarOptions {
  format: "text" | "json";
}

export function define(command: Command): void {
  command.argument("<dir>", "the output folder of bigfish grade");
  addSimilarOptions(command)
    .addOption(
      new Option("--format <name>", "the form of the list").choices(["text", "json"]).default("text"),
    )
    .addHelpText(
      "after",
      "\nExample:\n  bigfish similar marks --starter handout --with 2025/marks 2024/marks",
    )
    .action(similar);
}

async function similar(folder: string, flags: Flags): Promise<void> {
  if (!existsSync(comparingThreadPath)) {
    throw new InputError(
      "This copy of bigfish only checks and grades. To compare programs, install bigfish itself.",
    );
  }
  const [{ Comparer }, { pairsText }] = await Promise.all([
    import("../similar/comparer.js"),
    import("../similar/pairs-text.js"),
  ]);
  const comparer = new Comparer(folder, flags);
  const likeness = await comparer.likeness.finally(() => comparer.close());
  for (const warning of likeness.warnings) warn(warning);
  process.stdout.write(flags.format === "json" ? asJson(likeness) : pairsText(likeness, terminalStyle()));
}
