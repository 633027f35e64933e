import { describe, expect, it } from "vitest";
import { lacks } from "../harness/testing/system-tools.js";
import { batches, measure } from "../scripts/accuracy/batches.js";

/** The whole suite takes minutes, and is `npm run accuracy`. */
const newest = [...new Map(batches().map((batch) => [batch.game, batch])).values()];
const tools = { ocean: "java", penguins: "cc" };

describe.each(newest)("the accuracy suite's $name", (batch) => {
  it.skipIf(lacks(tools[batch.game]))(
    "gets the verdicts of its labels",
    async () => {
      const figures = await measure(batch);
      const missed = (pattern) =>
        figures.filter(({ name }) => pattern.test(name)).flatMap(({ misses }) => Object.keys(misses));
      expect(figures.length).toBeGreaterThan(2);
      expect(missed(/^Correct|^Weak|exactly/)).toEqual([]);
      // A batch has 24 faulty programs, of which 12 have one bug.
      expect(missed(/watched/).length).toBeLessThanOrEqual(3);
      expect(missed(/place/).length).toBeLessThanOrEqual(3);
    },
    600_000,
  );
});
