import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

const pollMilliseconds = 100;
/** What even an empty file takes of a disk. */
const bytesPerEntry = 4096;

/** Calls `onFull` while a folder holds well over `limit` bytes, until the returned function is called. */
export function watchSize(folder: string | undefined, limit: number, onFull: () => void): () => void {
  if (folder === undefined) return () => undefined;
  // One file may reach the limit: the system then fails its writes, which tells the program more than a kill.
  const timer = setInterval(() => roomLeft(folder, limit * 1.25) < 0 && onFull(), pollMilliseconds);
  return () => clearInterval(timer);
}

function roomLeft(path: string, room: number): number {
  try {
    const stats = lstatSync(path);
    let left = room - Math.max(stats.size, bytesPerEntry);
    for (const name of stats.isDirectory() ? readdirSync(path) : []) {
      if (left < 0) break;
      left = roomLeft(join(path, name), left);
    }
    return left;
  } catch {
    // The program has just removed it.
    return room;
  }
}
