import { mkdtempSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

let hasSwept = false;

/** Its name tells which process made it. On Windows nothing tidies up after Ctrl-C, so the next bigfish does. */
export function makeTemporaryFolder(): string {
  if (process.platform === "win32" && !hasSwept) void removeAbandonedFolders(tmpdir());
  hasSwept = true;
  return mkdtempSync(join(tmpdir(), `bigfish-of-${process.pid}-`));
}

/** It never fails: Windows holds a folder for as long as a virus scanner or a dying process is in it. */
export async function removeTemporaryFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
}

export async function removeAbandonedFolders(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const pid = /^bigfish-of-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid !== undefined && hasEnded(Number(pid))) await removeTemporaryFolder(join(parent, name));
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
