import { expect, test } from "vitest";
import { classPage } from "../html/class-page.js";
import { classOf, submission, topFirst, unbuilt, wrong } from "../testing/sample-results.js";
import { classExample } from "./class-example.js";
import { classSentence, toReview } from "./class-overview.js";
import { faultGroups } from "./fault-groups.js";

test("ranks by fault and not by rule, and keeps a guess apart", () => {
  const results = classOf([
    submission("a", { growth: { fault: "early" }, swim: { fault: "left" } }),
    submission("b", { growth: { fault: "late" }, swim: { fault: "left" } }),
    submission("c", { growth: { fault: "late", inferred: true }, builds: {} }),
  ]);
  expect(
    faultGroups(results).map(({ rule, fault, students }) =>
      [rule, fault, ...students.map(({ id }) => id)].join(" "),
    ),
  ).toEqual(["swim left a b", "growth early a", "growth late b", "growth late c"]);
});

test("a test student keeps a row, and counts in no figure", async () => {
  const rest = { platformIds: { role: "test-student" }, needsReview: true, reviewReasons: ["Odd."] };
  const results = classOf([submission("real"), submission("trial", { "eat-order": topFirst }, rest)]);
  expect(classSentence(results)).toBe(
    "1 submission graded. Mean 100 and median 100 of 100; 1 with full marks. That leaves out 1 test student.",
  );
  expect([faultGroups(results), toReview(results)]).toEqual([[], []]);
  expect(await classPage(results, async () => wrong)).toContain('href="students/trial.html"');
});

test("the class page reads few students, however many faults there are", async () => {
  const many = Array.from({ length: 200 }, (_, at) =>
    submission(`s${at}`, { swim: { fault: `${at % 100}` } }),
  );
  const read: string[] = [];
  await classPage(classOf(many), async (id) => (read.push(id), wrong));
  expect(read).toEqual(many.slice(0, 30).map(({ id }) => id));
});

test("an example gives away neither name nor source", () => {
  const saying = (message: string) =>
    classExample(
      { ...wrong, result: submission("71", { "eat-order": { message } }, { name: "Li, Ann" }) },
      "eat-order",
    );
  expect(saying("A line cannot be read.")?.message).toBe("A line cannot be read.");
  for (const message of ['It said "ANN wins".', "It crashed at BigFishGame.java:3."])
    expect(Object.keys(saying(message)!)).toEqual(["grids"]);
  expect(classExample(unbuilt, "builds")).toBeUndefined();
});

test("counts and points are written one way", () => {
  const many = Array.from({ length: 1500 }, (_, at) => submission(`s${at}`, at % 3 ? {} : { swim: {} }));
  expect(classSentence(classOf(many))).toBe(
    "1,500 submissions graded. Mean 93.33 and median 100 of 100; 1,000 with full marks.",
  );
});
