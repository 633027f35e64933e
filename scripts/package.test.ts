import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../harness/files/package-paths.js";
import { correct } from "../harness/grade/testing/programs.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";

const quietly = ["--prefer-offline", "--no-audit", "--no-fund"];

/** Between them, these commands start every thread and read every kind of file that the package ships. */
async function expectToWork(command: string): Promise<void> {
  // Identical programs are judged once.
  const cwd = scratch({ "class/a/BigFishGame.java": correct, "class/b/BigFishGame.java": correct });
  const run = (words: string, folder = cwd) => execa(command, words.split(" "), { cwd: folder });
  const jsonOf = async (words: string, folder?: string) =>
    JSON.parse((await run(`${words} --format json`, folder)).stdout);

  const [checked] = (await jsonOf("check", join(cwd, "class/a"))).submissions;
  expect(checked.score).toBe(100);
  expect(checked.fixtures.matched).toBeGreaterThanOrEqual(40);
  expect(readdirSync(join(cwd, "class/a"))).toEqual(["BigFishGame.java"]);

  await run("grade class --out marks");
  expect(readFileSync(join(cwd, "marks/students/a.html"), "utf8")).toContain("<b>100</b>/100");
  expect((await jsonOf("similar marks")).pairs).toMatchObject([{ a: "a", b: "b", similarity: 1 }]);

  const server = run("review marks --no-open");
  try {
    const { value: address = "" } = await server.iterable().next();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const served = async (path: string) => {
      const response = await fetch(new URL(path, address));
      expect(response.status).toBe(200);
      return response.text();
    };
    const page = await served(address);
    const linked = (pattern: RegExp) => served(pattern.exec(page)![1]!);
    expect(await linked(/<script[^>]* src="(.+?)"/)).toContain("Similar programs");
    expect(await linked(/"stylesheet" href="(.+?)"/)).toContain(".queue");
    expect(JSON.parse(await served(`api/student${new URL(address).search}&id=b`))).toMatchObject({
      result: { id: "b", score: 100 },
      sources: [{ path: "BigFishGame.java", text: correct }],
    });
  } finally {
    server.kill();
    await server;
  }
}

describe.skipIf(lacks("java", "git"))("installed outside the checkout", () => {
  // A copy, since it needs a commit of its own, and since packing can rebuild dist/ under the other tests.
  const copy = scratch();

  beforeAll(async () => {
    const left = /^(node_modules|out|\.git)$/;
    for (const name of readdirSync(packagePath()).filter((name) => !left.test(name))) {
      cpSync(packagePath(name), join(copy, name), { recursive: true });
    }
    const git = execa({ cwd: copy });
    await git`git init -q`;
    await git`git add -A`;
    await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy`;
  });

  test("the tarball holds no tests and no samples, and checks, grades, compares and reviews", async () => {
    const cwd = scratch({ "package.json": "{}" });
    // dist/ is fresh already, and the next test covers the build, so it is left out here.
    const manifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
    writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    await execa("npm", ["pack", "--pack-destination", cwd], { cwd: copy });
    const tarball = readdirSync(cwd).find((name) => name.endsWith(".tgz"));
    await execa("npm", ["install", ...quietly, `./${tarball}`], { cwd });

    const files = readdirSync(join(cwd, "node_modules", "bigfish"), { recursive: true, encoding: "utf8" });
    expect(files).toContain(join("dist", "THIRD-PARTY-NOTICES.txt"));
    expect(files).toContain(join("dist", "assets", "similar", "tree-sitter-java.wasm"));
    expect(files.filter((file) => /\.test\.|testing|submissions|BigFishGame|fish\.c$/.test(file))).toEqual(
      [],
    );
    await expectToWork(join(cwd, "node_modules", ".bin", "bigfish"));
  });

  test.skipIf(lacks("sh"))(
    "the git URL, installed globally with no native build, does the same",
    async () => {
      const prefix = scratch();
      const url = `git+${pathToFileURL(copy).href}`;
      // Any native build would now be tried, as it is where a package has no binary for the machine, and would fail.
      const env = { npm_config_build_from_source: "true", CC: "false", CXX: "false" };
      await execa("npm", ["install", "--global", "--prefix", prefix, ...quietly, url], { cwd: prefix, env });
      expect(existsSync(join(prefix, "lib/node_modules/bigfish/dist/types/harness/api.entry.d.ts"))).toBe(
        true,
      );
      await expectToWork(join(prefix, "bin", "bigfish"));
    },
  );
});
