import { execa } from "execa";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { gradeClass } from "../folder/grade.js";
import { merge } from "../folder/merge.js";
import { type Results, resultsSchema, type SubmissionResult } from "../grade/results.js";
import { correct, growsEarly, lacksSemicolon, looksAtFiles } from "../grade/testing/programs.js";
import { withNoJdk } from "../run/java/testing/no-jdk.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

/** Hand-ins that need no toolchain, so grading them costs next to nothing. */
const unbuildable = { "class/script/BigFishGame.ts": "export {};", "class/other/fish.c": "int main() {}" };

function resultsIn(...path: string[]): Results {
  return resultsSchema.parse(JSON.parse(readFileSync(join(...path, "results.json"), "utf8")));
}

function byId(...path: string[]): Record<string, SubmissionResult> {
  return Object.fromEntries(resultsIn(...path).submissions.map((result) => [result.id, result]));
}

function filesIn(...path: string[]): Record<string, string> {
  const files = readdirSync(join(...path), { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    files
      .filter((file) => /\w\.(json|html|txt)$/.test(file))
      .map((file) => [file, readFileSync(join(...path, file), "utf8")]),
  );
}

describe.skipIf(lacks("java"))("a class", () => {
  const cwd = scratch({
    ...unbuildable,
    "class/right/BigFishGame.java": correct,
    "class/twin/BigFishGame.java": correct,
    "class/early/BigFishGame.java": growsEarly,
    "class/early/bigfish.yaml": "points: { growth: 0 }",
    "class/typo/BigFishGame.java": lacksSemicolon,
    "mended/BigFishGame.java": correct,
    "points.yaml": "points: { growth: 20 }\ndetail: marks",
  });
  const grade = (out: string, ...flags: string[]) =>
    ["grade", "class", "--seed", "hush-hush", "--out", out, ...flags] as string[];
  const copyOfMarks = (name: string): string => {
    cpSync(join(cwd, "marks"), join(cwd, name), { recursive: true });
    return name;
  };
  let first: Awaited<ReturnType<typeof bigfish>>;
  beforeAll(async () => {
    first = await bigfish(grade("marks", "--jobs", "4"), { cwd });
  });

  test("everyone is graded, and identical sources are judged once", () => {
    expect(first.exitCode).toBe(0);
    expect(first.stderr).toContain("Judged 5 new programs among 6 submissions.");
    expect(first.stdout).toMatch(/early +90\/100 .*growth/);
    const scores = resultsIn(cwd, "marks").submissions.map(({ id, score }) => [id, score]);
    expect(Object.fromEntries(scores)).toEqual({
      early: 90,
      other: 0,
      right: 100,
      script: 0,
      twin: 100,
      typo: 0,
    });
  });

  test("after a failed build, every other rule is unknown", () => {
    const { typo, script, other } = byId(cwd, "marks");
    expect(typo!.rules.map(({ status, cause }) => cause ?? status)).toEqual([
      "fail",
      ...Array(13).fill("program"),
    ]);
    expect(typo).toMatchObject({
      needsReview: true,
      provisional: false,
      reviewReasons: [
        "A repair is offered. With it, the rules earn 100. A semicolon is missing on line 5 of BigFishGame.java. In a copy, one was added.",
      ],
    });
    expect(script!.rules[0]!.message).toContain("--languages typescript");
    expect(other!.rules[0]!.message).toContain("--game penguins");
  });

  test("only results.json holds the seed, and nothing holds an absolute path", () => {
    const files = Object.entries(filesIn(cwd, "marks"));
    expect(files.map(([name]) => name)).toContain(join("examples", "early", "growth.json"));
    const holding = (text: string): string[] =>
      files.filter(([, all]) => all.includes(text)).map(([name]) => name);
    expect(holding("hush-hush")).toEqual(["results.json"]);
    expect(holding(cwd)).toEqual([]);
  });

  test("a change of points or detail runs nothing, and says whose marks changed", async () => {
    const { stdout, stderr } = await bigfish(grade(copyOfMarks("points"), "--config", "points.yaml"), {
      cwd,
    });
    expect(stderr).toContain("Judged 0 new programs");
    expect(stdout).toContain("  right: 100/100 → 110/110");
    const { message } = byId(cwd, "points").early!.rules.find(({ id }) => id === "growth")!;
    expect(message).not.toBe("");
    expect(filesIn(cwd, "points")[join("students", "early.txt")]).not.toMatch(/expected END|--replay|Your M/);
    expect(Object.keys(filesIn(cwd, "points")).filter((name) => name.startsWith("examples"))).toEqual([]);
    expect(filesIn(cwd, "points")["index.html"]).toContain("Show in class");
  });

  test("with no JDK nobody gets a zero, and nothing is lost", async () => {
    const env = withNoJdk();
    const without = await bigfish(grade(copyOfMarks("nojdk")), { cwd, env });
    expect(without.exitCode).toBe(2);
    expect(without.stderr).toContain("4 not graded. JAVA_HOME");
    expect(byId(cwd, "nojdk")).toMatchObject({
      right: { status: "not-graded", score: null },
      script: { score: 0 },
    });
    expect((await bigfish(grade("nojdk"), { cwd })).stderr).toContain("Judged 0 new programs");
    expect(filesIn(cwd, "nojdk")).toEqual(filesIn(cwd, "marks"));
  });

  test("overrides are applied at once, a patched copy's too, and by the next run", async () => {
    const override = (...args: string[]) =>
      bigfish(["override", "changed", ...args, "--reason", "Agreed"], { cwd });
    copyOfMarks("changed");
    expect((await override("early", "--rule", "growth", "--points", "4")).stdout).toContain(
      "early: 90/100 → 94/100",
    );
    expect((await override("typo", "--patched", "mended", "--deduct", "5")).stdout).toContain(
      "typo: 0/100 → 95/100",
    );
    const files = filesIn(cwd, "changed");
    expect(files[join("students", "typo.txt")]).toContain("with 5 points taken off");
    expect((await bigfish(grade("changed"), { cwd })).stdout).toContain(
      "No marks changed since the last run.",
    );
    expect(filesIn(cwd, "changed")).toEqual(files);
  });

  test("a repair is shown with its difference, and counts only once it is accepted", async () => {
    const override = (...args: string[]) =>
      bigfish(["override", "repaired", "typo", ...args, "--reason", "Agreed"], { cwd });
    expect(filesIn(cwd, copyOfMarks("repaired"))[join("students", "typo.txt")]).toMatch(
      /^.*\n\nAn accident, and its repair\n +A semicolon is missing[^]*│ - 5 +static int n\n +│ \+ 5 +static int n;[^]*Score: 0\/100/,
    );
    expect((await override("--reviewed")).stdout).toContain("No mark changed.");
    expect((await override("--accept-repair", "--deduct", "2")).stdout).toContain("typo: 0/100 → 98/100");
    expect(byId(cwd, "repaired").typo).toMatchObject({
      needsReview: false,
      repair: { accepted: true },
      runs: byId(cwd, "marks").right!.runs,
    });
  });

  test("after a kill, the same command carries on to the same files", async () => {
    // Two of the three programs that run find their verdicts ready, which keeps this quick.
    const { early, typo } = byId(cwd, "marks");
    for (const name of [early, typo].map((result) => join("verdicts", `${result!.verdict}.json`)))
      cpSync(join(cwd, "marks", name), join(cwd, "killed", name));
    const victim = bigfish(grade("killed", "--jobs", "1"), { cwd });
    const stored = (): string[] =>
      readdirSync(join(cwd, "killed", "verdicts")).filter((name) => name.endsWith("json"));
    await vi.waitFor(() => expect(stored().length).toBeGreaterThan(2), { timeout: 120_000, interval: 5 });
    victim.kill("SIGKILL");
    await victim;
    expect(existsSync(join(cwd, "killed", "results.json"))).toBe(false);
    const left = 5 - stored().length;
    expect((await bigfish(grade("killed", "--jobs", "1"), { cwd })).stderr).toContain(`Judged ${left} new`);
    expect(filesIn(cwd, "killed")).toEqual(filesIn(cwd, "marks"));
  });

  describe("in shards", () => {
    beforeAll(async () => {
      // Each shard finds its verdicts ready, which keeps this quick.
      for (const part of [1, 2, 3]) {
        cpSync(join(cwd, "marks", "verdicts"), join(cwd, `p${part}`, "verdicts"), { recursive: true });
        await bigfish(grade(`p${part}`, "--shard", `${part}/3`), { cwd });
      }
    });

    test("merged, they give the files of one run", async () => {
      expect(resultsIn(cwd, "p1").submissions.length).toBeLessThan(6);
      expect((await bigfish(["merge", "p3", "p1", "p2", "--out", "merged"], { cwd })).exitCode).toBe(0);
      expect(filesIn(cwd, "merged")).toEqual(filesIn(cwd, "marks"));
      expect((await bigfish(["export", "merged", "--to", "csv"], { cwd })).stdout).toMatch(/early.*90/);
    });

    test("missing, repeated and mismatched shards are refused", async () => {
      await bigfish(grade(copyOfMarks("odd"), "--shard", "3/3", "--config", "points.yaml"), { cwd });
      const merging = (...parts: string[]) =>
        merge(
          parts.map((part) => join(cwd, part)),
          scratch(),
        );
      await expect(merging("p1", "p3")).rejects.toThrow("Shard 2/3 is missing.");
      await expect(merging("p1", "p2", "p3", "p2")).rejects.toThrow("Shard 2/3 is repeated");
      await expect(merging("p1", "p2", "odd")).rejects.toThrow("not from one run: they differ in points.");
      await expect(merging("marks")).rejects.toThrow("marks was not written by grade --shard.");
    });
  });
});

test.skipIf(lacks("java"))(
  "with no sandbox, a program that touches files runs only once reviewed",
  async () => {
    const cwd = scratch({
      ...unbuildable,
      "class/a/BigFishGame.java": looksAtFiles,
      "s.yaml": "requireSandbox: true",
    });
    const options = { cwd, env: { BIGFISH_SANDBOX: "none" } };
    const grade = ["grade", "class", "--out", "marks"];
    const refused = await bigfish([...grade, "--config", "s.yaml"], options);
    expect([refused.exitCode, existsSync(join(cwd, "marks"))]).toEqual([2, false]);

    expect((await bigfish(grade, options)).stderr).toContain("There is no sandbox");
    expect(byId(cwd, "marks").a).toMatchObject({ runs: 0, needsReview: true, provisional: true });
    await bigfish(["override", "marks", "a", "--reviewed", "--reason", "Harmless"], options);
    expect(byId(cwd, "marks").a).toMatchObject({ score: 100, needsReview: false });
    expect((await bigfish(grade, options)).stderr).toContain("Judged 0 new programs");
    expect(byId(cwd, "marks").a).toMatchObject({ score: 100, needsReview: false });
  },
);

describe("the output folder", () => {
  const judged = async (cwd: string, seed?: string): Promise<number> => {
    const options = { out: join(cwd, "class/marks/lab"), config: join(cwd, "bigfish.yaml"), seed };
    const graded = await gradeClass(join(cwd, "class"), options);
    expect(graded.results.submissions.map(({ id }) => id)).toEqual(["other", "script"]);
    return graded.judged;
  };

  test("it may lie inside the class, and is never served stale", async () => {
    const cwd = scratch({ ...unbuildable, "bigfish.yaml": "fixtures: [more]", "more/a.txt": "L" });
    const write = (path: string, text: string): void => writeFileSync(join(cwd, path), text);
    expect([await judged(cwd), await judged(cwd)]).toEqual([2, 0]);
    write("class/other/fish.c", "int main() { return 0; }");
    expect(await judged(cwd)).toBe(1);
    write(join("class/marks/lab/verdicts", `${byId(cwd, "class/marks/lab").other!.verdict}.json`), "{");
    expect(await judged(cwd)).toBe(1);
    write("more/a.txt", "M");
    expect(await judged(cwd)).toBe(2);
    write("bigfish.yaml", "fixtures: [more]\nlimits: { steps: 9 }");
    expect(await judged(cwd)).toBe(2);
    expect(await judged(cwd, "new")).toBe(2);
    expect(readdirSync(join(cwd, "class/marks/lab/verdicts"))).toHaveLength(2);
  });

  test("it cannot be a student's", async () => {
    const { exitCode, stderr } = await bigfish(["grade", "class", "--out", "class/other"], {
      cwd: scratch(unbuildable),
    });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("may be a hand-in")]);
  });

  test("a student's config is not used, even from inside their folder", async () => {
    const root = scratch({ ...unbuildable, "class/other/bigfish.yaml": "seed: mine" });
    await bigfish(["grade", "..", "--out", "../../marks"], { cwd: join(root, "class", "other") });
    expect(resultsIn(root, "marks")).toMatchObject({ seed: "bigfish", config: null });
  });

  test.skipIf(lacks("bubblewrap"))(
    "on a full disk, earlier results stay whole and it carries on",
    async () => {
      const cwd = scratch({ ...unbuildable, "disk/mount-point": "" });
      const script = `
      grade() { "$@" grade class --out disk/marks >/dev/null; echo "exit $?" >&2; }
      grade "$@"; cp -r disk/marks before
      cat /dev/zero 2>/dev/null >disk/filler; echo >>class/other/fish.c
      grade "$@"; cp -r disk/marks after
      rm disk/filler; grade "$@"`;
      const smallDisk = ["--dev-bind", "/", "/", "--size", "1000000", "--tmpfs", join(cwd, "disk")];
      const command = ["sh", "-c", script, "sh", process.execPath, packagePath("dist", "bigfish.js")];
      const { stderr } = await execa("bwrap", [...smallDisk, ...command], { cwd });
      expect(stderr).toMatch(/no room left to write in disk.marks.*\nexit 2\n[^]*Judged 1 new .*\nexit 0$/);
      expect(filesIn(cwd, "after")).toEqual(filesIn(cwd, "before"));
    },
  );
});
