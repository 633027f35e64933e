import type { Readable } from "node:stream";
import { megabyte } from "../../limits.js";
import type { RunSettings } from "../language.js";
import type { Used } from "../program.js";
import { launch, type LaunchRequest } from "./launch.js";
import type { TimeLimit } from "./quiet-clock.js";
import { addUsed, needsSecondShowing } from "./second-showing.js";

export interface Finished {
  /** As in `Ending`. */
  code: number;
  stdout: Buffer;
  stderr: Buffer;
  /** The limit at which it was killed, if any. */
  limit?: TimeLimit | "output" | "disk";
  used: Used;
}

export interface Allowance {
  input?: string | Uint8Array;
  /** On a `QuietClock`. */
  wallSeconds: number;
  /** For each stream, in place of `limits.outputMegabytes`. */
  outputMegabytes?: number;
}

/** Launches a process that needs no conversation, and collects what it prints. It may take a second showing. */
export async function runToEnd(request: LaunchRequest & Allowance, settings: RunSettings): Promise<Finished> {
  const first = await runOnce(request, settings);
  if (!needsSecondShowing(first.limit, first.code)) return first;
  const second = await runOnce(request, settings);
  return { ...second, used: addUsed(first.used, second.used) };
}

async function runOnce(request: LaunchRequest & Allowance, settings: RunSettings): Promise<Finished> {
  const child = await launch(request, settings);
  const room = (request.outputMegabytes ?? settings.limits.outputMegabytes) * megabyte;
  let limit: Finished["limit"];
  const stopAt = (reached: Finished["limit"]): void => {
    limit ??= reached;
    void child.stop();
  };
  const stdout = collect(child.stdout, room, () => stopAt("output"));
  const stderr = collect(child.stderr, room, () => stopAt("output"));
  child.clock.start(request.wallSeconds, stopAt);
  child.stdin.end(request.input ?? "");
  const { code, overfilled } = await child.ended;
  const used = child.clock.takeUsed();
  return { code, stdout: stdout(), stderr: stderr(), limit: overfilled ? "disk" : limit, used };
}

/** Keeps the first `room` bytes of a stream, which the returned function gives. */
export function collect(stream: Readable, room: number, onOverflow?: () => void): () => Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    if (size < room) chunks.push(chunk.subarray(0, room - size));
    size += chunk.length;
    if (size > room) onOverflow?.();
  });
  return () => Buffer.concat(chunks);
}
