import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isOpenToAll } from "./mirror.js";

/** Ids that neither Debian nor systemd hands out, and that a container with 65,536 ids still has. */
const spare = { first: 60578, last: 61183 };

/**
 * Finds a user id with no account and no process, so that whatever runs under it is ours. Making the folder
 * reserves it against other threads and other copies of bigfish until the folder is removed.
 */
export function reserveSpareUser(): { folder: string; user: number } {
  const parent = isOpenToAll("/tmp") ? "/tmp" : tmpdir();
  const accounts = readIfPresent("/etc/passwd");
  for (let user = spare.first; user <= spare.last; user++) {
    const folder = join(parent, `bigfish-user-${user}`);
    if (accounts.includes(`:${user}:`) || existsSync(folder) || hasProcess(user)) continue;
    try {
      mkdirSync(folder, { mode: 0o700 });
      return { folder, user };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
  throw new Error(`No user id from ${spare.first} to ${spare.last} is free to run a program under.`);
}

function hasProcess(user: number): boolean {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => readIfPresent(`/proc/${pid}/status`))
    .some((status) => status.includes(`\nUid:\t${user}\t`) && !status.includes("\nState:\tZ"));
}

function readIfPresent(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
