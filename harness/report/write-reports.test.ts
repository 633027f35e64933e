import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Feedback } from "../grade/results.js";
import { scratch } from "../testing/scratch.js";
import { classOf, privateSeed, unbuilt, wrong } from "./testing/sample-results.js";
import { writeClassPage, writeStudentReports } from "./write-reports.js";

async function write(dir: string, students: Feedback[]): Promise<void> {
  const results = classOf(students.map(({ result }) => result));
  for (const feedback of students) await writeStudentReports(dir, feedback);
  await writeClassPage(dir, results, async (id) => students.find(({ result }) => result.id === id)!);
}

test("a student's reports hold nobody else, and no report holds the seed", async () => {
  const dir = scratch();
  await write(dir, [wrong, unbuilt]);
  for (const file of ["index.html", "students/wrong.html", "students/wrong.txt"]) {
    const text = readFileSync(join(dir, file), "utf8");
    expect(text).toContain("with the default rules. Seed fingerprint: 5eed5eed.");
    expect(text).not.toContain(privateSeed);
    expect(text.includes("unbuilt")).toBe(file === "index.html");
  }
});

test("a regrade rewrites the report that changed", async () => {
  const dir = scratch();
  await write(dir, [wrong]);
  await write(dir, [{ ...wrong, result: { ...wrong.result, score: 85 } }]);
  expect(readFileSync(join(dir, "students", "wrong.txt"), "utf8")).toContain("Score: 85/100");
});

test("an empty class still has a page", async () => {
  const dir = scratch();
  await write(dir, []);
  expect(readFileSync(join(dir, "index.html"), "utf8")).toContain("0 submissions graded.");
});
