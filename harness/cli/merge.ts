import type { Command } from "commander";
import { merge } from "../folder/merge.js";
import { conclude } from "./grading/conclude.js";
import { warn } from "./terminal.js";

export function define(command: Command): void {
  command
    .argument("<dirs...>", "the output folder of every shard")
    .requiredOption("--out <dir>", "where to write the results and reports")
    .addHelpText("after", "\nExample:\n  bigfish merge part1 part2 part3 --out marks")
    .action(async (folders: string[], { out }: { out: string }) => {
      conclude(out, await merge(folders, out, { onWarning: warn }));
    });
}
