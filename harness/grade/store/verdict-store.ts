import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../input-error.js";
import { removeDrafts, writeAtomically } from "../../files/write-atomically.js";
import { type Verdict, verdictSchema } from "./verdict.js";

export const storeFolderName = "verdicts";

const ownFile = /^[0-9a-f]{64}\.json$/;

/** The verdicts in an output folder, one file each. Resuming, regrading, merging and reports all use it. */
export class VerdictStore {
  readonly folder: string;

  constructor(outputFolder: string) {
    this.folder = join(outputFolder, storeFolderName);
  }

  /** A damaged verdict counts as absent, so it is simply made again. */
  async find(key: string): Promise<Verdict | undefined> {
    try {
      return verdictSchema.parse(JSON.parse(await readFile(this.#pathOf(key), "utf8")));
    } catch {
      return undefined;
    }
  }

  async get(key: string): Promise<Verdict> {
    const verdict = await this.find(key);
    if (verdict !== undefined) return verdict;
    throw new InputError(`${this.#pathOf(key)} is missing or damaged. Grade again to restore it.`);
  }

  async save(key: string, verdict: Verdict): Promise<void> {
    await writeAtomically(this.#pathOf(key), JSON.stringify(verdict));
  }

  /** Removes every other verdict, and any draft that a killed run left. */
  async keepOnly(keys: readonly string[]): Promise<void> {
    await removeDrafts(this.folder);
    const kept = new Set(keys.map((key) => `${key}.json`));
    for (const name of await readdir(this.folder).catch(() => [])) {
      if (ownFile.test(name) && !kept.has(name)) await rm(join(this.folder, name), { force: true });
    }
  }

  #pathOf(key: string): string {
    if (!ownFile.test(`${key}.json`)) throw new InputError(`"${key}" is not the key of a verdict.`);
    return join(this.folder, `${key}.json`);
  }
}
