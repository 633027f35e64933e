import { join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { OverridesFile } from "../grade/overrides/overrides-file.js";
import { handIns, smallClass } from "./testing/small-class.js";

let small: Awaited<ReturnType<typeof smallClass>>;
const path = "marks/overrides.yaml";
const stored = async () => (await new OverridesFile(join(small.cwd, path)).read()).overrides;

beforeAll(async () => {
  small = await smallClass({
    "class/007 A/fish.c": "int main;",
    ...handIns(["007"]),
    "marks/mended/A.c": "",
  });
});
beforeEach(() => small.write(path, "version: 1\n"));

test("ids and fingerprints that look like numbers stay as written", async () => {
  small.write(path, "overrides:\n  - { student: 007, sources: 12345e678901, reviewed: yes, reason: Seen }");
  expect(await stored()).toEqual([
    { student: "007", sources: "12345e678901", reviewed: true, reason: "Seen" },
  ]);
});

const earlier = "{ student: gone, sources: f, comment: Hm }";

test.each([
  "# Mine\n",
  "# Mine\noverrides:\n",
  "overrides: [] # Mine\n",
  `overrides:\n- ${earlier}\n# Mine\n`,
  `overrides:\r\n      - ${earlier} # Mine`,
  `overrides: # Mine\n  - ${earlier}\nversion: 1\n`,
  `overrides: # Mine\n  - ${earlier}\n...\n`,
])("adding to %j stamps the fingerprint and keeps the comment", async (text) => {
  small.write(path, text);
  const comment = "a: b # c\n\n- d\n";
  await small.decide({ student: "007", comment, reason: "null" });
  await small.decide({ student: "007", patched: join(small.out, "mended"), reason: "Typo" });
  const sources = small.result("007").fingerprint;
  expect(small.read(path)).toContain("# Mine");
  expect((await stored()).slice(text.includes("gone") ? 1 : 0)).toMatchObject([
    { student: "007", sources, comment, reason: "null", by: "one" },
    { student: "007", sources, patched: "mended", reason: "Typo" },
  ]);
});

test("a file that has grown reads as it would afresh, and a mistake in the new part names its line", async () => {
  const file = new OverridesFile(join(small.cwd, path));
  let text = `overrides:\n  - ${earlier}\n`;
  for (const more of [
    "",
    "  - student: a\n    sources: f\n    comment: One\n",
    "    reason: Added\n",
    `  - ${earlier}\nversion: 1\n`,
  ]) {
    small.write(path, (text += more));
    expect((await file.read()).overrides).toEqual(await stored());
  }
  small.write(path, (text = `overrides:\n  - ${earlier}\n`));
  await file.read();
  small.write(path, `${text}  - { student: a, sources: f, coment: Hm }\n`);
  await expect(file.read()).rejects.toThrow('line 3: Unknown key "coment"');
});

test.each([
  [{ student: "7 a", points: 1 }, '007 A has the id "007 A".'],
  [{ rule: "growth", points: 11 }, "growth has at most 10 points, not 11."],
  [{ points: 1e308 }, '"points" must be at most 100000000, not 1e+308.'],
  [{ points: 1, reason: "" }, '"reason" cannot be empty.'],
  [{ points: 1, reason: undefined }, '"reason" is missing.'],
  [{ comment: "Hm", line: 3 }, "fish.c has 2 lines, so there is no line 3."],
  [{ comment: "Hm", file: "A.c", line: 1 }, 'The files of "007": fish.c.'],
  [{ items: ["tidy"] }, 'There is no rubric item "tidy".'],
  [{ acceptRepair: true }, "No repair is offered"],
  [{ undo: "abc" }, 'no override "abc" to undo'],
  [{}, "An override needs one of"],
])("adding %j is refused, and changes nothing", async (asked, message) => {
  await expect(small.decide({ student: "007", ...asked })).rejects.toThrow(message);
  expect(small.read(path)).toBe("version: 1\n");
});

test.each([
  ["points: 1", 'line 2: "reason" is missing.'],
  [
    "reason: Why\n    rule: grwoth\n    points: 1",
    'line 5: No rule "grwoth" is in force. Did you mean "growth"?',
  ],
  ["reason: Why\n    coment: Hm", 'line 5: Unknown key "coment". Did you mean "comment"?'],
  ["reason: Why\n    patched: absent", "line 5: There is no patched copy at"],
  ["reviewed: true\n    reason: Why\n    line: 1", 'line 6: "line" goes with "comment".'],
])("a mistake names its line: %j", async (lines, message) => {
  small.write(path, `overrides:\n  - student: a\n    sources: f\n    ${lines}\n`);
  await expect(small.grade()).rejects.toThrow(message);
});
