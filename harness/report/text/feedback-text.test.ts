import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import * as samples from "../testing/sample-results.js";
import { classSummary } from "./class-summary.js";
import { evidenceText } from "./evidence-text.js";
import { feedbackText } from "./feedback-text.js";

const plain = { colour: false, width: 100 };
const theClass = samples.classOf(
  samples.everyone.map(({ result }) => result),
  ["notes.pdf"],
);

test.each(["wrong", "unbuilt", "provisional", "notGraded", "watched", "noSimulation"] as const)(
  "the report of %s",
  async (name) => {
    await expect(feedbackText(samples[name], plain)).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
  },
);

test("the summary of a class", async () => {
  const again = samples.submission("102", { "eat-order": samples.topFirst }, { name: "Student B" });
  const results = { ...theClass, submissions: [...theClass.submissions.slice(0, -1), again] };
  await expect(classSummary(results, plain)).toMatchFileSnapshot("__snapshots__/class.txt");
});

test("colour adds nothing but colour", () => {
  for (const feedback of samples.everyone) {
    const coloured = feedbackText(feedback, { ...plain, colour: true });
    expect(coloured).toContain("\x1b[");
    const trimmed = (text: string): string => text.replace(/ +$/gm, "");
    expect(trimmed(stripVTControlCharacters(coloured))).toBe(feedbackText(feedback, plain));
  }
});

test("a narrow terminal stacks the grids and wraps the sentences", () => {
  const lines = feedbackText(samples.wrong, { colour: false, width: 36 }).split("\n");
  expect(lines.filter((line) => line.length > 36)).toEqual([
    "    With the kit:              sh bigfish-kit/bigfish run . --replay eat-order.json",
    "    With the kit, on Windows:  .\\bigfish-kit\\bigfish.cmd run . --replay eat-order.json",
    "    With bigfish installed:    bigfish run . --replay eat-order.json",
  ]);
  expect(lines).toContain("    your END");
});

test("names the config, and the command for a saved example", () => {
  const example = { fileName: "e.json", content: "{}", command: "bigfish run . --replay saved/e.json" };
  const grading = { ...samples.grading, config: "lab3.yaml" };
  const text = feedbackText(
    { ...samples.wrong, grading, details: { "eat-order": { evidence: [], example } } },
    plain,
  );
  expect(text).toContain("with the config lab3.yaml.");
  expect(text).toContain("  Watch it: bigfish run . --replay saved/e.json\n");
});

test("a student's text never acts on the terminal", () => {
  for (const text of [feedbackText(samples.saying(samples.hostile), plain), classSummary(theClass, plain)]) {
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
    expect(text).toContain("<ESC>[31m<NUL><U+202E>");
    expect(text).not.toContain(samples.privateSeed);
  }
});

test("a transcript shows what was typed after its prompt", () => {
  const parts = [
    { from: "program", text: "1\t2\nMove? " },
    { from: "typed", text: "UP 1" },
    { from: "program", text: "No.\nMove? " },
  ] as const;
  expect(evidenceText([{ kind: "transcript", caption: "The game", parts: [...parts] }], [], plain)).toBe(
    "The game\n  │ 1       2\n  │ Move? UP 1  ← typed\n  │ No.\n  │ Move?\n",
  );
});

test("a long comment is kept whole, and a flood is cut with a count", () => {
  const comment = "word ".repeat(600).trim();
  expect(
    evidenceText([{ kind: "text", text: comment }], [], plain)
      .trim()
      .replaceAll("\n", " "),
  ).toBe(comment);
  const flood = evidenceText(
    [{ kind: "excerpt", caption: "", text: `${"x".repeat(3000)}\n`.repeat(300) }],
    [],
    plain,
  );
  expect(flood).toContain("… 180 lines left out …");
  expect(flood).toContain(`${"x".repeat(1000)}… and 2,000 more characters`);
});
