import { type Limits, megabyte } from "../../limits.js";
import { blankLines, type RawOutcome, typedText } from "../outcome.js";
import { longestLog, type RunRequest, type Watch } from "../program.js";
import type { Edit, WatchedBuild } from "./watched-build.js";
import { type Reader, Writer } from "./wire.js";

const loggedDraws = 1000;

/** The start of a host's set-up, to which its language adds the program. A `careful` host buffers nothing. */
export function setupMessage(limits: Limits, careful: boolean): Writer {
  return new Writer()
    .number(limits.cpuSeconds)
    .number(Math.floor(limits.outputMegabytes * megabyte))
    .integer(blankLines)
    .flag(careful);
}

/** `watched.program` goes with the first batch that needs it, and the host keeps it. */
export function batchMessage(
  requests: readonly RunRequest[],
  maxStopped: number,
  limits: Limits,
  watched: Partial<Pick<WatchedBuild, "program" | "edits">> = {},
): Writer {
  const message = new Writer().bytes(watched.program ?? new Uint8Array());
  message.integer(Math.min(maxStopped, requests.length));
  return message.list(requests, (request) => {
    message
      .texts(request.args)
      .text(typedText(request))
      .numbers(request.tape ?? [])
      .integer(request.tape?.length ? (request.repeats ?? 0) : 0);
    message.integer(request.seed).number(stepBudget(request, limits));
    message.integer(request.logDraws ? loggedDraws : 0).flag(request.watch !== undefined);
    if (request.watch !== undefined) addWatch(message, request.watch, watched.edits ?? []);
  });
}

function addWatch(message: Writer, { log, cut, edit = -1 }: Watch, edits: readonly Edit[]): void {
  message.integer(log ? longestLog : 0);
  message.integer(cut?.spot ?? -1).integer(cut?.after ?? 0);
  const change = edits[edit];
  message.integer(change === undefined ? -1 : edit);
  if (change !== undefined)
    message.text(change.unit).integer(change.at).integer(change.removed).bytes(change.added);
}

export function stepBudget(request: RunRequest, limits: Limits): number {
  return Math.min(request.steps ?? Infinity, limits.steps);
}

/** A host that `retires` ends after this report. */
export function readReport(report: Reader, printed: Buffer): RawOutcome & { retires: boolean } {
  return {
    ending: report.text() as RawOutcome["ending"],
    code: report.integer(),
    steps: report.number(),
    retires: report.flag(),
    readInput: report.flag(),
    stderr: report.text(),
    bounds: report.numbers(),
    error: report.text(),
    frames: report.list(() => ({ place: report.text(), name: report.text(), line: report.integer() })),
    log: report.integers(),
    stdout: printed.toString(),
  };
}
