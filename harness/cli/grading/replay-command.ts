import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { CheckOptions } from "../../grade/options.js";

/** The command that runs the submission at `path` on a saved example, under the options of this check. */
export function replayCommand(path: string, examplePath: string, { config, plain }: CheckOptions): string {
  const flags = [...(config ? ["--config", operand(config)] : []), ...(plain ? ["--plain"] : [])];
  return [...ownCommand(), "run", operand(path), "--replay", operand(examplePath), ...flags]
    .map(quote)
    .join(" ");
}

/** npm lends its own folders to the path only for as long as it runs us. */
function ownCommand(): string[] {
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"));
  if (folders.some((folder) => existsSync(join(folder, "bigfish")))) return ["bigfish"];
  const script = process.argv[1] ?? "";
  return script.endsWith(".js") ? ["node", script] : [script];
}

function operand(path: string): string {
  return path.startsWith("-") ? resolve(path) : path;
}

function quote(word: string): string {
  if (process.platform === "win32") return /^[\w.:/\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w.:/+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
