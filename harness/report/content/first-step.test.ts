import { expect, test } from "vitest";
import type { RuleResult } from "../../grade/results.js";
import { correct, submission } from "../testing/sample-results.js";
import { firstStepText } from "./first-step.js";

const fails = (message: string): Partial<RuleResult> => ({ message });
const waits = (...waitsFor: string[]): Partial<RuleResult> => ({ status: "unknown", waitsFor });

test.each<[string, Record<string, Partial<RuleResult>>, string | undefined]>([
  ["nothing fails", { growth: waits() }, undefined],
  ["nothing waits", { swim: fails("a"), "eat-order": fails("b") }, "Start with eat-order."],
  [
    "the first failure blocks a rule, and a later one more",
    {
      builds: fails("a"),
      finishes: fails("b"),
      "eat-order": waits("builds"),
      growth: waits("finishes"),
      swim: waits("finishes"),
    },
    "Start with builds. Once it is mended, eat-order can be checked too.",
  ],
  [
    "only a later failure blocks rules",
    { finishes: fails("a"), swim: fails("b"), "eat-order": waits("swim"), growth: waits("swim") },
    "Start with swim. Once it is mended, eat-order and growth can be checked too.",
  ],
  [
    "a rule waits for two failures",
    { "eat-order": fails("a"), swim: fails("b"), growth: waits("swim", "eat-order") },
    "Start with eat-order.",
  ],
  [
    "a rule waits for one of a group",
    { finishes: fails("a"), "eat-order": fails("b"), swim: fails("b"), growth: waits("swim") },
    "Start with eat-order. The same mistake also fails swim. Once it is mended, growth can be checked too.",
  ],
])("what to mend first, when %s", (_, rules, advice) => {
  expect(firstStepText({ ...correct, result: submission("a", rules) })).toBe(advice);
});
