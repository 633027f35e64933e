import { describe, expect, test } from "vitest";
import { type LatePolicy, lateSchema } from "../grade/config/late.js";
import { latenessOf } from "../grade/scoring/lateness.js";
import { exportSummary } from "../report/gradebook/export-summary.js";
import { rosters } from "../report/gradebook/testing/rosters.js";
import { exportClass } from "./export.js";
import { smallClass } from "./testing/small-class.js";

const policy = { due: "2026-09-04 23:59", timeZone: "America/New_York", graceMinutes: 15, percentPerDay: 10 };
const config = `late: ${JSON.stringify({ ...policy, extensions: { c: "2026-09-07 12:00", nobody: "2026-09-08" } })}`;

test.each<[string, string | undefined, Partial<LatePolicy>, number]>([
  ["2026-09-05T00:14:59", undefined, {}, 0],
  ["2026-09-05T00:15:00", undefined, {}, 1],
  ["2026-09-05T23:59:30", undefined, {}, 1],
  ["2026-09-06T00:00:00", undefined, {}, 2],
  ["2026-09-04T23:59:59", undefined, { graceMinutes: 0 }, 0],
  ["2026-09-04T23:59:59", undefined, { graceMinutes: 0, due: "2026-09-04 23:59:00" }, 1],
  ["2026-09-04T22:00:00", undefined, { due: "2026-09-04" }, 0],
  ["2026-09-05T03:00:00", "Z", {}, 0],
  ["2026-09-04T21:30:00", "-07:00", {}, 1],
  ["2026-09-04T21:30:00", "-07:00", { timeZone: undefined, due: "2026-09-04 23:59 -0700" }, 0],
  // The clocks go back in that night, so its day has 25 hours.
  ["2026-11-01T23:30:00", undefined, { due: "2026-10-31 23:59" }, 1],
])("handed in at %s %s under %j, %d days have begun", (submittedAt, utcOffset, more, days) => {
  const student = { id: "a", name: "a", platformIds: {}, submittedAt, utcOffset };
  expect(latenessOf(student, lateSchema.parse({ ...policy, ...more }))?.days).toBe(days);
});

describe("a class", () => {
  test("has the penalty as a line of its own in every report and export, and never goes below 0", async () => {
    const times = {
      student_a: "09-04-21-00-00",
      student_b: "09-06-09-00-00",
      c: "09-06-09-00-00",
      d: "09-30-09-00-00",
    };
    const files = Object.entries(times).map(([id, time]) => [
      `class/Lab 1_${id}_attempt_2026-${time}_fish.c`,
      "int main;",
    ]);
    const small = await smallClass({
      ...Object.fromEntries(files),
      "bigfish.yaml": config,
      roster: rosters.blackboard,
    });
    expect(small.warnings).toEqual(['The extension for "nobody" names nobody in this class.']);
    for (const student of Object.keys(times)) await small.decide({ student, points: 90 });
    expect(small.scores()).toEqual({ student_a: 90, student_b: 70, c: 90, d: 0 });

    const line = "Late penalty: -20, for 2 days begun after 2026-09-04 23:59.";
    for (const ending of ["txt", "html"])
      expect(small.read(`marks/students/student_b.${ending}`)).toContain(line);
    expect(small.read("marks/index.html")).toMatch(/Late penalty[^]*>-20</);
    expect((await exportClass(small.open(), { to: "csv" })).text).toMatch(
      /,latePenalty\n[^]*^student_b,.*,70,100,yes,.*,20$/m,
    );
    const summary = exportSummary(
      await exportClass(small.open(), { to: "blackboard", roster: `${small.cwd}/roster` }),
    );
    expect(summary).toContain(line);
    expect(summary).toContain("Turn off any late policy on the platform");

    await small.decide({ student: "student_b", onTime: true });
    expect(small.result("student_b").score).toBe(90);
  });

  test("with no times loses nothing, and those whom the platform calls late are listed", async () => {
    const small = await smallClass({
      "class/a_101_9001_fish.c": "int a;",
      "class/b_LATE_102_9002_fish.c": "int b;",
      "bigfish.yaml": config,
    });
    await small.decide({ student: "102", points: 90 });
    const { stderr } = await small.run("grade class --out marks");
    expect(stderr).toContain("calls these late and gives no time, so nothing is taken off: b (102).");
    expect(small.result("102")).toMatchObject({ score: 90, late: true });
  });
});
