import { execa } from "execa";
import { constants } from "node:os";
import type { Socket } from "node:net";
import type { Duplex, Readable, Writable } from "node:stream";
import { megabyte } from "../../limits.js";
import type { RunSettings } from "../language.js";
import type { Box, LaunchRequest } from "./box.js";
import { bubblewrapBox } from "./bubblewrap-box.js";
import { drain } from "./drain.js";
import { folderBox } from "./folder-box.js";
import { limitProcesses } from "./process-limit.js";
import { QuietClock } from "./quiet-clock.js";
import { killGroup } from "./reaper.js";
import { watchSize } from "./scratch-size.js";
import { asUnixCode } from "./windows-process.js";

export type { LaunchRequest };

/** Listen to the streams before awaiting anything else: output that has no listener is dropped. */
export interface Launched {
  /** Writing to a process that has ended is harmless. */
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  pipes: Duplex[];
  clock: QuietClock;
  /** Settles once it has ended with all that it started, its output is read, and its scratch is gone. */
  ended: Promise<Ending>;
  /** Kills it and all that it started. Safe to call at any time, and again. */
  stop(): Promise<Ending>;
}

export interface Ending {
  /** Its exit code, or as in a shell, 128 plus the number of the signal that ended it. */
  code: number;
  /** Whether it was killed for filling its scratch. Under bubblewrap, its writes fail instead. */
  overfilled: boolean;
}

/** Starts a process in the sandbox. Nothing of it outlives this thread, however the thread ends. */
export async function launch(request: LaunchRequest, settings: RunSettings): Promise<Launched> {
  const scratchBytes = Math.ceil((request.scratchMegabytes ?? settings.limits.scratchMegabytes) * megabyte);
  const box =
    settings.sandbox === "bubblewrap"
      ? await bubblewrapBox(request, scratchBytes)
      : await folderBox(request, settings.sandbox);
  const [file = "", ...args] = underSystemLimits(box, scratchBytes, request.cpuSeconds);
  const child = execa(file, args, {
    stdio: ["pipe", "pipe", "pipe", ...Array<"pipe">(request.pipes ?? 0).fill("pipe")],
    cwd: box.scratch ?? "/",
    // No Windows program starts without SystemRoot.
    env: { SystemRoot: process.env.SystemRoot, TMPDIR: box.scratch, ...request.env },
    extendEnv: false,
    uid: box.user,
    gid: box.user,
    detached: process.platform !== "win32",
    cleanup: false,
    buffer: false,
    reject: false,
  });
  const group = child.pid;
  if (group === undefined) {
    await box.close();
    throw new Error(`Could not start ${request.command}: ${(await child).originalMessage}`);
  }
  box.guard(group);

  let running = true;
  let overfilled = false;
  const kill = (): void => {
    if (running) killGroup(group);
    running = false;
  };
  const unwatch = watchSize(box.scratch, scratchBytes, () => {
    overfilled = true;
    kill();
  });
  const streams = child.stdio as unknown as Duplex[];
  for (const stream of streams) stream.on("error", () => undefined);
  const clock = new QuietClock(group, () => (streams[1] as Socket).bytesRead);

  if (process.platform !== "win32") streams[0]?.write("\n");

  const exited = new Promise<number>((resolve) => {
    child.once("exit", (code, signal) =>
      resolve(code === null ? 128 + constants.signals[signal ?? "SIGKILL"] : asUnixCode(code)),
    );
  });
  const ended = exited.then(async (code) => {
    running = false;
    unwatch();
    clock.close();
    await box.close();
    await drain(child);
    return { code, overfilled };
  });
  const stop = (): Promise<Ending> => {
    kill();
    return ended;
  };
  const [stdin, stdout, stderr, ...pipes] = streams as [Duplex, Duplex, Duplex, ...Duplex[]];
  return { stdin, stdout, stderr, pipes, clock, ended, stop };
}

/**
 * Node cannot set a child's resource limits, so a shell sets them and then becomes the child. It waits for a line
 * first, so that nothing starts if bigfish is killed before the box knows what to end.
 */
function underSystemLimits(box: Box, fileBytes: number, cpuSeconds?: number): string[] {
  if (process.platform === "win32") return box.commandLine;
  const steps = ["umask 077", "ulimit -c 0", `ulimit -f ${Math.ceil(fileBytes / 512)}`];
  if (cpuSeconds !== undefined) {
    steps.push(`ulimit -t ${Math.ceil(cpuSeconds) + 1}`, `ulimit -S -t ${Math.ceil(cpuSeconds)}`);
  }
  if (box.user !== undefined) steps.push(limitProcesses);
  return [
    "/bin/sh",
    "-c",
    `{ ${steps.join("; ")}; } 2>/dev/null; read -r _ && exec "$@"`,
    "sh",
    ...box.commandLine,
  ];
}
