import type { Command } from "commander";
import { merge } from "../grade/merge.js";
import { explainDiskError } from "../grade/store/output-folder.js";
import { conclude } from "./grading/conclude.js";

export function define(command: Command): void {
  command
    .argument("<dirs...>", "the output folder of every shard")
    .requiredOption("--out <dir>", "where to write the results and reports")
    .addHelpText("after", "\nExample:\n  bigfish merge part1 part2 part3 --out marks")
    .action(async (folders: string[], { out }: { out: string }) => {
      try {
        await conclude(out, await merge(folders, out));
      } catch (error) {
        throw explainDiskError(error, out);
      }
    });
}
