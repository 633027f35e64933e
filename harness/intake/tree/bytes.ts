import { closeSync, openSync, readSync } from "node:fs";
import type { File } from "./entry.js";

/** A file that can be read in any order. */
export interface Bytes {
  size: number;
  /** Shorter than `length` at the end of the file. */
  slice(start: number, length: number): Buffer;
  close(): void;
}

/** A file on disk stays there; one inside an archive is unpacked into memory. */
export function openBytes(file: File): Bytes {
  if (file.diskPath === undefined) {
    const data = file.read();
    return { size: data.length, slice: (start, length) => data.subarray(start, start + length), close() {} };
  }
  const size = file.size();
  const descriptor = openSync(file.diskPath, "r");
  return {
    size,
    slice(start, length) {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    },
    close: () => closeSync(descriptor),
  };
}
