import { mkdir } from "node:fs/promises";
import { InputError } from "../input-error.js";
import { CopyJudge } from "./copy-judge.js";
import { explainDiskError } from "./disk-error.js";
import { type FolderOptions, OutputFolder } from "./output-folder.js";
import { assertNothingIsOverwritten } from "./place.js";
import { keysIn } from "./record.js";
import { replace, type Replaced, withOwnOverrides } from "./replace.js";
import { assertOneRun } from "./shards.js";

/** Joins the output folders of `grade --shard` into what one run would have written. */
export async function merge(
  paths: readonly string[],
  out: string,
  options?: FolderOptions,
): Promise<Replaced> {
  const shards = await Promise.all(
    paths.map(async (path) => {
      const folder = new OutputFolder(path);
      return { folder, ...(await folder.read()) };
    }),
  );
  assertOneRun(shards.map(({ folder, results }) => ({ folder: folder.path, results })));
  const [first] = shards;
  if (first === undefined) throw new InputError("There are no shards to merge.");

  assertNothingIsOverwritten(out);
  const merged = new OutputFolder(out, options);
  await mkdir(merged.verdicts.folder, { recursive: true }).catch((error: unknown) => {
    throw explainDiskError(error, out);
  });
  const judge = new CopyJudge(merged);
  const join = async (): Promise<Replaced> => {
    const previous = await merged.read().catch(() => undefined);
    const overrideFiles = [...(previous?.record.overrideFiles ?? [])];
    for (const { folder, record } of shards) {
      for (const key of keysIn(record)) await merged.verdicts.save(key, await folder.verdicts.get(key));
      overrideFiles.push(...(await withOwnOverrides(folder, record, out)).overrideFiles);
    }
    const results = {
      ...first.results,
      shard: undefined,
      submissions: shards.flatMap((shard) => shard.results.submissions),
    };
    const record = {
      ...(await withOwnOverrides(first.folder, first.record, out)),
      overrideFiles,
      students: shards.flatMap((shard) => shard.record.students),
    };
    return replace(merged, previous, { results, record }, judge);
  };
  return merged.locked(join).finally(() => judge.close());
}
