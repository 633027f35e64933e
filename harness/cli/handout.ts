import type { Command } from "commander";
import { handout } from "../course/handout.js";
import { loadConfig } from "../grade/config/load-config.js";
import { configOption, gameOption } from "./shared-options.js";

export function define(command: Command): void {
  command
    .addOption(configOption())
    .addOption(gameOption())
    .addHelpText("after", "\nExample:\n  bigfish handout --config bigfish.yaml > handout.md")
    .action(async (flags: { config?: string; game?: string }) => {
      process.stdout.write(await handout(await loadConfig(flags)));
    });
}
