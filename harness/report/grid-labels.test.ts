import { expect, test } from "vitest";
import { studentPage } from "./html/student-page.js";
import { grid, wrong } from "./testing/sample-results.js";
import { feedbackText } from "./text/feedback-text.js";
import { plainText } from "./text/text-style.js";

const labelled = { ...grid("the board", "12/3P"), rowLabels: ["10", "9"], columnLabels: ["a", "b"] };
const feedback = { ...wrong, details: { "eat-order": { evidence: [{ kind: "grids", grids: [labelled] }] } } };

test("a text names a grid's rows and columns by its labels", () => {
  expect(feedbackText(feedback, plainText)).toMatch(
    /^( +)the board\n\1 {4}a {2}b\n\1(?:10 {2}1 {2}2)\n\1 9 {2}3 {2}P$/m,
  );
});

test("a page names a grid's rows and columns by its labels", () => {
  const table = /the board<\/figcaption>[^]*?<\/table>/.exec(studentPage(feedback))![0];
  expect(Array.from(table.matchAll(/<th>(.*?)<\/th>/g), ([, label]) => label)).toEqual(["a", "b", "10", "9"]);
});
