import { InputError } from "../input-error.js";
import { openResults } from "./open-results.js";
import { assertOneRun, type ShardOutput } from "./shards.js";
import { type Published, publish } from "./store/publish.js";
import { VerdictStore } from "./store/verdict-store.js";

/** Joins the output folders of `grade --shard` into what one run would have written. */
export async function merge(folders: readonly string[], out: string): Promise<Published> {
  const outputs: ShardOutput[] = [];
  for (const folder of folders) outputs.push({ folder, results: (await openResults(folder)).results });
  assertOneRun(outputs);
  const [first] = outputs;
  if (first === undefined) throw new InputError("There are no shards to merge.");

  const merged = new VerdictStore(out);
  for (const { folder, results } of outputs) {
    const store = new VerdictStore(folder);
    for (const { verdict } of results.submissions) {
      if (verdict !== undefined) await merged.save(verdict, await store.get(verdict));
    }
  }
  const submissions = outputs.flatMap(({ results }) => results.submissions);
  return publish(out, { ...first.results, shard: undefined, submissions });
}
