import { realpathSync } from "node:fs";
import { release } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type { Toolchain } from "../language.js";
import { findProgram } from "../launcher/find-program.js";
import type { LaunchRequest } from "../launcher/launch.js";
import { runTool } from "../launcher/run-tool.js";

/** The way out where the C game cannot run. */
export const elsewhere =
  "Check your work on Linux, such as WSL 2 on Windows or a virtual machine, or push it to your course's CI.";

const installOnLinux =
  "Install one: sudo apt install build-essential, or sudo dnf install gcc make libasan libubsan.";
const installOnMac = "Install Apple's command line tools: xcode-select --install";

export async function findToolchain(platform = process.platform): Promise<Toolchain> {
  if (platform === "win32") {
    const advice = "Run bigfish in WSL 2 (to get it: wsl --install), or push your work to your course's CI.";
    return { found: false, problem: "C programs cannot be refereed on Windows itself.", advice };
  }
  const advice = platform === "darwin" ? installOnMac : installOnLinux;
  const cc = findCompiler();
  if (cc === undefined) return { found: false, problem: "There is no C compiler (cc) on the PATH.", advice };
  if (await isEmptyStub(cc)) return { found: false, problem: "This Mac has no C compiler yet.", advice };
  const { ok, output } = await runTool(cc, ["--version"]);
  if (!ok) return { found: false, problem: `${cc} does not run: ${output.trim()}`, advice };
  // Apple's stub may warn before the compiler speaks.
  const lines = output.split("\n");
  return { found: true, version: lines.find((line) => line.includes("clang version")) ?? lines[0] ?? "" };
}

/** Tells one toolchain from another in the cache. Two compilers of one version may differ in their target. */
export async function toolchainKey(): Promise<string> {
  return JSON.stringify([findCompiler(), await findToolchain(), process.arch, release()]);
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

/** Every Mac has a `cc` beside `xcode-select`. With no compiler behind it, running it opens a dialog. */
async function isEmptyStub(cc: string): Promise<boolean> {
  const select = findProgram("xcode-select", [dirname(cc)]);
  return select !== undefined && !(await runTool(select, ["--print-path"])).ok;
}

function findCompiler(): string | undefined {
  return findProgram("cc") ?? findProgram("gcc") ?? findProgram("clang");
}
