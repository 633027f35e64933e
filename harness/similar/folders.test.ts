import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { programsOf } from "../../scripts/similar/samples.js";
import { readTree } from "../course/file-tree.js";
import { packagePath } from "../files/package-paths.js";
import { smallClass } from "../folder/testing/small-class.js";
import { downloads } from "../intake/testing/downloads.js";
import { scratch } from "../testing/scratch.js";
import { Reader } from "./code/reader.js";
import { compareFolder } from "./comparison.js";
import type { SimilarOptions } from "./protocol.js";
import { pythonWithLists } from "./testing/programs.js";

const reader = new Reader();
afterAll(() => reader.close());

// Graded as the other game, programs need no toolchain, and their verdicts still hold their sources.
const asOtherGame = { game: "penguins" };
const [one, two, three] = programsOf(".java")
  .slice(1)
  .map(({ sources }) => sources[0].text);

async function pairsIn(out: string, options: SimilarOptions = {}): Promise<string[]> {
  const { pairs } = (await compareFolder(out, options, reader)).likeness;
  return pairs.map(({ a, b, doubt }) =>
    `${a} ${b}${doubt ? "?" : ""}`.replace(options.with?.[0] ?? "old", "old"),
  );
}

test("the command lists pairs by id, with the config's starter code and teams, and changes no file", async () => {
  const handIns = { a: one, b: one, "c\x1b": two, d: two, e: three, f: three, g: two };
  const small = await smallClass(
    {
      ...Object.fromEntries(Object.entries(handIns).map(([id, text]) => [`class/${id}/A.java`, text])),
      "given/A.java": three,
      "old/a/A.java": two,
      "bigfish.yaml": "similar: { starter: [given], teams: [[d, g, z]] }",
    },
    asOtherGame,
  );
  const before = readTree(small.cwd);
  const [json, text] = await Promise.all([
    small.run("similar marks --format json"),
    small.run("similar marks --with old/ --starter class/a/A.java --min 0.9"),
  ]);
  expect(JSON.parse(json.stdout).pairs).toEqual([
    { a: "a", b: "b", similarity: 1, faults: [] },
    { a: "c\x1b", b: "d", similarity: 1, faults: [] },
    { a: "c\x1b", b: "g", similarity: 1, faults: [] },
  ]);
  expect(json).toMatchObject({
    exitCode: 0,
    stderr: "bigfish: In a team of the config, but not in the class: z.",
  });
  expect(text.stdout).toMatch(
    /^Compared 7 programs, and 1 of earlier terms\. 5 pairs are 90% alike or more\./,
  );
  expect(text.stdout).toMatch(/\n100% {2}c<ESC> and old\/a\n[^]*Likeness is not proof/);
  expect(text.stdout).not.toContain("a and b");
  expect(readTree(small.cwd)).toEqual(before);

  expect(await small.run("similar class")).toMatchObject({
    exitCode: 2,
    stderr: "bigfish: There is no results.json in class. Give the output folder of bigfish grade.",
  });
  await expect(pairsIn(small.out, { with: ["nowhere"] })).rejects.toThrow(
    "There is no nowhere, which --with names.",
  );
  await expect(pairsIn(small.out, { with: [small.out] })).rejects.toThrow("which is the class itself");
  await expect(pairsIn(small.out, { starter: ["nowhere"] })).rejects.toThrow(
    "There is no starter code at nowhere.",
  );
});

test("the members of a Gradescope or Canvas group are no pair, but each is with an outsider", async () => {
  const member = (sid: string) => `  - :name: Student ${sid}\n    :sid: ${sid}\n`;
  const gradescope = await smallClass(
    {
      "class/submission_1/A.java": one,
      "class/submission_2/A.java": one,
      "class/submission_metadata.yml": `submission_1:\n  :submitters:\n${member("a")}${member("b")}submission_2:\n  :submitters:\n${member("c")}`,
    },
    asOtherGame,
  );
  expect(await pairsIn(gradescope.out)).toEqual(["a c", "b c"]);
  const uploads = ["a_101_9001_A.java", "b_102_9001_A.java", "c_103_9002_A.java"];
  const canvas = await smallClass(
    Object.fromEntries(uploads.map((name) => [`class/${name}`, one])),
    asOtherGame,
  );
  expect(await pairsIn(canvas.out)).toEqual(["101 103", "102 103"]);
});

