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

describe.skipIf(lacks("java", "git"))("installed outside the checkout", () => {
  // A copy, since it needs a commit of its own, and since packing can rebuild dist/ under the other tests.
  const copy = scratch();

  async function scoreBy(command: string): Promise<number> {
    const cwd = scratch({ "BigFishGame.java": correct });
    const [result] = JSON.parse(
      (await execa(command, ["check", "--format", "json"], { cwd })).stdout,
    ).submissions;
    expect(result.fixtures.matched).toBeGreaterThanOrEqual(40);
    expect(readdirSync(cwd)).toEqual(["BigFishGame.java"]);
    return result.score;
  }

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

  test("the tarball holds no tests and no samples, and grades a Java program", async () => {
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
    expect(await scoreBy(join(cwd, "node_modules", ".bin", "bigfish"))).toBe(100);
  });

  test.skipIf(lacks("sh"))(
    "the git URL, installed globally with no native build, grades a Java program",
    async () => {
      const prefix = scratch();
      const url = `git+${pathToFileURL(copy).href}`;
      // Any native build would now be tried, as it is where a package has no binary for the machine, and would fail.
      const env = { npm_config_build_from_source: "true", CC: "false", CXX: "false" };
      await execa("npm", ["install", "--global", "--prefix", prefix, ...quietly, url], { cwd: prefix, env });
      expect(existsSync(join(prefix, "lib/node_modules/bigfish/dist/types/harness/api.entry.d.ts"))).toBe(
        true,
      );
      expect(await scoreBy(join(prefix, "bin", "bigfish"))).toBe(100);
    },
  );
});
