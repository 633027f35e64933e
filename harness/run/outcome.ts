import { constants } from "node:os";
import type { Limits } from "../limits.js";
import { nameLimit } from "./limit-names.js";
import type { Outcome, RunLimit, RunRecord, RunRequest, SourceLine, Thrown } from "./program.js";

/** How many times Enter is pressed for a program that reads input, before its input ends. */
export const blankLines = 1000;

/** What a run reads ahead of those blank lines. */
export function typedText({ typed = [] }: RunRequest): string {
  return typed.map((line) => `${line}\n`).join("");
}

/** A run as a host or a process tells it, before it is put in the student's terms. */
export interface RawOutcome extends RunRecord {
  ending: "exited" | "crashed" | RunLimit;
  code: number;
  error: string;
  /** Innermost first. */
  frames: Frame[];
}

export type Crash = Pick<RawOutcome, "ending" | "error" | "frames">;

export interface Frame {
  /** Where the runtime says the code is: a Java class, or a script's name. */
  place: string;
  name: string;
  line: number;
}

/** The `SourceFile.path` of each place that is the student's own. */
export type SourcePaths = ReadonlyMap<string, string>;

/** What a language knows about the text of its own exceptions. */
export interface Exceptions {
  nameOf(error: string): string | undefined;
  isDeliberate(error: string): boolean;
  /** Whether it was thrown for want of a screen. `places` are those of its frames. */
  needsScreen?(error: string, places: readonly string[]): boolean;
  /** Whether what a program printed as an error holds a stack trace. */
  isTrace(stderr: string): boolean;
  /** Puts a trace's error on its first line, for a language that prints it last. */
  errorFirst?(trace: string): string;
}

/** What it takes to put one program's outcomes in the student's terms. */
export interface Terms {
  paths: SourcePaths;
  exceptions: Exceptions;
}

const tracedFrames = 10;
const diskErrors = /No space left on device|File too large|\bENOSPC\b|\bEFBIG\b/;

export function toOutcome(raw: RawOutcome, { paths, exceptions }: Terms, limits: Limits): Outcome {
  const { ending, code, error, stdout, stderr, steps, readInput, bounds, log } = raw;
  const thrown = (first: string, trace: string): Thrown => ({
    error: first,
    trace,
    name: exceptions.nameOf(first),
    isDeliberate: exceptions.isDeliberate(first),
  });
  if (ending === "exited") {
    const trace = stderr !== "" && exceptions.isTrace(stderr) && (exceptions.errorFirst?.(stderr) ?? stderr);
    const caught = trace ? thrown(trace.trim().split("\n")[0] ?? "", trace) : undefined;
    return { kind: "exited", code, caught, stdout, stderr, steps, readInput, bounds, log };
  }

  const record: RunRecord = { stdout, stderr, steps, readInput, bounds, log };
  const own = raw.frames.flatMap(({ place, name, line }) => {
    const file = paths.get(place);
    return file !== undefined && line > 0 ? [{ name, file, line }] : [];
  });
  const at: SourceLine | undefined = own[0] && { file: own[0].file, line: own[0].line };
  const stopped = (limit: RunLimit): Outcome => ({
    kind: "stopped",
    limit,
    allowed: nameLimit(limit, limits),
    at,
    ...record,
  });
  if (ending !== "crashed") return stopped(ending);
  if (diskErrors.test(error)) return stopped("disk");
  const lines = own.slice(0, tracedFrames).map(({ name, file, line }) => `    at ${name} (${file}:${line})`);
  const places = raw.frames.map(({ place }) => place);
  const window = exceptions.needsScreen?.(error, places) && { opensWindow: true };
  return { kind: "crashed", ...thrown(error, [error, ...lines].join("\n")), at, ...window, ...record };
}

/** Windows has no SIGXCPU, so a process that stops itself at its limit first writes this to standard error. */
export const outOfCpu = "bigfish: out of CPU time";

/** What an exit code from the launcher means. */
export function endingOf(code: number, stderr = ""): RawOutcome["ending"] {
  if (code === 128 + constants.signals.SIGXCPU || stderr.endsWith(outOfCpu)) return "cpu";
  return code > 128 && code < 160 ? "crashed" : "exited";
}

/** What is known of a process that ended with no report. */
export function bareOutcome(
  ending: RawOutcome["ending"],
  code: number,
  stdout: Buffer,
  stderr: string,
): RawOutcome {
  const error = `The program was ended by signal ${code - 128}.`;
  return { ending, code, error, frames: [], stdout: stdout.toString(), stderr, steps: 0, readInput: false };
}
