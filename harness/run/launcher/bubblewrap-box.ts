import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../files/package-paths.js";
import { findProgram } from "./find-program.js";
import { emptyBox } from "./folder-box.js";
import type { Box, LaunchRequest } from "./box.js";
import { limitProcessesInNamespace } from "./process-limit.js";
import { runTool } from "./run-tool.js";

/** Not all of /usr: people keep projects in /usr/src, /usr/share and /usr/local. */
const system = [
  ...["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"],
  ...["/etc/alternatives", "/etc/ld.so.cache"],
];

const isolation = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

let limitsSize: Promise<boolean> | undefined;

/** Namespaces of its own: no network, no other process, and no file but those asked for. */
export async function bubblewrapBox(request: LaunchRequest, scratchBytes: number): Promise<Box> {
  const bwrap = findProgram("bwrap");
  if (bwrap === undefined) throw new Error("bubblewrap is not installed.");
  // Releases before 0.7 cannot limit a folder in memory, so theirs is on disk and watched.
  limitsSize ??= runTool(bwrap, ["--help"]).then(({ output }) => output.includes("--size"));
  const onDisk = (await limitsSize) ? undefined : emptyBox("none");
  const scratch = onDisk ? ["--bind", onDisk.scratch] : ["--size", String(scratchBytes), "--tmpfs"];
  const mounts = Object.entries(request.mounts ?? {});
  const commandLine = [
    ...[bwrap, ...isolation, "--proc", "/proc", "--dev", "/dev", "--dir", "/tmp"],
    ...show([...system, ...(request.toolchain ?? [])]),
    ...mounts.flatMap(([name, path]) => ["--ro-bind", path, `/box/${name}`]),
    ...[...scratch, "/box/scratch", "--chdir", "/box/scratch", "--setenv", "TMPDIR", "/box/scratch"],
    ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
    ...["--", ...limitProcessesInNamespace(), request.command, ...request.args],
  ];
  return { guard: () => undefined, close: () => Promise.resolve(), ...onDisk, commandLine };
}

function show(paths: string[]): string[] {
  const present = [...new Set(paths)].filter((path) => existsSync(path));
  const outermost = present.filter((path) => !present.some((other) => isInside(path, other)));
  // Installed beside Node's own libraries, bigfish would bring its goldens into view.
  const ours = realpathSync(packagePath());
  const hidden = outermost.some((path) => isInside(ours, path))
    ? ["--tmpfs", ours, "--remount-ro", ours]
    : [];
  return [...outermost.flatMap(showOne), ...hidden];
}

function showOne(path: string): string[] {
  const isSystemLink = system.includes(path) && lstatSync(path).isSymbolicLink();
  return isSystemLink ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(join(folder, "/"));
}
