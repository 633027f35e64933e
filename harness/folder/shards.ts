import { InputError } from "../input-error.js";
import { fingerprintOf } from "../files/fingerprint.js";
import type { Shard } from "../grade/options.js";
import type { Results } from "../grade/results.js";

export interface ShardOutput {
  folder: string;
  results: Results;
}

/** By the id alone, so that every machine agrees, and a late hand-in moves nobody else. */
export function isInShard(id: string, { index, count }: Shard): boolean {
  return Number.parseInt(fingerprintOf(id), 16) % count === index - 1;
}

/** Refuses anything but each shard of one run, exactly once. */
export function assertOneRun(outputs: readonly ShardOutput[]): void {
  const folders = new Map<number, string>();
  const seen = new Map<string, { value: string; folder: string }>();
  let total = 0;
  for (const { folder, results } of outputs) {
    if (results.shard === undefined) throw new InputError(`${folder} was not written by grade --shard.`);
    const { index, count, conditions } = results.shard;
    for (const [name, value] of Object.entries({ "number of shards": String(count), ...conditions })) {
      const first = seen.get(name) ?? { value, folder };
      seen.set(name, first);
      if (first.value !== value) {
        throw new InputError(`${first.folder} and ${folder} are not from one run: they differ in ${name}.`);
      }
    }
    const twin = folders.get(index);
    if (twin !== undefined)
      throw new InputError(`Shard ${index}/${count} is repeated: ${twin} and ${folder}.`);
    folders.set(index, folder);
    total = count;
  }
  const missing = Array.from({ length: total }, (_, at) => at + 1).filter((index) => !folders.has(index));
  if (missing.length > 0) {
    const shards = missing.map((index) => `${index}/${total}`).join(", ");
    throw new InputError(
      missing.length === 1 ? `Shard ${shards} is missing.` : `Shards ${shards} are missing.`,
    );
  }
}
