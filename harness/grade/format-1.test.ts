import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeReports } from "../report/write-reports.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { loadConfig } from "./config/load-config.js";
import { handInFingerprint } from "./fingerprint.js";
import { openResults } from "./open-results.js";
import { loadOverrides } from "./overrides/overrides-file.js";

// Files that users keep, as the first release wrote them. Every release must open them: never write them again.
const stored = join(import.meta.dirname, "testing", "format-1");
const marks = join(stored, "marks");

test("its config and overrides load", async () => {
  const config = await loadConfig({ config: join(stored, "bigfish.yaml") });
  expect(config).toMatchObject({
    seed: "format one",
    options: { strictOutput: true },
    limits: { cpuSeconds: 2 },
  });
  expect(await loadOverrides(join(marks, "overrides.yaml"), config.rules)).toMatchObject([
    { rule: "growth", points: 5 },
    { comment: "Easy to follow." },
    { reviewed: true },
    { patched: "../mended/a02", deduct: 5 },
  ]);
});

test("its output folder opens, and makes reports", async () => {
  const { results, feedback } = await openResults(marks);
  expect(results.submissions.map(({ score }) => score)).toEqual([93, 92, 0]);
  expect(results.submissions.map(({ watched }) => watched)).toEqual([false, false, false]);
  const out = scratch();
  await writeReports(out, results, feedback);
  expect(readFileSync(join(out, "students", "a01.txt"), "utf8")).toContain("expected END");
  expect(readFileSync(join(out, "students", "a03.txt"), "utf8")).toContain("';' expected");
});

test("the same sources have the same fingerprint, so its overrides still apply", async () => {
  const { sources, result } = await (await openResults(marks)).feedback("a01");
  expect(handInFingerprint({ kind: "sources", sources, notes: [] })).toBe(result.fingerprint);
});

test.skipIf(lacks("java"))("its example replays", async () => {
  const example = join(marks, "examples", "a01", "growth.json");
  const replayed = await bigfish(["run", join(stored, "mended", "a02"), "--replay", example]);
  expect([replayed.exitCode, replayed.stdout]).toEqual([0, expect.stringContaining("BEGINNING")]);
});

test("a later format is refused by name", async () => {
  const later = scratch({ "results.json": '{ "schemaVersion": 2 }' });
  await expect(openResults(later)).rejects.toThrow("was written by a newer bigfish");
});
