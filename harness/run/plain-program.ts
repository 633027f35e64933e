import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { writeAtomically } from "../files/write-atomically.js";
import type { RunSettings } from "./language.js";
import type { LaunchRequest } from "./launcher/launch.js";
import { runToEnd } from "./launcher/run-to-end.js";
import { wallClockSeconds } from "./limit-names.js";
import {
  bareOutcome,
  blankLines,
  type Crash,
  endingOf,
  type RawOutcome,
  type Terms,
  toOutcome,
  typedText,
} from "./outcome.js";
import type { BatchProgram, Outcome, RunRequest } from "./program.js";

/** How a language runs a program with no host: as its student would. */
export interface PlainCommand extends Terms {
  /** What the process finds in `../program`. */
  files: Record<string, string | Uint8Array>;
  /** What each run finds in its scratch folder. */
  data?: readonly SourceFile[];
  /** A run's arguments go after `args`. */
  launch: LaunchRequest;
  /** Recognises the runtime's own account of an uncaught error. */
  readCrash(stderr: string): Crash | undefined;
}

/** CPU time for the runtime to start, on top of the program's. */
const startSeconds = 1;
const keptErrorCharacters = 4096;

/** Starts a real process for each run. It is slow and cannot steer, but nothing in the program is rewritten. */
export async function plainProgram(command: PlainCommand, settings: RunSettings): Promise<BatchProgram> {
  const folder = await mkdtemp(join(tmpdir(), "bigfish-"));
  for (const [path, data] of Object.entries(command.files)) await writeAtomically(join(folder, path), data);
  for (const { path, text } of command.data ?? []) await writeAtomically(join(folder, "data", path), text);
  return {
    kind: "batch",
    steerable: false,
    async runBatch(requests, { maxStopped = Infinity } = {}) {
      const outcomes: Outcome[] = [];
      let stopsLeft = maxStopped;
      for (const request of requests) {
        if (stopsLeft <= 0) break;
        const outcome = toOutcome(
          await runOnce(command, folder, request, settings),
          command,
          settings.limits,
        );
        outcomes.push(outcome);
        if (outcome.kind === "stopped") stopsLeft--;
      }
      return outcomes;
    },
    close: () => rm(folder, { recursive: true, force: true }),
  };
}

function afterCopyingData(launch: LaunchRequest): LaunchRequest {
  if (process.platform === "win32") return launch;
  const script = 'cp -R ../program/data/. . && exec "$@"';
  return { ...launch, command: "/bin/sh", args: ["-c", script, "sh", launch.command, ...launch.args] };
}

async function runOnce(
  command: PlainCommand,
  folder: string,
  request: RunRequest,
  settings: RunSettings,
): Promise<RawOutcome> {
  const launch = command.data?.length ? afterCopyingData(command.launch) : command.launch;
  const { code, stdout, stderr, limit } = await runToEnd(
    {
      ...launch,
      args: [...launch.args, ...request.args],
      mounts: { ...launch.mounts, program: folder },
      input: typedText(request) + "\n".repeat(blankLines),
      cpuSeconds: settings.limits.cpuSeconds + startSeconds,
      wallSeconds: wallClockSeconds(settings.limits),
    },
    settings,
  );
  const errors = stderr.toString();
  const as = (ending: RawOutcome["ending"]): RawOutcome =>
    bareOutcome(ending, code, stdout, errors.slice(0, keptErrorCharacters));
  if (limit) return as(limit);
  const crash = code === 0 ? undefined : command.readCrash(errors);
  return { ...as(endingOf(code)), ...crash };
}
