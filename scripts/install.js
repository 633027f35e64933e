// Installs the locked dependencies unless they are already in place. It must run with none installed.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --global=false", { stdio: "inherit" });
}
