import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Leaves either the old file or the whole new one, whatever interrupts it. Creates missing folders. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  // write-file-atomic and atomically both take a short write for a whole one, and so put half a file in place.
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  try {
    await writeFile(draft, data);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
