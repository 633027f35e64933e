import { describe, expect, test } from "vitest";
import type { RuleVerdict } from "../../games/judgement.js";
import { adjustmentsFrom } from "../overrides/adjustments.js";
import type { Override } from "../overrides/override.js";
import { filed } from "../overrides/standing.js";
import type { SubmissionResult } from "../results.js";
import type { Verdict } from "../store/verdict.js";
import { score, type Unscored } from "./score.js";

const rules = [
  { id: "builds", statement: "", maxPoints: 0.1, manual: false },
  { id: "swim", statement: "", maxPoints: 0.2, manual: false },
  { id: "growth", statement: "", maxPoints: 10, manual: false },
];
const withStyle = [...rules, { id: "style", statement: "", maxPoints: 5, manual: true }];
const ungraded: Unscored = {
  student: { id: "a", name: "Student A", platformIds: {} },
  fileName: "a",
  notes: [],
  problem: "No JDK.",
};
const untold = { status: "unknown", cause: "harness", message: "Could not tell." } as const;

function withGrowth(growth: Partial<RuleVerdict>, more: Partial<Verdict> = {}): Unscored {
  const pass = (id: string): RuleVerdict => ({ id, status: "pass", message: "", evidence: [] });
  const verdict = {
    version: 1 as const,
    language: "java",
    rules: [pass("builds"), pass("swim"), pass("stop"), { ...pass("growth"), ...growth }],
    reading: null,
    runs: 1,
    fixtures: { total: 0, reached: 0, matched: 0 },
    notes: [],
    sources: [],
    ...more,
  };
  return { ...ungraded, problem: undefined, verdict };
}

function overridden(unscored: Unscored, given: Partial<Override>[], inForce = rules): SubmissionResult {
  const overrides = given.map((override) =>
    filed({ student: "a", sources: "now", reason: "Why", ...override }, "file"),
  );
  return score(unscored, inForce, adjustmentsFrom(overrides, "now", { rules: inForce, rubric: new Map() }));
}

test("points add up exactly, and a rule that is off is left out", () => {
  const result = score(withGrowth({ status: "fail" }), rules);
  expect(result).toMatchObject({ score: 0.3, maxScore: 10.3, needsReview: false, provisional: false });
  expect(result.rules.map(({ id }) => id)).toEqual(["builds", "swim", "growth"]);
});

test.each([
  ["harness", true],
  ["program", false],
] as const)("a rule unknown by the %s earns nothing and needs review", (cause, provisional) => {
  expect(score(withGrowth({ ...untold, cause }), rules)).toMatchObject({
    score: 0.3,
    provisional,
    needsReview: true,
    reviewReasons: ["growth: Could not tell."],
  });
});

test("our own failure is no zero", () => {
  expect(score(ungraded, rules)).toMatchObject({ status: "not-graded", score: null, problem: "No JDK." });
});

test("a result says whether it was watched, where a rule fails, and what a rule waits for", () => {
  const where = [{ file: "A.java", line: 58, proved: false }];
  expect(score(withGrowth({ status: "fail", where }, { watched: true }), rules)).toMatchObject({
    watched: true,
    rules: [{ where: undefined }, {}, { where }],
  });
  expect(score(withGrowth({ status: "fail" }), rules)).toMatchObject({
    watched: false,
    rules: [{}, {}, { where: [] }],
  });
  expect(score(withGrowth({ ...untold, waitsFor: ["swim"] }), rules).rules[2]?.waitsFor).toEqual(["swim"]);
  expect(score(ungraded, rules).watched).toBe(false);
});

