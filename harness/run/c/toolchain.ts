import { realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Toolchain } from "../language.js";
import { findProgram } from "../launcher/find-program.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { runTool } from "../launcher/run-tool.js";

const install =
  "Install one: sudo apt install build-essential, or sudo dnf install gcc make libasan libubsan.";

export async function findToolchain(): Promise<Toolchain> {
  if (process.platform !== "linux") {
    const advice = "Run bigfish in WSL 2, a container or a virtual machine.";
    return { found: false, problem: "C programs can be refereed on Linux only.", advice };
  }
  const cc = findCompiler();
  if (cc === undefined)
    return { found: false, problem: "There is no C compiler (cc) on the PATH.", advice: install };
  const { ok, output } = await runTool(cc, ["--version"]);
  if (!ok) return { found: false, problem: `${cc} does not run: ${output.trim()}`, advice: install };
  return { found: true, version: output.split("\n")[0] ?? "" };
}

/** The compiler, and what a sandbox must show and set for it to work. */
export function compilerAccess(): Required<Pick<LaunchRequest, "toolchain" | "env">> {
  const cc = findCompiler();
  if (cc === undefined) throw new Error("There is no C compiler (cc) on the PATH.");
  const folders = [dirname(cc), dirname(realpathSync(cc))].filter(
    (bin) => !["/usr/bin", "/bin"].includes(bin),
  );
  const parts = ["bin", "lib", "lib64", "libexec", "include"];
  return {
    toolchain: folders.flatMap((bin) => [bin, ...parts.map((part) => join(bin, "..", part))]),
    env: { PATH: [...folders, "/usr/bin", "/bin"].join(delimiter), LC_ALL: "C", BIGFISH_CC: cc },
  };
}

function findCompiler(): string | undefined {
  return findProgram("cc") ?? findProgram("gcc") ?? findProgram("clang");
}
