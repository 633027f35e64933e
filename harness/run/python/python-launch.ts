import { delimiter, dirname, join } from "node:path";
import { assetPath } from "../../files/package-paths.js";
import type { RunSettings } from "../language.js";
import type { LaunchRequest } from "../launcher/launch.js";
import type { Interpreter } from "./find-python.js";

/** No installed packages, no cached bytecode beside our files, and UTF-8 under any locale. */
const flags = ["-S", "-s", "-B", "-X", "utf8", "-W", "ignore"];

/** Installed packages alone may come to gigabytes. */
const unneeded =
  /^(site-packages|envs|pkgs|conda-meta|include|share|tests?|idlelib|tkinter|ensurepip|lib2to3|config-3.*)$|\.(a|opt-\d\.pyc)$/;

/** Runs one of the jobs of py/start.py. */
export function pythonLaunch(
  job: "outline" | "host" | "plain",
  python: Interpreter,
  { sandbox }: RunSettings,
): LaunchRequest {
  const { executable, prefix } = python;
  return {
    command: executable,
    args: [...flags, "../python/start.py", job],
    // Another user gets a twin of the installation, if the real one is out of its reach.
    toolchain: sandbox === "user" ? [prefix] : partsOf(python),
    unneeded,
    mounts: { python: assetPath("run", "python", "py") },
    env: {
      // Or a set of strings would come in another order in each process.
      PYTHONHASHSEED: "0",
      TZ: "UTC",
      // pyenv's builds name their libpython by its whole path, which leads out of that twin.
      ...(sandbox === "user" && { LD_LIBRARY_PATH: "../.toolchain/lib" }),
      // Conda keeps there the libraries that Python's own modules need.
      ...(process.platform === "win32" && { PATH: [prefix, join(prefix, "Library", "bin")].join(delimiter) }),
    },
  };
}

/** Not its whole prefix, which may be /usr/local or a home folder. */
function partsOf({ executable, prefix, library }: Interpreter): string[] {
  const brew = /^(.*)\/Cellar\//.exec(executable)?.[1];
  return [
    executable,
    dirname(library),
    join(prefix, "lib"),
    // Homebrew and Nix build each library into a folder of its own.
    ...(brew === undefined ? [] : ["Cellar", "opt", "lib"].map((name) => join(brew, name))),
    ...(executable.startsWith("/nix/store/") ? ["/nix/store"] : []),
  ];
}
