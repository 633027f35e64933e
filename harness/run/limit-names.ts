import type { Limits } from "../limits.js";
import type { RunLimit } from "./program.js";

/** A limit for a reader, with the config key that sets it: "1 s of CPU (limits.cpuSeconds)". */
export function nameLimit(limit: RunLimit, limits: Limits): string {
  return {
    steps: `${limits.steps.toLocaleString("en-US")} steps (limits.steps)`,
    cpu: `${limits.cpuSeconds} s of CPU (limits.cpuSeconds)`,
    "wall-clock": `${limits.waitSeconds} s of waiting, or a wait that cannot end (limits.waitSeconds)`,
    memory: `${limits.heapMegabytes} MB of memory (limits.heapMegabytes)`,
    stack: "the whole call stack (a stack overflow)",
    output: `${limits.outputMegabytes} MB of output (limits.outputMegabytes)`,
    disk: `${limits.scratchMegabytes} MB of files (limits.scratchMegabytes)`,
  }[limit];
}

/** What one run may take on a `QuietClock`. */
export function wallClockSeconds(limits: Limits): number {
  return limits.waitSeconds + limits.cpuSeconds;
}

export function buildTooSlow(limits: Limits): string {
  return `Compiling took over ${limits.buildSeconds} s (limits.buildSeconds).`;
}

export const buildTooHard = "The compiler gave up: the source is too large, or too deeply nested.";