test.each([
  ["canvas", ["101 102", "101 old/102", "102 old/101"]],
  ["blackboard", ["student_a student_b", "student_a old/student_b", "student_b old/student_a"]],
  ["brightspace", ["101-555 102-555", "101-555 old/102-555", "102-555 old/101-555"]],
  ["gradescope", ["001 002", "001 old/002", "002 old/001"]],
  ["moodle", ["4321 4322", "4321 old/4321?", "4321 old/4322", "4322 old/4321", "4322 old/4322?"]],
] as const)(
  "from %s, a student's own earlier work is no pair, or else is marked as doubtful",
  async (form, pairs) => {
    const files = downloads(one, one)[form] as Record<string, string>;
    const inClass = Object.entries(files).map(([path, text]) => [`class/${path}`, text]);
    const { out } = await smallClass(Object.fromEntries(inClass), asOtherGame);
    expect(await pairsIn(out, { with: [scratch(files)] })).toEqual(pairs);
  },
);

test("a folder of format 1 serves as an earlier term, and its ids stay apart from the same ids now", async () => {
  const old = packagePath("harness/grade/testing/format-1/marks");
  const read = (path: string) => JSON.parse(readFileSync(join(old, path), "utf8"));
  const [{ text }] = read(`verdicts/${read("results.json").submissions[0].verdict}.json`).sources;
  const { out } = await smallClass({ "class/a01/A.java": text, "class/a02/A.java": one }, asOtherGame);
  const pairs = await pairsIn(out, { with: [old, old] });
  expect(pairs[0]).toBe("a01 old/a01?");
  expect(pairs.filter((pair) => !pair.startsWith("a01 old/"))).toEqual([]);
  expect(await pairsIn(out, { with: [old], sameIds: true })).toEqual(pairs.slice(1));
});

test("an earlier term's Python is read by its ending", async () => {
  const { out } = await smallClass({ "class/a/A.java": one, "class/b/A.java": two }, asOtherGame);
  const old = scratch({ "x/game.py": pythonWithLists, "y/game.py": pythonWithLists });
  expect((await compareFolder(out, { with: [old] }, reader)).likeness).toMatchObject({
    earlier: 2,
    pairs: [],
  });
});

test("a hand-in that was added counts, a marker's mended copy does not, and a lost verdict is named", async () => {
  const files = { "class/a": one, "class/b": one, "class/c": two, "class/d": three, late: one, mended: two };
  const small = await smallClass(
    Object.fromEntries(Object.entries(files).map(([folder, text]) => [`${folder}/A.java`, text])),
    asOtherGame,
  );
  await small.decide({ student: "b", patched: join(small.cwd, "mended") });
  expect((await small.run("add marks c late --reason Email")).exitCode).toBe(0);
  rmSync(join(small.out, "verdicts", `${small.result("d").verdict}.json`));
  expect(await pairsIn(small.out)).toEqual(["a b", "a c", "b c"]);
  expect((await compareFolder(small.out, {}, reader)).likeness.warnings).toEqual([
    "Not compared until they are graded again, since no verdict holds their sources: d.",
  ]);
});

test("the notices hold the licences of Dolos, tree-sitter and each grammar", () => {
  const notices = readFileSync(packagePath("dist", "THIRD-PARTY-NOTICES.txt"), "utf8");
  const grammars = [...readTree(packagePath("dist", "assets", "similar")).keys()];
  expect(grammars).toHaveLength(5);
  for (const name of ["@dodona/dolos-core", ...grammars.map((file) => file.replace(".wasm", ""))]) {
    expect(notices).toMatch(
      new RegExp(`^${name} [\\d.]+ \\(MIT\\)\\n\\n[^=]*Permission is hereby granted`, "m"),
    );
  }
});
