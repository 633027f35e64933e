import { expect, it } from "vitest";
import { packagePath } from "../../../files/package-paths.js";
import { readFixtures } from "../fixtures.js";
import { ruleIds } from "../rules.js";
import { dialectsFor, play } from "./audit.js";
import { fixtureFaults, programFaults } from "./known-faults.js";
import { modelDialects } from "./model-dialects.js";

const fixtures = await readFixtures([packagePath("fixtures", "penguins")]);
const faults = [...fixtureFaults, ...programFaults];

it("knows a fault under every rule", () => {
  expect(new Set(faults.map(({ rule }) => rule))).toEqual(new Set(ruleIds));
});

// `bigfish audit` plays both of each fault's dialects, in twice the time.
it.each(faults.map((known, at) => [known.fault, known, dialectsFor(known, at).at(-(at % 2))]))(
  "%s fails its own rule alone",
  async (_, known, dialect) => expect((await play(dialect, fixtures, known)).error).toBeUndefined(),
);

it.each(modelDialects)("a correct program passes in the dialect $name", async (dialect) => {
  expect((await play(dialect, fixtures)).error).toBeUndefined();
});
