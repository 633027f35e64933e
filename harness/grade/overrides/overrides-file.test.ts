import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../testing/scratch.js";
import type { Results } from "../results.js";
import { addOverride, loadOverrides } from "./overrides-file.js";

const rules = [{ id: "growth", statement: "", maxPoints: 10, manual: false }];
const results = {
  rules,
  submissions: [{ id: "007", name: "Student A", fingerprint: "12345e678901" }],
} as Results;

function fileOf(text: string): string {
  return join(scratch({ "overrides.yaml": text, "mended/A.java": "" }), "overrides.yaml");
}

test("ids and fingerprints that look like numbers stay as written", async () => {
  const path = fileOf("overrides:\n  - { student: 007, sources: 12345e678901, reviewed: yes, reason: Seen }");
  expect(await loadOverrides(path, rules)).toEqual([
    { student: "007", sources: "12345e678901", reviewed: true, reason: "Seen" },
  ]);
});

test.each(["# Mine\n", "# Mine\noverrides:\n", "overrides: [] # Mine\n"])(
  "adding to %j stamps the fingerprint and keeps the comment",
  async (text) => {
    const path = fileOf(text);
    await addOverride(path, results, { student: "007", comment: "a: b # c\n- d", reason: "null" });
    await addOverride(path, results, { student: "007", patched: join(path, "..", "mended"), reason: "Typo" });
    expect(readFileSync(path, "utf8")).toContain("# Mine");
    expect(await loadOverrides(path, rules)).toEqual([
      { student: "007", sources: "12345e678901", comment: "a: b # c\n- d", reason: "null" },
      { student: "007", sources: "12345e678901", patched: "mended", reason: "Typo" },
    ]);
  },
);

test.each([
  [{ student: "student a", points: 1 }, 'Student A has the id "007".'],
  [{ rule: "growth", points: 11 }, "growth has at most 10 points, not 11."],
  [{ points: 1, reason: "" }, '"reason" cannot be empty.'],
  [{}, "An override needs one of"],
])("adding %j is refused, and changes nothing", async (asked, message) => {
  const path = fileOf("version: 1\n");
  await expect(addOverride(path, results, { student: "007", reason: "Why", ...asked })).rejects.toThrow(
    message,
  );
  expect(readFileSync(path, "utf8")).toBe("version: 1\n");
});

test.each([
  ["points: 1", 'line 2: "reason" is missing.'],
  [
    "reason: Why\n    rule: grwoth\n    points: 1",
    'line 5: No rule "grwoth" is in force. Did you mean "growth"?',
  ],
  ["reason: Why\n    coment: Hm", 'line 5: Unknown key "coment". Did you mean "comment"?'],
  ["reason: Why\n    patched: absent", "line 5: There is no patched copy at"],
  ["reason: Why\n    comment: Hm\n    deduct: 1", 'line 6: "deduct" goes with "patched".'],
])("a mistake names its line: %j", async (lines, message) => {
  const path = fileOf(`overrides:\n  - student: a\n    sources: f\n    ${lines}\n`);
  await expect(loadOverrides(path, rules)).rejects.toThrow(message);
});
