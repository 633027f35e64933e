import { type Command, InvalidArgumentError } from "commander";
import { configOption, gameOption } from "../shared-options.js";

/** The flags that choose how a program is judged. They give `CheckOptions`. */
export function addGradingOptions(command: Command): Command {
  return command
    .addOption(gameOption())
    .option("--languages <list>", "accept these too, such as typescript,javascript", addWords)
    .option("--seed <text>", "chooses the cases (default: BIGFISH_SEED, or the config's)")
    .addOption(configOption())
    .option("--plain", "start a real process for each run: slow, and reaches no fixtures");
}

export function parseJobs(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function addWords(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(/[\s,]+/).filter(Boolean)];
}
