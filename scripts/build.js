import { existsSync } from "node:fs";
import { mendGlobalGitInstall } from "./global-git-install.js";

mendGlobalGitInstall();
if (!existsSync("node_modules/esbuild")) await import("./install.js");

const { default: bundle } = await import("./bundle.js");
await bundle();
