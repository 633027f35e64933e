import fc from "fast-check";
import { expect, test } from "vitest";
import { findClass } from "./find-class.js";
import { readHandIn } from "./hand-in/read-hand-in.js";
import { restoreName } from "./hand-in/restore-name.js";
import { optionsWith } from "./testing/options.js";
import { ArchiveTree } from "./tree/archive-tree.js";
import type { Folder } from "./tree/entry.js";

const options = optionsWith();
const seeded = { seed: 4, numRuns: 1000 };

const pieces = [
  ..."/\\_-. ()1aZé魚\n\0\u202f",
  ...[
    "..",
    "C:",
    ".java",
    ".JAVA",
    ".c",
    ".txt",
    ".zip",
    "-1",
    " (1)",
    " - ",
    "src/",
    "__proto__",
    "Makefile",
  ],
  ...["a_1_2_", "LATE_", "anon_", "_7_assignsubmission_file", "_attempt_2025-01-02-03-04-05"],
  ...["1-2 - A - Sep 4, 2025 926 PM", "submission_1"],
];
const anyPath = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(""));
const anyPaths = fc.array(anyPath, { maxLength: 6 });

function folderOf(paths: string[]): Folder {
  const tree = new ArchiveTree(() => {});
  for (const path of paths)
    tree.add(path, (name) => ({ kind: "file", name, size: () => 0, read: () => Buffer.alloc(0) }));
  return tree.asFolder("class");
}

test("any names give a refusal, or sources at paths that are safe to write", async () => {
  const property = fc.asyncProperty(anyPaths, async (given) => {
    const handIn = await readHandIn(folderOf(given).list, options);
    if (handIn.kind === "refused") return void expect(handIn.reason).not.toBe("");
    const paths = handIn.sources.map(({ path }) => path);
    expect(paths.length).toBeGreaterThan(0);
    expect(new Set(paths).size).toBe(paths.length);
    for (const path of paths) {
      expect(path).not.toMatch(/(^|\/)\.{0,2}(\/|$)|[\\\0]/);
      expect(paths.filter((other) => other.startsWith(`${path}/`))).toEqual([]);
    }
  });
  await fc.assert(property, seeded);
});

test("whatever is beside them, students' folders are attributed or listed, and ids are never empty", () => {
  const property = fc.property(anyPaths, (given) => {
    const found = findClass(folderOf([...given, "one/A.java", "two/A.java"]), options);
    const ids = found?.attributions.map(({ student }) => student.id);
    expect(ids).toEqual(expect.arrayContaining(["one", "two"]));
    expect(ids).not.toContain("");
  });
  fc.assert(property, seeded);
});

test("whatever a platform or a browser adds to a name is taken off again", () => {
  const suffix = fc.constantFrom(
    "",
    "-1",
    "-27",
    " (3)",
    "(1)",
    " copy",
    " copy 2",
    " - Copy",
    " - Copy (2)",
  );
  const extension = fc.constantFrom(".java", ".JAVA", ".java.txt", ".Java.TXT", ".java.java");
  const property = fc.property(
    fc.stringMatching(/^[A-Z]\w{0,12}$/),
    suffix,
    suffix,
    extension,
    (stem, ...added) => {
      expect(restoreName(stem + added.join(""), options.isSource)?.name).toBe(`${stem}.java`);
    },
  );
  fc.assert(property, seeded);
});
