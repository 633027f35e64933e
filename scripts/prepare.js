// Builds the package and its types. npm runs it for `npm ci`, `npm pack` and an install from a git URL.
import { existsSync } from "node:fs";
import { inNpmsClone, mendGlobalFolder } from "./git-install.js";

if (inNpmsClone()) mendGlobalFolder();

// A global install leaves out the build's tools.
if (!existsSync("node_modules/esbuild")) await import("./install.js");

// npm prepares its clone twice.
if (!(inNpmsClone() && existsSync("dist/types"))) {
  await import("./build.js");
  await import("./declarations.js");
}
