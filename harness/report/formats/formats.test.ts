import { describe, expect, test } from "vitest";
import type { Feedback } from "../../grade/results.js";
import {
  correct,
  hostile,
  notGraded,
  noSimulation,
  place,
  provisional,
  saying,
  submission,
  unbuilt,
  watched,
  wrong,
} from "../testing/sample-results.js";
import type { FormatContext } from "./format.js";
import { formats, type Formatted } from "./formats.js";

const context: FormatContext = {
  env: {
    CLASSROOM: "cs1",
    ASSIGNMENT: "fish",
    SUBMISSION_TAG: "submit/1",
    COMMIT_URL: "c",
    RELEASE_URL: "r",
  },
  now: new Date("2030-01-02T03:04:05.678Z"),
  folder: "lab 1, part:2",
};
const flood = saying(`${'"\\%é\x1b'.repeat(400)}\n`.repeat(20));

const render = (name: string, feedback: Feedback): Formatted => formats[name]!(feedback, context);
const json = (name: string, feedback: Feedback) => JSON.parse(render(name, feedback).stdout);

describe.each(Object.keys(formats))("%s", (name) => {
  test("calls a provisional score provisional, labels an inference and names the rules used", () => {
    const { stdout } = render(name, provisional);
    for (const words of [
      "67.5/100 (provisional)",
      "an inference",
      "the default rules",
      "Handed in late",
      "One slip.",
    ]) {
      expect(stdout).toContain(words);
    }
    expect(render(name, wrong).stdout).not.toContain("provisional");
  });

  test("gives no score, and no exit 0, for what was not graded", () => {
    const { stdout, exitsZero } = render(name, notGraded);
    expect(stdout).toContain("No JDK was found.");
    expect(stdout).not.toMatch(/"score":|\b0\/|<failure/);
    expect(exitsZero).toBe(false);
  });

  test("exits 0 on a low mark only where the platform demands it", () => {
    expect(render(name, unbuilt).exitsZero).toBe(!["junit", "github"].includes(name));
  });

  test("spells out an example, and names no file on the grader's machine", () => {
    const example = {
      fileName: "e.json",
      content: "[1,2]",
      command: "bigfish run . --replay /grader/e.json",
    };
    const { stdout } = render(name, { ...wrong, details: { "eat-order": { evidence: [], example } } });
    expect(stdout).toContain("[1,2]");
    expect(stdout).not.toContain("/grader/");
  });

  test("tells what theirs did, then the rule, the line and the command, and what to mend first", () => {
    const { stdout } = render(name, watched);
    expect(stdout).toMatch(
      /Your M ate[^]*should be[^]*The rule: a fish[^]*line 2\. It is proved[^]*SIDES[^]*Watch it/,
    );
    expect(stdout).toContain("Start with eat-order. Once it is mended, growth can be checked too.");
  });

  test("holds no control character", () => {
    const { stdout, summary = "" } = render(name, saying(hostile));
    expect((stdout + summary).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\uffff]|\\u00[01]/u);
  });

  test("fits in 1 MiB, whatever the program printed", () => {
    const { stdout, summary } = render(name, flood);
    expect(Buffer.byteLength(summary ?? stdout)).toBeLessThan(2 ** 20);
    expect(summary ?? stdout).toContain("The rest is left out");
  });
});

test("gradescope has a score and a test per rule, all as plain text", () => {
  const results = json("gradescope", wrong);
  expect(results).toMatchObject({ score: 80, output_format: "text", test_output_format: "text" });
  expect(results.tests[2]).toMatchObject({ name: "eat-order", status: "failed", score: 0, max_score: 20 });
  expect(results.tests[2].output).toContain("0  . [L]");
});

test("rules that fail alike keep a test each, and only the first tells why", () => {
  const [first, second] = json("gradescope", noSimulation).tests.slice(2);
  expect(first.output).toMatch(/^Your END is the same[^]*0 {2}L {2}S[^]*line 4/);
  expect(second).toMatchObject({
    name: "growth",
    max_score: 20,
    output: "It fails for the same reason as eat-order.\n\nThe rule: an M becomes an L on its third meal.",
  });
  expect(render("github", noSimulation).summary!.match(/no fish ever moved/g)).toHaveLength(1);
});

