import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../harness/files/package-paths.js";
import { ocean } from "../harness/games/ocean/game.js";
import { simulationRules } from "../harness/games/ocean/rules.js";
import { loadConfig } from "../harness/grade/config/load-config.js";
import { readExample } from "../harness/grade/examples/saved-example.js";
import { Builder } from "../harness/grade/judging/builder.js";
import { replay } from "../harness/grade/replay.js";
import { bigfish } from "../harness/testing/command-line.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";

const folder = packagePath("submissions", "ocean");
const expected = JSON.parse(readFileSync(`${folder}.expected.json`, "utf8"));
const layout = packagePath("fixtures", "ocean", "handout", "example.txt");
/** With these broken, no END can be read, and the other rules stay unknown. */
const blocking = ["builds", "output"];

describe.skipIf(lacks("java", "python"))("the ocean sample class", () => {
  const out = scratch();
  let results;
  let builder;
  const run = (id, example) => replay(join(folder, id), example, builder);
  const resultOf = (id) => results.submissions.find((submission) => submission.id === id);
  const having = (id, status) => resultOf(id).rules.filter((rule) => rule.status === status);

  beforeAll(async () => {
    expect((await bigfish(["grade", folder, "--languages", "ts,py", "--out", out])).exitCode).toBe(0);
    results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
    builder = await Builder.open(await loadConfig({}));
  });
  afterAll(() => builder?.close());

  it("has an expected verdict for each program, and a fault for each rule", () => {
    expect(readdirSync(folder).sort()).toEqual(Object.keys(expected).sort());
    const broken = new Set(Object.values(expected).flatMap((verdict) => verdict.broken));
    expect([...broken].sort()).toEqual(results.rules.map((rule) => rule.id).sort());
  });

  it.each(Object.entries(expected))(
    "%s breaks its own rules and no other",
    (id, { broken, unknown = [], reading }) => {
      expect(having(id, "fail").map((rule) => rule.id)).toEqual(broken);
      expect(having(id, "fail").filter((rule) => rule.inferred)).toEqual([]);
      if (blocking.includes(broken[0])) expect(having(id, "unknown").length).toBeGreaterThan(9);
      else expect(having(id, "unknown").map((rule) => rule.id)).toEqual(unknown);
      expect(resultOf(id).watched).toBe(broken.some((rule) => simulationRules.includes(rule)));
      expect(resultOf(id).reading).toEqual(reading);
      expect(resultOf(id).score === 100).toBe(broken.length === 0);
    },
  );

  it.each(Object.keys(expected).filter((id) => id.includes("correct")))(
    "%s is run on 500 oceans and every fixture",
    (id) => {
      const { runs, fixtures } = resultOf(id);
      expect(runs - fixtures.total).toBeGreaterThanOrEqual(500);
      expect(fixtures).toEqual({ total: fixtures.total, reached: fixtures.total, matched: fixtures.total });
      expect(fixtures.total).toBeGreaterThanOrEqual(40);
    },
  );

  it("says once why the rules about meals cannot be checked where no fish eats", () => {
    expect(resultOf("weak-only-swims").reviewReasons).toEqual([
      "5 rules: No turn was seen in which a fish eats. The fault under food-chain is in the way.",
    ]);
  });

  it("tells a student the rule, the fault, the wrong turn and the line", async () => {
    const report = readFileSync(join(out, "students", "grows-late.txt"), "utf8");
    await expect(report.replace(/\d+(?= (of the \d+ )?oceans| runs| turns)/g, "N")).toMatchFileSnapshot(
      "__snapshots__/grows-late.txt",
    );
  });

  it.each([
    ["top-before-left", "eat-order"],
    ["two-sweeps", "stop"],
    ["waits-for-all-large", "finishes"],
    ["overwrites-fish", "setup"],
    ["fixed-seed", "random-placement"],
    ["prints-objects", "output"],
  ])("replays the example of %s, which a correct program passes", async (id, rule) => {
    const { example } = await readExample(join(out, "examples", id, `${rule}.json`));
    const [faulty, correct] = await Promise.all([run(id, example), run("correct-once-settle", example)]);
    expect([faulty.status, correct.status]).toEqual(["fail", "pass"]);
  });

  it("runs a layout by the program's own reading, and says where it cannot be steered there", async () => {
    const example = ocean.exampleFromLayout(readFileSync(layout, "utf8"), layout);
    const [correct, faulty, fixed] = await Promise.all(
      ["correct-once-all-large", "eats-own-size", "fixed-seed"].map((id) => run(id, example)),
    );
    expect(correct.message).toBe("END is as expected, under the reading once, all-large.");
    expect([correct.status, faulty.status, fixed.status]).toEqual(["pass", "fail", "unreached"]);
  });
});
