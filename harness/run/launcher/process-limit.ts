import { release } from "node:os";

/**
 * A shell command that holds a user to 256 processes and threads. Shells differ on the flag. They are counted for
 * the whole user, so it suits only a program that has a user, or a user namespace, to itself.
 */
export const limitProcesses = "ulimit -u 256 || ulimit -p 256";

/** What to put before a command inside bubblewrap. Linux counts by namespace from 5.14 on, and never counts root. */
export function limitProcessesInNamespace(): string[] {
  const [major = 0, minor = 0] = release()
    .split(".")
    .map((part) => Number.parseInt(part));
  const counts = process.getuid?.() !== 0 && major * 100 + minor >= 514;
  return counts ? ["/bin/sh", "-c", `{ ${limitProcesses}; } 2>/dev/null; exec "$@"`, "sh"] : [];
}
