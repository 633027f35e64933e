import { inspect, types } from "node:util";
import type { Crash, Frame } from "../outcome.js";

const heading = "Uncaught ";
const longestError = 2000;

/** An error that nothing caught, in the form that `readUncaught` reads. Anything can be thrown. */
export function writeUncaught(thrown: unknown): string {
  return `\n${heading}${types.isNativeError(thrown) ? thrown.stack : inspect(thrown)}\n`;
}

export function readUncaught(stderr: string): Crash | undefined {
  if (stderr.includes("heap out of memory")) return { ending: "memory", error: "", frames: [] };
  const start = stderr.lastIndexOf(`\n${heading}`);
  if (start < 0) return undefined;
  const [error = "", ...lines] = stderr.slice(start + 1 + heading.length).split("\n    at ");
  const ending = error.includes("Maximum call stack size exceeded") ? "stack" : "crashed";
  return { ending, error: error.trimEnd().slice(0, longestError), frames: lines.flatMap(readFrame) };
}

function readFrame(text: string): Frame[] {
  const [, name = "<top level>", place, line] =
    /^(?:async )?(?:(.*?) \()?((?:\/|C:\\).*):(\d+):\d+\)?$/m.exec(text) ?? [];
  return place === undefined ? [] : [{ place, name, line: Number(line) }];
}