test("junit gives a failure the file and line of its first place", () => {
  expect(render("junit", watched).stdout).toContain(
    'name="swim" file="lab 1, part:2/BigFishGame.java" line="8"><failure message="Your L swam right,',
  );
});

test("prairielearn has a fraction, and costs no attempt when we fail", () => {
  expect([correct, wrong, unbuilt].map((one) => json("prairielearn", one).score)).toEqual([1, 0.8, 0]);
  expect(json("prairielearn", notGraded)).toMatchObject({
    gradable: false,
    format_errors: [expect.any(String)],
  });
});

test("classroom50 has whole points and only the fields of its schema", () => {
  const { tests, ...result } = json("classroom50", provisional);
  expect(result).toEqual({
    schema: "classroom50/result/v1",
    classroom: "cs1",
    assignment: "fish",
    submission: "submit/1",
    commit: "c",
    release: "r",
    review: "c",
    datetime: "2030-01-02T03:04:05Z",
    score: 68,
    "max-score": 100,
  });
  expect(tests[4]).toMatchObject({ "test-name": "swim", passed: false, score: 8, "max-score": 20 });
});

test("classroom50's release body has the diagnosis, and fits a release whatever the program printed", () => {
  expect(render("classroom50", unbuilt).file).toEqual({
    name: "release-body.md",
    text: expect.stringContaining("The compiler says: ';' expected"),
  });
  for (const feedback of [flood, saying("```\n".repeat(2_000))])
    expect(render("classroom50", feedback).file!.text.length).toBeLessThan(125_000);
});

describe("github", () => {
  /** The commands that the runner would obey. */
  function commands(feedback: Feedback): string[] {
    const [first = "", ...lines] = render("github", feedback).stdout.trimEnd().split("\n");
    const token = /^::stop-commands::(\w{64})$/.exec(first)![1];
    return lines.slice(lines.indexOf(`::${token}::`) + 1);
  }

  test("annotates the line at fault, and once for all the rules that it blocks", () => {
    expect(commands(unbuilt).map((line) => line.split("::")[1])).toEqual([
      "error file=lab 1%2C part%3A2/BigFishGame.java,line=2,col=14,title=builds 0/20%3A proved",
      "warning title=4 rules 0/80",
      "notice title=Score%3A 0/100",
    ]);
  });

  test("annotates every rule's first place before any second, up to ten", () => {
    const where = [place(1, true), place(2), place(3)];
    const rules = Object.fromEntries(
      ["finishes", "eat-order", "growth", "swim"].map((id) => [id, { message: id, where }]),
    );
    const errors = commands({ ...watched, result: submission("a", rules) }).slice(0, -1);
    expect(
      errors.map((line) => /line=(\d),title=(\S+) 0\/20%3A (\w+)/.exec(line)!.slice(1).join(" ")),
    ).toEqual([
      ...Object.keys(rules).map((id) => `1 ${id} proved`),
      ...Object.keys(rules).map((id) => `2 ${id} likely`),
      "3 finishes likely",
      "3 eat-order likely",
    ]);
  });

  test("a student's text becomes no command", () => {
    const lines = commands(saying(hostile));
    expect(lines).toHaveLength(6);
    for (const line of lines) expect(line).toMatch(/^::(error file=lab[^:]*|notice title=[^:]*)::(?!.*##\[)/);
  });

  test("keeps to ten annotations of 4,096 characters", () => {
    const rules = Array.from({ length: 14 }, (_, at) => ({
      ...flood.result.rules[0]!,
      id: `rule-${at}`,
      message: `${at} ${flood.result.rules[0]!.message}`,
    }));
    const errors = commands({ ...flood, result: submission("a", {}, { rules }) }).slice(0, -1);
    expect(errors).toHaveLength(10);
    for (const line of errors) expect(decodeURIComponent(line.split("::")[2]!).length).toBeLessThan(4096);
  });

  test("a student's text stays inside the summary's fences", () => {
    const parts = render("github", saying(hostile)).summary!.split(/^ {0,3}```.*$/m);
    const outside = parts.filter((_, at) => at % 2 === 0).join("");
    expect(parts).toHaveLength(13);
    expect(outside).toContain("| ✗ | eat-order | 0/20 |");
    expect(outside).not.toMatch(/script|=1\+1/);
  });
});
