import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { initCourse } from "./init-course.js";
import { privateSeed, sampleCourse } from "./testing/sample-course.js";

// These hand-ins hold no program, which keeps the runs short: the steps are what is tested.
const theClass = Object.fromEntries(
  ["a", "b", "c", "::error::d"].map((name) => [`submissions/${name}/notes.pdf`, ""]),
);
const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

/** Runs a job's shell steps in order, as a runner would. Every job of a test shares one folder. */
function runSteps(steps: string[], cwd: string, env: Record<string, string> = {}) {
  const script = steps.join("\n");
  return execa("bash", ["-eo", "pipefail", "-c", script], {
    cwd,
    env: { GITHUB_STEP_SUMMARY: join(cwd, "job-summary.md"), ...env },
    reject: false,
  });
}

function githubSteps(dir: string, job: string): string[] {
  const { steps } = parse(read(dir, ".github/workflows/bigfish.yml")).jobs[job];
  return steps.flatMap(({ run }: { run?: string }) => run ?? []);
}

function gitlabSteps(dir: string, job: string): string[] {
  return parse(read(dir, ".gitlab-ci.yml"))[job].script;
}

async function studentsRepository(platform: "github" | "gitlab"): Promise<string> {
  const dir = scratch({ ".gitignore": "dist\n*.java\n" });
  await initCourse(dir, { for: platform, config: join(sampleCourse(), "bigfish.yaml") });
  return dir;
}

describe.skipIf(lacks("java", "git", "bubblewrap"))("the workflows", () => {
  test("GitHub, one student: a clone has the bundle, and the job fails with annotations and a summary", async () => {
    const dir = await studentsRepository("github");
    const git = execa({ cwd: dir });
    await git`git init -q`;
    await git`git add -A`;
    await git`git clean -qfdx`;
    expect((await git({ reject: false })`git grep -l ${privateSeed}`).stdout).toBe("");

    const { stdout, exitCode } = await runSteps(githubSteps(dir, "check"), dir);
    expect(stdout).toContain("\n::error title=builds 0/5::");
    expect(read(dir, "job-summary.md")).toContain(": 0/110\n");
    expect(exitCode).toBe(1);
  });

  test("GitLab, one student: the job fails with a JUnit report", async () => {
    const dir = await studentsRepository("gitlab");
    const { stdout, exitCode } = await runSteps(gitlabSteps(dir, "bigfish"), dir);
    expect(stdout).toContain("Score: 0/110");
    expect(read(dir, ".bigfish/out/junit.xml")).toContain('name="builds"><failure');
    expect(exitCode).toBe(1);
  });

  test.each([
    ["github", githubSteps, (shard: string) => ({ SHARD: shard, SHARDS: "2", BIGFISH_SEED: "secret" })],
    [
      "gitlab",
      gitlabSteps,
      (shard: string) => ({ CI_NODE_INDEX: shard, CI_NODE_TOTAL: "2", BIGFISH_SEED: "secret" }),
    ],
  ] as const)(
    "%s, a class: two shards are graded by the secret seed, and merged",
    async (platform, stepsOf, envOf) => {
      const dir = sampleCourse(theClass);
      await initCourse(dir, { for: platform, repository: "class" });
      expect(stepsOf(dir, "grade").join()).not.toContain("SEED");
      if (platform === "github")
        expect(read(dir, ".github/workflows/bigfish.yml")).toContain(
          " BIGFISH_SEED: ${{ secrets.BIGFISH_SEED }}",
        );
      for (const shard of ["1", "2"]) {
        expect(await runSteps(stepsOf(dir, "grade"), dir, envOf(shard))).toMatchObject({ exitCode: 0 });
      }
      expect(await runSteps(stepsOf(dir, "merge"), dir)).toMatchObject({ exitCode: 0 });

      const { seed, submissions } = JSON.parse(read(dir, "marks", "results.json"));
      expect(seed).toBe("secret");
      expect(submissions.map(({ maxScore }: { maxScore: number }) => maxScore)).toEqual([110, 110, 110, 110]);
      expect(existsSync(join(dir, "marks", "index.html"))).toBe(true);
    },
  );
});
