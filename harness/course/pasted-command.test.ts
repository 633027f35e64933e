import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { OutputFolder } from "../folder/output-folder.js";
import { correct } from "../grade/testing/programs.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { initCourse } from "./init-course.js";
import { privateSeed, sampleCourse, unzip } from "./testing/sample-course.js";

const crashes = correct.replace("new Random();", "new Random(); if (n == 12) n /= 0;");

describe.skipIf(lacks("java", "unzip", "sh"))("the command that a report prints, pasted into sh", () => {
  const root = scratch({ "class/my lab/BigFishGame.java": crashes, "other/bigfish": "" });
  const cwd = join(root, "class", "my lab");
  const course = sampleCourse();
  // Another bigfish comes first on the path, and must not be taken for the one that ran.
  const withPath = (folder: string) =>
    [join(root, folder), dirname(process.execPath), process.env.PATH].join(delimiter);
  const sh = (command: string, first = "other") =>
    execa("sh", ["-c", command], { cwd, env: { PATH: withPath(first) }, reject: false });
  const after = (label: string, report: unknown) => new RegExp(`${label}: +(.*)`).exec(String(report))![1]!;
  const saveExample = (report: unknown) =>
    writeFileSync(join(cwd, "finishes.json"), /^ +(\{"version".*)$/m.exec(String(report))![1]!);
  const showsFailure = { exitCode: 1, stdout: expect.stringMatching(/^✗ /), stderr: "" };
  let graded: string;

  beforeAll(async () => {
    await bigfish(["grade", join(root, "class"), "--out", "marks"], { cwd: course });
    const { results } = await new OutputFolder(join(course, "marks")).read();
    graded = readFileSync(
      join(course, "marks", "students", `${results.submissions[0]!.fileName}.txt`),
      "utf8",
    );
    await initCourse(course, { for: "students" });
    await initCourse(course, { for: "github" });
    await unzip(join(course, "bigfish-kit.zip"), cwd);
    cpSync(join(course, ".bigfish"), join(cwd, ".bigfish"), { recursive: true });
  });

  test("works from the kit, and passes once the program is mended", async () => {
    const command = after("Watch it", (await sh("sh bigfish-kit/bigfish check")).stdout);
    expect(command).toMatch(/^sh bigfish-kit\/bigfish run \. --replay \S+finishes\.json$/);
    expect(await sh(command)).toMatchObject(showsFailure);
    writeFileSync(join(cwd, "BigFishGame.java"), correct);
    const mended = await sh(command);
    writeFileSync(join(cwd, "BigFishGame.java"), crashes);
    expect(mended.exitCode).toBe(0);
  });

  test("is the same where the unzipper added a folder", async () => {
    const lab = scratch({ "BigFishGame.java": crashes });
    await unzip(join(course, "bigfish-kit.zip"), join(lab, "bigfish-kit"));
    const { stdout } = await execa("sh", ["bigfish-kit/bigfish", "check"], { cwd: lab, reject: false });
    expect(stdout).toMatch(/^Score: \d+\/110/m);
    expect(after("Watch it", stdout)).toMatch(/^sh bigfish-kit\/bigfish run \. --replay \S+finishes\.json$/);
  });

  test("works from a .bigfish folder, in CI's report too", async () => {
    const check = "node .bigfish/dist/bigfish.js check . --config .bigfish/bigfish.yaml";
    expect(after("Watch it", (await sh(check)).stdout)).toMatch(
      /^node \.bigfish\/dist\/bigfish\.js run \. --replay \S+ --config \.bigfish\/bigfish\.yaml$/,
    );
    const { stdout } = await sh(`GITHUB_STEP_SUMMARY= ${check} --format github`);
    saveExample(stdout);
    expect(await sh(after("In your repository", stdout))).toMatchObject(showsFailure);
  });

  test("is plain bigfish where that is installed, and holds no seed", async () => {
    mkdirSync(join(root, "bin"));
    symlinkSync(packagePath("dist", "bigfish.js"), join(root, "bin", "bigfish"));
    const command = after("Watch it", (await sh(`bigfish check --seed ${privateSeed}`, "bin")).stdout);
    expect(command).toMatch(/^bigfish run \. --replay \S+finishes\.json$/);
    expect(await sh(command, "bin")).toMatchObject(showsFailure);
  });

  test("works with the kit from the text that grade wrote", async () => {
    expect(graded).not.toContain(privateSeed);
    expect(graded).toContain("An installed bigfish needs your course's rules");
    saveExample(graded);
    expect(await sh(after("With the kit", graded))).toMatchObject(showsFailure);
  });
});
