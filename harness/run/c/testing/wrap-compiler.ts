import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { vi } from "vitest";
import { scratch } from "../../../testing/scratch.js";
import { findProgram } from "../../launcher/find-program.js";

/** Puts a `cc` first on the PATH that runs `script`, in which `$real` is the true one. `others` go beside it. */
export function wrapCompiler(script: string, others: Record<string, string> = {}): void {
  const scripts = Object.entries({ cc: `real=${findProgram("cc")}\n${script}`, ...others });
  const home = scratch(
    Object.fromEntries(scripts.map(([name, text]) => [`bin/${name}`, `#!/bin/sh\n${text}\n`])),
  );
  for (const [name] of scripts) chmodSync(join(home, "bin", name), 0o755);
  vi.stubEnv("PATH", `${join(home, "bin")}${delimiter}${process.env.PATH}`);
}
