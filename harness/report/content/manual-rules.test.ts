import { describe, expect, test } from "vitest";
import type { Feedback } from "../../grade/results.js";
import { score } from "../../grade/scoring/score.js";
import { formats } from "../formats/formats.js";
import { classPage } from "../html/class-page.js";
import { studentPage } from "../html/student-page.js";
import { classOf, correct, provisional, styled, unbuilt, withStyle } from "../testing/sample-results.js";
import { classSummary } from "../text/class-summary.js";
import { feedbackText } from "../text/feedback-text.js";
import { plainText } from "../text/text-style.js";
import { needOf } from "./need.js";

const render = (name: string, feedback: Feedback) => formats[name]!(feedback, { env: {}, now: new Date(0) });

describe.each([
  [undefined, "–/5"],
  [0, "0/5"],
  [3.5, "3.5/5"],
  [5, "5/5"],
])("a manual rule with the points %s", (points, shown) => {
  const feedback = styled(correct, points);

  test("has a section of its own in a student's reports", () => {
    const text = feedbackText(feedback, plainText);
    expect(text).toMatch(new RegExp(`Marked by a person\n✎ style +${shown} +The code is tidy`));
    expect(text).not.toMatch(/[✗?]/);
    const page = studentPage(feedback);
    expect(page).toMatch(new RegExp(`Marked by a person</h2>[^]*style[^]*>${shown}<[^]*What works`));
    expect(page).not.toMatch(/What to fix|Not judged/);
  });

  test("fails on no platform", () => {
    for (const name of Object.keys(formats)) {
      const { stdout, summary = "" } = render(name, feedback);
      expect(stdout + summary).not.toMatch(
        /<failure|::error|::warning|"failed"|"passed": false|not judged|✗/,
      );
      expect(stdout).toMatch(points === undefined ? /yet(\s|\\n)to mark style/ : shown);
    }
    expect(render("junit", feedback).stdout).toContain(
      `failures="0" errors="0" skipped="${points === undefined ? 1 : 0}"`,
    );
    expect(render("github", feedback).summary).toMatch(
      new RegExp(`### Marked by a person[^]*style \\| ${shown}`),
    );
  });

  test.each(["gradescope", "classroom50"])("is a test in %s only once it is marked", (name) => {
    const { tests } = JSON.parse(render(name, feedback).stdout);
    const names = tests.map((one: Record<string, string>) => one.name ?? one["test-name"]);
    expect(names.filter((one: string) => one.includes("style"))).toEqual(
      points === undefined ? [] : ["style"],
    );
  });

  test("has a column in the class's reports, and is no broken rule", async () => {
    const results = { ...classOf([feedback.result]), ...withStyle };
    expect(classSummary(results, plainText)).toMatch(new RegExp(`✓ correct .* ${shown} +rescan, settle\n`));
    const page = await classPage(results, async () => feedback);
    expect(page).toContain('<td class="manual"');
    expect(page).not.toMatch(/class="(fail|unknown|flag)"|Commonest faults|For a person/);
  });
});

test("those who only wait for a mark are counted, apart from those who need a look", async () => {
  const results = { ...classOf([correct, correct, unbuilt].map((one) => styled(one).result)), ...withStyle };
  const waiting = "2 submissions only wait for a mark: style.";
  expect(classSummary(results, plainText)).toContain(
    `look at\n  - unbuilt: Nothing could be run.\n\n${waiting}`,
  );
  const page = await classPage(results, async () => unbuilt);
  expect(page).toContain("For a person to look at (1)");
  expect(page).toContain(waiting);
});

test("a provisional score gives each of its causes", () => {
  expect(feedbackText(styled(provisional), { colour: false, width: 200 })).toContain(
    "could not be judged, and earns nothing yet; a person has yet to mark style.",
  );
});

test("the scorer's words for an unmarked rule are known as such", () => {
  const grading = { ...withStyle, rules: withStyle.rules.slice(-1) };
  const verdict = { rules: [], reviewReasons: ["It is odd."], notes: [] } as never;
  const student = { id: "a", name: "a", platformIds: {} };
  const result = score({ student, fileName: "a", notes: [], verdict }, grading.rules);
  expect(needOf(result, grading)).toEqual({ look: ["It is odd."], unmarked: ["style"] });
});
