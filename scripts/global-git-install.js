import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * Under `npm install --global GIT_URL`, npm prepares its temporary clone with a second global install. That one
 * leaves out the build's tools, and turns the package's folder into a link to the clone, which is then deleted.
 * Putting the folder back lets the first install finish.
 */
export function mendGlobalGitInstall() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  const clone = realpathSync(".");
  if (!prefix || !name || !basename(clone).startsWith("git-clone")) return;

  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (existsSync(folder) && lstatSync(folder).isSymbolicLink() && realpathSync(folder) === clone) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
