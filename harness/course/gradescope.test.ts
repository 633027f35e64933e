import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { correct, growsEarly } from "../grade/testing/programs.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { initCourse } from "./init-course.js";
import { privateSeed, sampleCourse, unzip } from "./testing/sample-course.js";

describe.skipIf(lacks("linux", "java", "unzip"))("the Gradescope zip, in that platform's folders", () => {
  const root = scratch();
  const config = join(root, "source", "bigfish", "bigfish.yaml");

  async function autograde(program?: string) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    mkdirSync(join(root, "submission"));
    if (program) writeFileSync(join(root, "submission", "BigFishGame.java"), program);
    const { exitCode } = await execa("./run_autograder", { cwd: root, reject: false });
    return { exitCode, ...JSON.parse(readFileSync(join(root, "results", "results.json"), "utf8")) };
  }

  beforeAll(async () => {
    const course = sampleCourse();
    await initCourse(course, { for: "gradescope" });
    await unzip(join(course, "autograder.zip"), join(root, "source"));
    copyFileSync(join(root, "source", "run_autograder"), join(root, "run_autograder"));
  });

  test.each([
    ["a correct", correct, 110, []],
    ["a wrong", growsEarly, 90, ["growth"]],
    ["an empty", undefined, 0, ["builds"]],
  ])("grades %s hand-in", async (_, program, score, broken) => {
    const results = await autograde(program);
    expect(results).toMatchObject({ exitCode: 0, score });
    const failed = results.tests.filter(({ status }: { status: string }) => status === "failed");
    expect(
      failed
        .map(({ name }: { name: string }) => name)
        .filter((name: string) => !name.endsWith("(not judged)")),
    ).toEqual(broken);
    expect(JSON.stringify(results)).not.toContain(privateSeed);
  });

  test("grades by the private seed, which other users cannot read", () => {
    expect(readFileSync(config, "utf8")).toContain(`seed: ${privateSeed}`);
    expect(statSync(join(root, "source")).mode & 0o077).toBe(0);
  });

  test("gives no score when the grader itself cannot run", async () => {
    rmSync(config);
    expect(await autograde()).toEqual({ exitCode: 2, output: expect.stringContaining("This is not a zero") });
  });
});
