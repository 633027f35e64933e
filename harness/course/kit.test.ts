import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { correct } from "../grade/testing/programs.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { readTree } from "./file-tree.js";
import { initCourse } from "./init-course.js";
import { privateSeed, sampleCourse, unzip } from "./testing/sample-course.js";

describe.skipIf(lacks("java", "unzip"))("the kit, in a folder with spaces in its name", () => {
  const work = join(scratch({ "my first lab/BigFishGame.java": correct }), "my first lab");
  const launcher = join(work, "bigfish-kit", "bigfish");
  const launch = (args: string[], env = {}) => execa(launcher, args, { cwd: work, env, reject: false });

  let zip: string;

  beforeAll(async () => {
    const course = sampleCourse({
      "bigfish.yaml": `# ${privateSeed}\nseed: ${privateSeed}\npoints: { growth: 20 }\nfixtures: [our own]\n`,
      "our own/swim/one-fish.txt": "# One fish sinks.\n| M | __ |\n| __ | __ |\n",
    });
    await bigfish(["goldens", "--update", "--fixtures", join(course, "our own")]);
    await initCourse(course, { for: "students" });
    zip = join(course, "bigfish-kit.zip");
    await unzip(zip, work);
  });

  test("checks the program beside it, by the course's rules and fixtures", async () => {
    const { stdout, exitCode } = await launch(["check", "--format", "json"]);
    const builtIn = readTree(join(work, "bigfish-kit/tool/fixtures/ocean"), (path) =>
      path.endsWith(".txt"),
    ).size;
    expect(JSON.parse(stdout)).toMatchObject({
      seed: "bigfish",
      submissions: [{ score: 110, maxScore: 110, fixtures: { total: builtIn + 1 } }],
    });
    expect(exitCode).toBe(0);
  });

  test("passes the course's config to each command that takes one, ahead of the user's own", async () => {
    const folder = scratch();
    await unzip(zip, folder);
    const tool = join(realpathSync(folder), "bigfish-kit", "tool");
    writeFileSync(join(tool, "dist", "bigfish.js"), "console.log(JSON.stringify(process.argv.slice(2)));");
    const passed = async (...args: string[]) =>
      JSON.parse((await execa(process.execPath, [join(tool, "start.js"), ...args])).stdout);
    const config = ["--config", join(tool, "bigfish.yaml")];
    for (const command of ["check", "run", "grade", "ocean", "handout", "doctor"])
      expect(await passed(command, "--config", "own")).toEqual([command, ...config, "--config", "own"]);
    expect(await passed("export", "marks")).toEqual(["export", "marks"]);
  });

  test("holds the libraries' licences, and no private seed", () => {
    const files = readTree(join(work, "bigfish-kit"));
    expect([...files].filter(([, content]) => content.includes(privateSeed))).toEqual([]);
    expect(String(files.get("tool/dist/THIRD-PARTY-NOTICES.txt"))).toMatch(
      /^seedrandom [^]*Copyright 2019 David Bau/m,
    );
    expect(String(files.get("bigfish.cmd"))).toMatch(/^(.*\r\n)+$/);
    expect(readTree(work).get("bigfish.cmd")).toEqual(files.get("bigfish.cmd"));
  });

  test("does not carry the marking page, and says so", async () => {
    const files = [...readTree(join(work, "bigfish-kit"))];
    expect(
      files.filter(([, content]) => /cm-editor|secureHeaders/.test(String(content))).map(([name]) => name),
    ).toEqual([]);
    expect(await launch(["review", "marks"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("install bigfish itself"),
    });
  });

  test("does not carry the grammars, or the code that compares programs, and says so", async () => {
    const signs =
      /web-tree-sitter\.wasm|RollingHash|Likeness is not proof|class Comparer|Comparer = |alike or more/;
    const carried = (folder: string) =>
      [...readTree(folder)].filter(
        ([name, content]) => name.endsWith(".wasm") || signs.test(String(content)),
      );
    expect(carried(packagePath("dist")).length).toBeGreaterThanOrEqual(9);
    expect(carried(join(work, "bigfish-kit")).map(([name]) => name)).toEqual([]);
    expect(await launch(["similar", "marks"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("To compare programs, install bigfish itself"),
    });
  });

  test.skipIf(lacks("sh"))("names what is missing: Node, a newer Node, then the JDK", async () => {
    const [none, old, onlyNode] = ["none", "old", "only-node"].map((name) => join(work, "..", name)) as [
      string,
      string,
      string,
    ];
    for (const folder of [none, old, onlyNode]) mkdirSync(folder);
    const posing = join(old, "pose.cjs");
    writeFileSync(posing, 'Object.defineProperty(process.versions, "node", { value: "20.9.0" });');
    symlinkSync(process.execPath, join(onlyNode, "node"));

    const runs = await Promise.all([
      launch(["check"], { PATH: none }),
      launch(["check"], { PATH: onlyNode, NODE_OPTIONS: `--require "${posing}"` }),
      launch(["check"], { PATH: onlyNode, JAVA_HOME: "" }),
    ]);
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([2, 2, 2]);
    expect(runs[0].stderr).toContain("needs Node.js 20.19 or later, which is not installed");
    expect(runs[1].stderr).toContain("needs Node.js 20.19 or later, and this is v");
    expect(runs[2].stdout).toContain("JDK");
  });
});
