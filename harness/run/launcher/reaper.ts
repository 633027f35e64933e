import { execa } from "execa";
import { removeTemporaryFolder } from "../../files/temporary-folder.js";
import type { Box } from "./box.js";
import { killTree } from "./windows-process.js";

/**
 * Reads a process group's id, then waits for the end of its input, which comes however bigfish ends. A process
 * can leave its group but not its user, so those of a spare user are then found one by one. What that user
 * left in shared folders goes too, since the next program may be given the same id.
 */
const script = `
folder=$1 user=$2
read -r group && { read -r _; kill -s KILL -- "-$group"; }
round=0
while [ -n "$user" ] && [ $((round += 1)) -le 50 ]; do
  found=$(grep -ls "^Uid:.$user[^0-9]" /proc/[0-9]*/status)
  alive=$([ -n "$found" ] && grep -Ls "^State:.Z" $found | cut -d / -f 3)
  [ -n "$alive" ] || break
  kill -s STOP $alive; kill -s KILL $alive
done
[ -z "$user" ] || find /tmp /var/tmp /dev/shm -maxdepth 1 -user "$user" -newer "$folder" -exec rm -rf {} +
rm -rf "$folder" || { chmod -R u+rwx "$folder"; rm -rf "$folder"; }
`;

/** Sees to it that a box's processes and folder go when it is closed, or when bigfish is killed. */
export function startReaper(folder: string, user?: number): Pick<Box, "guard" | "close"> {
  if (process.platform === "win32") {
    // Windows ends Node's children with Node.
    return { guard: () => undefined, close: () => removeTemporaryFolder(folder) };
  }
  const reaper = execa("/bin/sh", ["-c", script, "sh", folder, String(user ?? "")], {
    stdio: ["pipe", "ignore", "ignore"],
    cwd: "/",
    detached: true,
    reject: false,
  });
  return {
    guard: (group) => void reaper.stdin.write(`${group}\n`),
    close: async () => {
      reaper.stdin.end();
      await reaper;
    },
  };
}

export function killGroup(group: number): void {
  try {
    if (process.platform === "win32") killTree(group);
    else process.kill(-group, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}
