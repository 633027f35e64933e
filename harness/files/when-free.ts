import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../input-error.js";

/** Windows gives the same code for a file that is open as for one that is read-only. */
const inUse = process.platform === "win32" ? ["EBUSY", "EPERM", "EACCES"] : ["EBUSY"];

const usualPauses = [10, 30, 100, 300, 600, 1000, 1000];

/**
 * Makes a `change` to `path`, which Windows and its file servers refuse while any program has the file open. A virus
 * scanner, a sync client or another bigfish soon lets go. A spreadsheet does not.
 */
export async function whenFree(
  path: string,
  change: () => Promise<void>,
  pauses: readonly number[] = usualPauses,
): Promise<void> {
  try {
    await change();
  } catch (error) {
    if (!inUse.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    if (pauses.length === 0)
      throw new InputError(`${path} is open in another program, or is read-only. Close it, and try again.`);
    await sleep(pauses[0]);
    await whenFree(path, change, pauses.slice(1));
  }
}
