import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/** Whether this is the temporary clone that npm makes to install from a git URL. */
export function inNpmsClone() {
  return basename(realpathSync(".")).startsWith("git-clone");
}

/**
 * Under `npm install --global GIT_URL`, npm prepares its clone with a second global install. That one turns the
 * package's folder into a link to the clone, which is then deleted. Putting the folder back lets the first finish.
 */
export function mendGlobalFolder() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name) return;

  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (
    existsSync(folder) &&
    lstatSync(folder).isSymbolicLink() &&
    realpathSync(folder) === realpathSync(".")
  ) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
