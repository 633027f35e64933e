import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { loadConfig } from "../grade/config/load-config.js";
import { handInFingerprint } from "../grade/fingerprint.js";
import { OverridesFile } from "../grade/overrides/overrides-file.js";
import type { Results } from "../grade/results.js";
import { writeStudentReports } from "../report/write-reports.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { type Asked, overrideFor } from "./decide.js";
import { exportClass } from "./export.js";
import { gradeClass } from "./grade.js";
import { MarkedClass } from "./marked-class.js";
import { OutputFolder } from "./output-folder.js";

// Files that users keep, as the first release wrote them. Every release must open them: never write them again.
const stored = packagePath("harness", "grade", "testing", "format-1");
const marks = join(stored, "marks");

function copy(): string {
  const cwd = scratch();
  cpSync(stored, cwd, { recursive: true });
  return cwd;
}

async function decide(marked: MarkedClass, asked: Asked): Promise<Results> {
  return (await marked.decide(async (desk) => ({ decisions: [await overrideFor(asked, desk)] }))).after
    .results;
}

const scoresIn = ({ submissions }: Results) => submissions.map(({ score }) => score);

test("its config and overrides load", async () => {
  const config = await loadConfig({ config: join(stored, "bigfish.yaml") });
  expect(config).toMatchObject({
    seed: "format one",
    options: { strictOutput: true },
    limits: { cpuSeconds: 2 },
  });
  expect((await new OverridesFile(join(marks, "overrides.yaml")).read()).overrides).toMatchObject([
    { rule: "growth", points: 5 },
    { comment: "Easy to follow." },
    { reviewed: true },
    { patched: "../mended/a02", deduct: 5 },
  ]);
});

test("its output folder opens, and makes reports", async () => {
  const folder = new OutputFolder(marks);
  const { results } = await folder.read();
  expect(scoresIn(results)).toEqual([93, 92, 0]);
  expect(results.submissions.map(({ watched }) => watched)).toEqual([false, false, false]);
  const out = scratch();
  for (const result of results.submissions)
    await writeStudentReports(out, await folder.feedback(results, result));
  expect(readFileSync(join(out, "students", "a01.txt"), "utf8")).toContain("expected END");
  expect(readFileSync(join(out, "students", "a03.txt"), "utf8")).toContain("';' expected");
});

test("its results export as they are, even with no verdicts or patched copies beside them", async () => {
  const cwd = copy();
  for (const name of ["mended", "marks/verdicts"]) rmSync(join(cwd, name), { recursive: true });
  const exported = await exportClass(new MarkedClass(join(cwd, "marks")), { to: "csv", includeReview: true });
  expect(exported.marks.map(({ score }) => score)).toEqual(["93", "92", "0"]);
  expect(readFileSync(join(cwd, "marks/results.json"))).toEqual(readFileSync(join(marks, "results.json")));
});

test("points that it describes with all their decimals hold up no new decision", async () => {
  const folder = join(copy(), "marks");
  const edit = (name: string, from: string, to: string): void =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  edit("overrides.yaml", "points: 5", "points: 3.333");
  edit("results.json", "set to 5 points", "set to 3.333 points");
  const { submissions } = await decide(new MarkedClass(folder), {
    student: "a01",
    deduct: 1.004,
    reason: "Why",
  });
  expect(submissions[0]).toMatchObject({ score: 90.329, needsReview: false });
  expect(submissions[0]!.changes.map(({ description }) => description)).toEqual(
    expect.arrayContaining(["growth was set to 3.33 points.", "The score was lowered by 1 point."]),
  );
});

test("a new decision takes effect at once, beside the earlier ones", async () => {
  const marked = new MarkedClass(join(copy(), "marks"));
  await decide(marked, { student: "a01", rule: "growth", points: 6, reason: "Appeal" });
  expect(scoresIn(await decide(marked, { student: "a02", deduct: 2, reason: "Why" }))).toEqual([94, 90, 0]);
});

test("where its overrides came from a file that is not at hand, none is lost, and a new one holds the mark back", async () => {
  const cwd = copy();
  renameSync(join(cwd, "marks/overrides.yaml"), join(cwd, "marks/elsewhere.yaml"));
  const results = await decide(new MarkedClass(join(cwd, "marks")), {
    student: "a01",
    deduct: 2,
    reason: "Why",
  });
  expect(scoresIn(results)).toEqual([93, 92, 0]);
  expect(results.submissions[0]!.reviewReasons.join()).toContain("Run bigfish grade with --overrides.");
  const told = new MarkedClass(join(cwd, "marks"), { overrides: [join(cwd, "marks/elsewhere.yaml")] });
  expect(scoresIn((await told.latest()).results)).toEqual([91, 92, 0]);
});

test("an override that names the id which it gave follows its student to their new one", async () => {
  const cwd = scratch({
    "class/group_102_101_9001_fish.c": "int group;",
    "class/bstudent_102_9002_fish.c": "int b;",
    "class/cstudent_103_9003_fish.c": "int c;",
    "lone/Lab 1_jo_park_attempt_2026-09-04-21-26-00_fish.c": "int jo;",
  });
  for (const [source, was, is] of [
    ["class", "group_102_101_9001_fish", "101"],
    ["lone", "park", "jo_park"],
  ] as const) {
    const out = join(cwd, `${source}-marks`);
    const { fingerprint } = (await gradeClass(join(cwd, source), { out })).results.submissions[0]!;
    writeFileSync(
      join(out, "overrides.yaml"),
      `overrides: [{ student: "${was}", sources: "${fingerprint}", points: 70, reason: Why }]`,
    );
    const { submissions } = await decide(new MarkedClass(out), { student: was, deduct: 5, reason: "Why" });
    expect(submissions.filter(({ score }) => score !== 0)).toMatchObject([{ id: is, score: 65 }]);
  }
});

test("the same sources have the same fingerprint, so its overrides still apply", async () => {
  const folder = new OutputFolder(marks);
  const { sources, result } = await folder.feedbackById((await folder.read()).results)("a01");
  expect(handInFingerprint({ kind: "sources", sources, notes: [] })).toBe(result.fingerprint);
});

test.skipIf(lacks("java"))("its class regrades to the same marks", async () => {
  const cwd = copy();
  const folder = new OutputFolder(marks);
  const feedbackOf = folder.feedbackById((await folder.read()).results);
  // What a02 handed in is not stored, only its patched copy.
  const files = await Promise.all(
    ["a01", "a03"].map(async (id) =>
      (await feedbackOf(id)).sources.map(({ path, text }) => [`${id}/${path}`, text]),
    ),
  );
  await bigfish(["grade", scratch(Object.fromEntries(files.flat())), "--out", "marks"], { cwd });
  expect(scoresIn((await new OutputFolder(join(cwd, "marks")).read()).results)).toEqual([93, 0]);
});

test.skipIf(lacks("java"))("its example replays", async () => {
  const example = join(marks, "examples", "a01", "growth.json");
  const replayed = await bigfish(["run", join(stored, "mended", "a02"), "--replay", example]);
  expect([replayed.exitCode, replayed.stdout]).toEqual([0, expect.stringContaining("BEGINNING")]);
});

test("a later format is refused by name", async () => {
  const later = scratch({ "results.json": '{ "schemaVersion": 2 }' });
  await expect(new OutputFolder(later).read()).rejects.toThrow("was written by a newer bigfish");
});
