import { resolve } from "node:path";
import { packagePath } from "../../files/package-paths.js";
import { configFileName } from "../../grade/config/load-config.js";
import type { CheckOptions } from "../../grade/options.js";
import { isRepositoryCopy, isSameFile, ownCommand } from "./own-command.js";
import { suitsBatchFile, unixLine, windowsLine } from "./shell-words.js";

/**
 * The command that runs the submission at `path` on a saved example, under the options of this check. It never
 * holds the seed: the example has its own draws and names its game, and `run` takes any language.
 */
export function replayCommand(path: string, examplePath: string, { config, plain }: CheckOptions): string {
  const onWindows = process.platform === "win32";
  const own = ownCommand(onWindows && ![path, examplePath].every(suitsBatchFile));
  const needsConfig = config && !(own.config !== undefined && isSameFile(config, own.config));
  const flags = [...(needsConfig ? ["--config", operand(config)] : []), ...(plain ? ["--plain"] : [])];
  const words = [...own.words, "run", operand(path), "--replay", operand(examplePath), ...flags];
  return onWindows ? windowsLine(words) : unixLine(words);
}

/** Where a repository is checked by its own `.bigfish` folder, the command that works in any clone, on any system. */
export function repositoryCommand(
  path: string,
  fileName: string,
  { config }: CheckOptions,
): string | undefined {
  const byOwnRules = config && isSameFile(config, packagePath(configFileName));
  if (!isRepositoryCopy() || !byOwnRules || !isSameFile(path, ".")) return undefined;
  return `node .bigfish/dist/bigfish.js run . --replay ${fileName} --config .bigfish/${configFileName}`;
}

function operand(path: string): string {
  return path.startsWith("-") ? resolve(path) : path;
}
