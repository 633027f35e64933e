import { join } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { makeTemporaryFolder, removeTemporaryFolder } from "../files/temporary-folder.js";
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
import type { BatchProgram, Outcome, RunRequest, Used } from "./program.js";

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
/** What a start usually takes at most, which is not charged to the program. */
const usualStartSeconds = 0.15;
const keptErrorCharacters = 4096;
/** How the shell, the sandbox, a JVM and Node begin to say that they could not get as far as the program. */
const notStarted =
  /^(?:sh: |bwrap: |.*: error while loading shared libraries|Error occurred during initialization|Error: Could not create the Java|#\n# There is insufficient memory for the Java|.*\bnode\S*\[\d+\]: .*Assertion)/;

/** Starts a real process for each run. It is slow and cannot steer, but nothing in the program is rewritten. */
export async function plainProgram(command: PlainCommand, settings: RunSettings): Promise<BatchProgram> {
  const folder = makeTemporaryFolder();
  for (const [path, data] of Object.entries(command.files)) await writeAtomically(join(folder, path), data);
  for (const { path, text } of command.data ?? []) await writeAtomically(join(folder, "data", path), text);
  return {
    kind: "batch",
    steerable: false,
    submissionSeconds: settings.limits.submissionSeconds,
    async runBatch(requests, { maxStopped = Infinity, charge } = {}) {
      const outcomes: Outcome[] = [];
      let stopsLeft = maxStopped;
      for (const request of requests) {
        if (stopsLeft <= 0) break;
        const { used, ...raw } = await runOnce(command, folder, request, settings);
        const outcome = toOutcome(raw, command, settings.limits);
        outcomes.push(outcome);
        if (charge?.(outcome, used) === false) break;
        if (outcome.kind === "stopped") stopsLeft--;
      }
      return outcomes;
    },
    close: () => removeTemporaryFolder(folder),
  };
}

function afterCopyingData(launch: LaunchRequest, folder: string): LaunchRequest {
  // Windows has no sh, but its mounts are copies, so one can fill the scratch.
  if (process.platform === "win32")
    return { ...launch, mounts: { ...launch.mounts, scratch: join(folder, "data") } };
  const script = 'cp -R ../program/data/. . && exec "$@"';
  return { ...launch, command: "/bin/sh", args: ["-c", script, "sh", launch.command, ...launch.args] };
}

async function runOnce(
  command: PlainCommand,
  folder: string,
  request: RunRequest,
  settings: RunSettings,
): Promise<RawOutcome & { used: Used }> {
  const launch = command.data?.length ? afterCopyingData(command.launch, folder) : command.launch;
  const { code, stdout, stderr, limit, used } = await runToEnd(
    {
      ...launch,
      args: [...launch.args, ...request.args],
      mounts: { ...launch.mounts, program: folder },
      input: typedText(request) + "\n".repeat(blankLines),
      cpuSeconds: settings.limits.cpuSeconds + startSeconds,
      wallSeconds: Math.min(request.seconds ?? Infinity, wallClockSeconds(settings.limits)) + startSeconds,
    },
    settings,
  );
  const errors = stderr.toString();
  const said = `${stdout.toString("utf8", 0, keptErrorCharacters)}${errors.slice(0, keptErrorCharacters)}`;
  if (code !== 0 && notStarted.test(said))
    throw new Error(
      `${command.launch.command} did not start in the sandbox (exit code ${code}). ${said.trim()}`,
    );
  const as = (ending: RawOutcome["ending"]): RawOutcome & { used: Used } => ({
    ...bareOutcome(ending, code, stdout, errors.slice(0, keptErrorCharacters)),
    used: { ...used, cpuSeconds: Math.max(0, used.cpuSeconds - usualStartSeconds) },
  });
  if (limit) return as(limit);
  const crash = code === 0 ? undefined : command.readCrash(errors);
  return { ...as(endingOf(code, errors)), ...crash };
}
