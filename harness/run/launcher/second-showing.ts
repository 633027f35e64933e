import { constants } from "node:os";
import type { Used } from "../program.js";

/** What a machine that is short of memory sends, or a person. SIGBUS comes of a mapped file that was cut short. */
const outsideSignals = [constants.signals.SIGKILL, constants.signals.SIGTERM, constants.signals.SIGBUS];

/**
 * Whether an ending may be the machine's doing, and so counts only if a fresh process comes to it too.
 * `limit` is the one at which it was stopped, if any.
 */
export function needsSecondShowing(limit: string | undefined, code: number): boolean {
  return limit === undefined ? outsideSignals.includes(code - 128) : limit === "wall-clock";
}

export function addUsed(one: Used, other: Used): Used {
  return { cpuSeconds: one.cpuSeconds + other.cpuSeconds, waitSeconds: one.waitSeconds + other.waitSeconds };
}
