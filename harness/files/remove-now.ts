import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * Removes a file, a link or a whole folder, if it is there. On Windows, the `rmSync` of Node 23 to 24.13 crashes or
 * silently does nothing where a path is not ASCII.
 */
export function removeNow(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (!stats.isDirectory()) return unlinkSync(path);
  for (const name of readdirSync(path)) removeNow(join(path, name));
  rmdirSync(path);
}
