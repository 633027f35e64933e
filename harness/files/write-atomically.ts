import { randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { whenFree } from "./when-free.js";

/** Leaves either the old file or the whole new one, whatever interrupts it. Creates missing folders. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  /** `flush` waits for the disk, for what could not be made again after a power cut. */
  options: { flush?: boolean } = {},
): Promise<void> {
  // write-file-atomic and atomically both take a short write for a whole one, and so put half a file in place.
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  try {
    await writeFile(draft, data, options);
    await whenFree(path, () => rename(draft, path));
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Removes what a killed process left of its writing in `folder`. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (/^\.[0-9a-f-]{36}\.draft$/.test(name)) await rm(join(folder, name), { force: true });
  }
}
