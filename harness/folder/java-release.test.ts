import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { formats } from "../report/formats/formats.js";
import { findJdk } from "../run/java/find-jdk.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { gradeClass } from "./grade.js";
import { OutputFolder } from "./output-folder.js";

const jdk = await findJdk();

describe.skipIf(lacks("java"))("a program that needs Java 25", () => {
  // It does not build on 25 either, which keeps these runs short, and the same on any JDK.
  const dir = scratch({ "class/a/BigFishGame.java": "void main() { IO.println(fish); }" });
  const out = join(dir, "marks");

  async function gradeBy(text: string) {
    const warnings: string[] = [];
    const config = join(scratch({ "bigfish.yaml": text }), "bigfish.yaml");
    const onWarning = (warning: string) => void warnings.push(warning);
    const { results, judged } = await gradeClass(join(dir, "class"), { out, config, onWarning });
    return { ...results.submissions[0]!, results, judged, warnings };
  }

  test("on an older JDK with no release stated, waits for review and costs no attempt", async () => {
    const isOlder = jdk.found && jdk.feature < 25;
    const { results, provisional, reviewReasons } = await gradeBy("");
    expect(provisional).toBe(isOlder);
    expect(reviewReasons[0]).toContain(isOlder ? "needs Java 25 or later" : "cannot find symbol");

    const feedback = await new OutputFolder(out, {}).feedbackById(results)("a");
    const { stdout } = formats.prairielearn!(feedback, { env: {}, now: new Date() });
    expect(JSON.parse(stdout).gradable).toBe(!isOlder);
  });

  test("is judged again, and fails, once the course states an older release", async () => {
    vi.stubEnv("PATH", jdk.found ? `${join(jdk.home, "bin")}:${process.env.PATH}` : "");
    vi.stubEnv("JAVA_HOME", scratch());
    const graded = await gradeBy("java: { release: 11 }").finally(vi.unstubAllEnvs);
    expect(graded).toMatchObject({ judged: 1, score: 0, provisional: false });
    expect(graded.rules[0]).toMatchObject({
      status: "fail",
      message: expect.stringContaining("uses Java 11"),
    });
    expect(graded.warnings).toContainEqual(expect.stringContaining("so the one on the PATH is used"));
  });

  test("is not graded by a JDK that is older than the course's release", async () => {
    expect(await gradeBy("java: { release: 99 }")).toMatchObject({
      status: "not-graded",
      score: null,
      problem: expect.stringContaining("this course uses Java 99"),
    });
  });
});