test("a failed build has the compiler's first message, and its first three lines as proved", () => {
  const evidence = [4, 4, 9, 2, 7].map(
    (line) =>
      ({ kind: "source", file: "A.java", line, message: `cannot find symbol\n  symbol: x${line}` }) as const,
  );
  const failing = (message: string): SubmissionResult => {
    const builds: RuleVerdict = { id: "builds", status: "fail", message, evidence };
    return score(withGrowth({}, { rules: [builds, { id: "swim", ...untold, evidence: [] }] }), rules);
  };
  expect(failing("It does not compile.").rules.slice(0, 2)).toMatchObject([
    {
      message: "The compiler says: cannot find symbol",
      where: [4, 9, 2].map((line) => ({ file: "A.java", line, proved: true })),
    },
    { waitsFor: ["builds"] },
  ]);
  expect(failing("No file has a main function.").rules[0]?.message).toBe("No file has a main function.");
});

describe("a guess, and a verdict's own reason, need review", () => {
  const hangs = "It did not finish 90 of 100 runs.";
  const guess = "growth: Failed on a guess. No exact explanation was found, so another rule may be at fault.";
  const doubtful = withGrowth({ status: "fail", inferred: true }, { reviewReasons: [hangs] });

  test.each<[Partial<Override>, string[]]>([
    [{ comment: "Hm" }, [hangs, guess]],
    [{ rule: "swim", points: 0 }, [hangs, guess]],
    [{ rule: "growth", points: 0 }, [hangs]],
    [{ reviewed: true }, []],
    [{ points: 5 }, []],
  ])("after the override %j", (override, reviewReasons) => {
    expect(overridden(doubtful, [override])).toMatchObject({
      reviewReasons,
      needsReview: reviewReasons.length > 0,
    });
  });
});

describe("overrides", () => {
  const failing = withGrowth({ status: "fail", message: "Grows early.", fault: "early" });

  test("part of a rule's points keeps its message, and all of them pass it", () => {
    expect(overridden(failing, [{ rule: "growth", points: 4 }])).toMatchObject({
      score: 4.3,
      rules: [{}, {}, { status: "fail", message: "Grows early." }],
      changes: [{ kind: "points", description: "growth was set to 4 points.", reason: "Why", applied: true }],
    });
    const [, , growth] = overridden(failing, [{ rule: "growth", points: 10 }]).rules;
    expect([growth?.status, growth?.fault]).toEqual(["pass", undefined]);
  });

  test("the later of two wins, and comments add up", () => {
    const result = overridden(failing, [
      { rule: "growth", points: 4, comment: "One" },
      { rule: "growth", points: 0, comment: "Two" },
    ]);
    expect(result.score).toBe(0.3);
    expect(result.changes.map(({ description }) => description)).toEqual([
      "One",
      "growth was set to 0 points.",
      "Two",
    ]);
  });

  test("one made for other sources is held until it is made again or reviewed", () => {
    const stale = { rule: "growth", points: 10, sources: "before" };
    expect(overridden(failing, [stale])).toMatchObject({
      score: 0.3,
      needsReview: true,
      changes: [{ applied: false }],
    });
    expect(overridden(failing, [stale, { rule: "growth", points: 1 }])).toMatchObject({
      score: 1.3,
      needsReview: false,
    });
    expect(overridden(failing, [stale, { reviewed: true }])).toMatchObject({
      score: 0.3,
      needsReview: false,
    });
  });

  test("a deduction never takes a score below zero", () => {
    expect(overridden(withGrowth({}), [{ patched: "p", deduct: 5 }]).score).toBe(5.3);
    expect(overridden(failing, [{ patched: "p", deduct: 5 }]).score).toBe(0);
  });

  test("a rule for a person needs review until it is marked, reviewed or not", () => {
    expect(overridden(withGrowth(untold), [{ reviewed: true }], withStyle).reviewReasons).toEqual([
      "style is not marked yet.",
    ]);
    expect(overridden(withGrowth({}), [{ rule: "style", points: 3 }], withStyle)).toMatchObject({
      score: 13.3,
      needsReview: false,
      provisional: false,
    });
  });

  test("only a whole score grades what we could not", () => {
    expect(overridden(ungraded, [{ reviewed: true }, { rule: "swim", points: 0.2 }]).score).toBeNull();
    expect(overridden(ungraded, [{ points: 8 }])).toMatchObject({
      status: "graded",
      score: 8,
      needsReview: false,
    });
  });
});
