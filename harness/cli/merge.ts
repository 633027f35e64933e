import type { Command } from "commander";
import { existsSync } from "node:fs";
import { merge } from "../grade/merge.js";
import { defaultOverridesPath } from "../grade/overrides/overrides-file.js";
import { explainDiskError } from "../grade/store/output-folder.js";
import { conclude } from "./grading/conclude.js";
import { warn } from "./terminal.js";

export function define(command: Command): void {
  command
    .argument("<dirs...>", "the output folder of every shard")
    .requiredOption("--out <dir>", "where to write the results and reports")
    .addHelpText("after", "\nExample:\n  bigfish merge part1 part2 part3 --out marks")
    .action(async (folders: string[], { out }: { out: string }) => {
      const overrides = defaultOverridesPath(out);
      if (existsSync(overrides)) {
        warn(
          `merge applies no overrides itself: ${overrides} counts only if each shard had it as --overrides.`,
        );
      }
      try {
        await conclude(out, await merge(folders, out));
      } catch (error) {
        throw explainDiskError(error, out);
      }
    });
}
