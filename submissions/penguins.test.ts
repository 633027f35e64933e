import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../harness/files/package-paths.js";
import type { Results } from "../harness/grade/results.js";
import { bigfish } from "../harness/testing/command-line.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";

const folder = packagePath("submissions", "penguins");
const expected = JSON.parse(readFileSync(`${folder}.expected.json`, "utf8")) as Record<
  string,
  { broken: string[] }
>;

describe.skipIf(lacks("cc", "make", "bubblewrap"))("the penguins sample class", () => {
  let results: Results;
  const resultOf = (id: string) => results.submissions.find((submission) => submission.id === id)!;

  beforeAll(async () => {
    const config = join(
      scratch({ "bigfish.yaml": "game: penguins\npenguins:\n  memoryErrors: ignore\n" }),
      "bigfish.yaml",
    );
    const out = scratch();
    await bigfish(["grade", folder, "--config", config, "--out", out]);
    results = JSON.parse(readFileSync(join(out, "results.json"), "utf8")) as Results;
  });

  it("has an expected verdict for each program", () => {
    expect(readdirSync(folder).sort()).toEqual(Object.keys(expected).sort());
  });

  it.each(Object.entries(expected))("%s breaks its own rules and no other", (id, { broken }) => {
    const { rules, score } = resultOf(id);
    const having = (status: string) => rules.filter((rule) => rule.status === status).map((rule) => rule.id);
    expect(having("fail").sort()).toEqual(broken.toSorted());
    if (!broken.includes("builds")) expect(having("unknown")).toEqual([]);
    expect(score === 100).toBe(broken.length === 0);
  });

  it("plays each correct program 100 times or more, and steers it to the fixtures", () => {
    const { runs, fixtures, reading } = resultOf("correct-menu");
    expect(runs).toBeGreaterThanOrEqual(100);
    expect(fixtures.reached).toBeGreaterThan(0.9 * fixtures.total);
    expect(fixtures.matched).toBe(fixtures.reached);
    expect(reading).toEqual({ start: "counted", scoring: "arrival" });
  });
});
