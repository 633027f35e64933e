import { expect, it } from "vitest";
import { lacks } from "../harness/testing/system-tools.js";
import { batches, measure } from "../scripts/accuracy/batches.js";

// The whole suite takes minutes, and is `npm run accuracy`.
it.skipIf(lacks("java"))("a sixth of the newest batch of Java gets the verdicts of its labels", async () => {
  const batch = batches().findLast(({ name }) => name.startsWith("ocean/batch-"));
  const figures = await measure(batch, ["--shard", "1/6"]);
  const verdicts = figures.filter(({ name }) => /^Correct|^Weak|exactly/.test(name));
  expect(verdicts.reduce((sum, { total }) => sum + total, 0)).toBeGreaterThanOrEqual(5);
  expect(verdicts.flatMap(({ misses }) => Object.entries(misses))).toEqual([]);
});
