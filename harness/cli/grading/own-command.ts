import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, join, relative } from "node:path";
import { packagePath } from "../../files/package-paths.js";
import { configFileName } from "../../grade/config/load-config.js";

/** How to start this very copy of bigfish from the working directory. Another on the path may differ. */
export interface OwnCommand {
  words: string[];
  /** The config that those words pass on by themselves. */
  config?: string;
}

/** With `byNode`, no launcher or script comes between the shell and Node. */
export function ownCommand(byNode: boolean): OwnCommand {
  const script = packagePath("dist", "bigfish.js");
  const launcher = byNode ? undefined : kitLauncher();
  if (launcher !== undefined) return { words: launcher, config: packagePath(configFileName) };
  return { words: !byNode && isOnPath(script) ? ["bigfish"] : ["node", shortPath(script)] };
}

/** Whether this copy is the `.bigfish` folder of the repository that we are in. */
export function isRepositoryCopy(): boolean {
  return isSameFile(".bigfish", packagePath());
}

export function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);
}

/** A kit holds its launchers beside the folder `tool`, which is the package, and in any folder that its unzipper added. */
function kitLauncher(): string[] | undefined {
  const isWrapped =
    basename(packagePath("..", "..")) === "bigfish-kit" && existsSync(packagePath("..", "..", "bigfish.cmd"));
  const kit = isWrapped ? packagePath("..", "..") : packagePath("..");
  const [unix, windows] = [join(kit, "bigfish"), join(kit, "bigfish.cmd")];
  if (basename(packagePath()) !== "tool" || !existsSync(unix) || !existsSync(windows)) return undefined;
  // Unzipping may have lost the launcher's mode.
  if (process.platform !== "win32") return ["sh", shortPath(unix)];

  // PowerShell takes a first word in quotes for a string, so a path that needs them is left to node.
  const path = relative(".", windows);
  return /^[\w.\\-]+$/.test(path) ? [`.\\${path}`] : undefined;
}

/** npm lends its own folders to the path only for as long as it runs us. */
function isOnPath(script: string): boolean {
  const folder = (process.env.PATH ?? "")
    .split(delimiter)
    .find((entry) => !entry.includes("node_modules") && existsSync(join(entry, "bigfish")));
  if (folder === undefined) return false;
  // On Windows npm makes no link, but a script beside its node_modules.
  return (
    isSameFile(join(folder, "bigfish"), script) ||
    isSameFile(join(folder, "node_modules", "bigfish"), packagePath())
  );
}

function shortPath(path: string): string {
  const fromHere = relative(".", path);
  return /^(\.\.|-)/.test(fromHere) ? path : fromHere;
}
