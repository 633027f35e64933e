import { execa } from "execa";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { resultsSchema } from "../grade/results.js";
import { correct, growsEarly, lacksSemicolon } from "../grade/testing/programs.js";
import { withNoJdk } from "../run/java/testing/no-jdk.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

const cwd = scratch({
  "right/BigFishGame.java": correct,
  "right/BigFishGame.ts": "A stray file, which the handout's language outranks.",
  "it's early/BigFishGame.java": growsEarly,
  "script/BigFishGame.ts": "export {};",
  "style.yaml": "manualRules: [{ id: style, statement: It is tidy., points: 5 }]",
  "ocean.txt": "# Three meals\nM S\nS S\n",
});

describe.skipIf(lacks("java"))("a Java program", () => {
  test("a correct one exits 0, though a rule waits for a person", async () => {
    const flags = ["--config", "style.yaml", "--languages", "ts,js", "--format", "json"];
    const { exitCode, stdout } = await bigfish(["check", "right", ...flags], { cwd });
    expect(exitCode).toBe(0);
    expect(resultsSchema.parse(JSON.parse(stdout))).toMatchObject({
      config: "style.yaml",
      submissions: [{ id: "right", language: "java", score: 100, maxScore: 105, provisional: true }],
    });
  });

  test("a faulty one exits 1, and its replay command works as printed", async () => {
    const checked = await bigfish(["check", "it's early", "--out", "-saved here"], { cwd });
    expect(checked.exitCode).toBe(1);
    expect(checked.stdout).toMatch(/✗ growth +0\/10/);
    const command = /Watch it: (.*)/.exec(String(checked.stdout))![1]!;
    const replayed = await execa(command, { shell: true, cwd, reject: false });
    expect([replayed.exitCode, replayed.stdout]).toEqual([1, expect.stringContaining("BEGINNING")]);
  });

  test("run exits 0 on a layout that matches, and 2 on one that it cannot reach", async () => {
    expect((await bigfish(["run", "right", "--layout", "ocean.txt"], { cwd })).exitCode).toBe(0);
    const fixed = scratch({
      "BigFishGame.java": correct.replace("new Random()", "new Random(1)"),
      "l.txt": "L M\nS .",
    });
    const unreached = await bigfish(["run", "--layout", "l.txt"], { cwd: fixed });
    expect([unreached.exitCode, unreached.stdout]).toEqual([2, expect.stringMatching(/^\? /)]);
  });

  test("run names the hang that keeps a program from a layout", async () => {
    const spinning = scratch({
      "BigFishGame.js": `const side = Number(process.argv[5]);
        console.log("BEGINNING:\\n" + ("| __ ".repeat(side) + "|\\n").repeat(side));
        /(a+)+b/.test("a".repeat(99));`,
      "bigfish.yaml": "languages: [js]\nlimits: { cpuSeconds: 0.1 }",
      "l.txt": "L M\nS .",
    });
    const { exitCode, stdout } = await bigfish(["run", "--layout", "l.txt"], { cwd: spinning });
    expect([exitCode, stdout]).toEqual([2, expect.stringMatching(/could not be tried[^]*never\s+ends/)]);
  });

  test("--watch says what was fixed and what broke", async () => {
    const file = join(scratch({ "BigFishGame.java": growsEarly }), "BigFishGame.java");
    const watcher = bigfish(["check", file, "--watch"]);
    let printed = "";
    watcher.stdout!.on("data", (data) => (printed += data));
    const printing = (text: string) =>
      vi.waitFor(() => expect(printed).toContain(text), { timeout: 120_000 });
    try {
      await printing("Score: 90/100");
      writeFileSync(file, correct);
      await printing("Fixed: growth. Score: 90/100 → 100/100.");
      writeFileSync(file, lacksSemicolon);
      await printing("Broke: builds.");
    } finally {
      watcher.kill("SIGINT");
      await watcher;
    }
  });
});

test.each([
  ["junit", 1, "<failure"],
  ["gradescope", 0, '"score": 0'],
])("--format %s exits %i on a failure", async (format, exitCode, text) => {
  const checked = await bigfish(["check", "script", "--format", format], { cwd });
  expect(checked).toMatchObject({ exitCode, stdout: expect.stringContaining(text) });
});

test("--format github adds to the job summary", async () => {
  const summary = join(scratch({ "summary.md": "Earlier\n" }), "summary.md");
  const env = { GITHUB_STEP_SUMMARY: summary };
  expect((await bigfish(["check", "script", "--format", "github"], { cwd, env })).stdout).toContain(
    "::error",
  );
  expect(readFileSync(summary, "utf8")).toMatch(/^Earlier\n[^]*builds/);
});

test("with no JDK, even a platform's format exits 2", async () => {
  const checked = await bigfish(["check", "right", "--format", "gradescope"], {
    cwd,
    env: withNoJdk(),
  });
  expect(checked).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Install a JDK") });
});

test.each([
  ["check absent", "absent does not exist."],
  ["check right --game ocaen", 'Did you mean "ocean"?'],
  ["run right", "--layout FILE or --replay FILE"],
  ["run right --replay ocean.txt", "ocean.txt is not an example that bigfish saved."],
  ["grade . --out marks --shard 4/3", "Write it like 2/3"],
])("bigfish %s exits 2", async (words, message) => {
  const refused = await bigfish(words.split(" "), { cwd });
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
