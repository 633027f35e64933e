import { describe, expect, test } from "vitest";
import type { RuleVerdict } from "../../games/judgement.js";
import { formats } from "../../report/formats/formats.js";
import { studentPage } from "../../report/html/student-page.js";
import { classOf, grading } from "../../report/testing/sample-results.js";
import { feedbackText } from "../../report/text/feedback-text.js";
import { plainText } from "../../report/text/text-style.js";
import type { Detail, Feedback } from "../results.js";
import type { Verdict } from "../store/verdict.js";
import { feedbackFor } from "./feedback.js";
import { score } from "./score.js";

const at = { file: "lab/Fish.java", line: 777 };
const crash: RuleVerdict = {
  id: "finishes",
  status: "fail",
  message: "Yours crashes at lab/Fish.java, line 777.",
  where: [{ ...at, proved: true }],
  evidence: [
    { kind: "source", message: "Index -1", ...at },
    { kind: "excerpt", caption: "The error", text: "at Fish.swim(Fish.java:777)" },
  ],
  example: { beginning: "L" },
};

function feedbackAt(detail: Detail, rule: RuleVerdict): Feedback {
  const verdict: Verdict = {
    version: 1,
    language: "java",
    rules:
      rule.id === "builds" ? [rule] : [{ id: "builds", status: "pass", message: "", evidence: [] }, rule],
    reading: null,
    runs: 1,
    fixtures: { total: 0, reached: 0, matched: 0 },
    reviewReasons: ["It stops at Fish.java:777:3."],
    notes: ["It reads past an array, at line 777 of lab/Fish.java."],
    sources: [{ path: at.file, text: "swim();\n".repeat(800) }],
  };
  const student = { id: "a", name: "a", platformIds: {} };
  const result = score({ student, fileName: "a", notes: [], verdict }, grading.rules);
  return feedbackFor({ ...classOf([result]), detail }, result, verdict);
}

/** All that can reach a student. */
function routes(feedback: Feedback): string[] {
  const context = { env: {}, now: new Date(0) };
  return [
    JSON.stringify(feedback.result),
    feedbackText(feedback, plainText),
    studentPage(feedback).replace(/<head>[^]*<\/head>/, ""),
    ...Object.values(formats).map((format) =>
      JSON.stringify(format(feedback, context)).replace(/\w{64}/g, ""),
    ),
  ];
}

test("at full detail, every route names the line", () => {
  const feedback = feedbackAt("full", crash);
  expect(feedback.result.rules[1]?.where).toEqual([{ ...at, proved: true }]);
  for (const text of routes(feedback)) expect(text).toContain("777");
});

describe.each(["examples", "messages", "marks"] as const)("at the detail %s", (detail) => {
  test("no route names or marks a line", () => {
    for (const text of routes(feedbackAt(detail, crash))) expect(text).not.toMatch(/777|proved|"where"/);
  });

  test("a failed build keeps its lines", () => {
    const feedback = feedbackAt(detail, { ...crash, id: "builds", message: "It does not compile." });
    expect(feedback.result.rules[0]?.where).toEqual([{ ...at, proved: true }]);
    expect(feedbackText(feedback, plainText)).toContain("777 │ swim();");
  });
});

test("the detail examples keeps the example, and what a trace or a note says besides its line", () => {
  const { result, details } = feedbackAt("examples", crash);
  expect(result.rules[1]?.message).toBe("Yours crashes at lab/Fish.java.");
  expect(result.notes).toEqual(["It reads past an array, in lab/Fish.java."]);
  expect(details.finishes).toEqual({
    evidence: [{ kind: "excerpt", caption: "The error", text: "at Fish.swim(Fish.java)" }],
    example: { fileName: "finishes.json", content: expect.stringContaining('"beginning":"L"') },
  });
});
