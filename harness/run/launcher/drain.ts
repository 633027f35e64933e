import type { Readable, Writable } from "node:stream";
import { startAwakeTimer } from "./awake-timer.js";

const drainSeconds = 2;

/** Waits for the output of a process that has ended, but not for ever: outside a sandbox, its child may hold the pipes. */
export async function drain(
  child: PromiseLike<unknown> & { stdio: readonly (Readable | Writable | null)[] },
): Promise<void> {
  const cancel = startAwakeTimer(drainSeconds, () => child.stdio.forEach((stream) => stream?.destroy()));
  await child;
  cancel();
}
