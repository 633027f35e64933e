import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { check, grade } from "../../api.entry.js";
import { packagePath } from "../../files/package-paths.js";
import { loadConfig } from "../../grade/config/load-config.js";
import { Builder } from "../../grade/judging/builder.js";
import { bigfish } from "../../testing/command-line.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { findPython } from "./find-python.js";

const correct = readFileSync(packagePath("submissions", "ocean", "python-correct", "BigFishGame.py"), "utf8");

function folderOfPrograms(scripts: Record<string, string>): string {
  const folder = scratch(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

describe.skipIf(lacks("sh"))("finding Python", () => {
  const old = "printf 'Python 3.8.10\\n/old/python3\\n/old\\n/old/lib\\n'";

  it.skipIf(lacks("python"))("passes over a shim that fails and a Python that is too old", async () => {
    const real = await findPython();
    const folders = [folderOfPrograms({ python3: "exit 127" }), folderOfPrograms({ python3: old })];
    const shim = folderOfPrograms({ python: `exec "${real.executable}" "$@"` });
    vi.stubEnv("BIGFISH_PYTHON", "");
    vi.stubEnv("PATH", [...folders, shim].join(delimiter));
    expect(await findPython().finally(() => vi.unstubAllEnvs())).toEqual(real);
  });

  it.each([
    [{}, "", "Python is not installed."],
    [{ python: old }, "", "/old/python3 is Python 3.8.10, which is too old."],
    [{}, "/no/python", "BIGFISH_PYTHON is /no/python, which does not start a working Python."],
  ])("says what is wrong with %j and %j", async (scripts, named, problem) => {
    vi.stubEnv("BIGFISH_PYTHON", named);
    vi.stubEnv("PATH", folderOfPrograms(scripts));
    expect(await findPython().finally(() => vi.unstubAllEnvs())).toMatchObject({ found: false, problem });
  });
});

describe("a course in Python", () => {
  const configWith = (text: string) => join(scratch({ "c.yaml": text }), "c.yaml");

  it.each([
    ["mainLanguage: python", [], ["python"]],
    ["mainLanguage: py", ["java"], ["python", "java"]],
    ["languages: [python]", [], ["java", "python"]],
    ["languages: [ts]", ["python"], ["java", "typescript", "python"]],
  ])("with %s and the flag %j takes %j", async (list, languages, accepted) => {
    const config = await loadConfig({ config: configWith(list), languages });
    expect(config.languages.map(({ id }) => id)).toEqual(accepted);
  });

  it.skipIf(lacks("python"))("grades a program with a data file, and never speaks of Java", async () => {
    const banner = "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'title.txt')).read())\n";
    const handIn = scratch({ "fish.py": banner + correct, "title.txt": "Welcome" });
    const { stdout, exitCode } = await bigfish([
      "check",
      handIn,
      "--config",
      configWith("mainLanguage: python"),
    ]);
    expect(stdout).toContain("Score: 100/100");
    expect(stdout).not.toMatch(/java/i);
    expect(exitCode).toBe(0);
  });

  it("keeps a stray Python file from another language's compiler", async () => {
    const builder = await Builder.open(await loadConfig({ languages: ["js", "py"] }));
    const sources = [
      { path: "BigFishGame.js", text: "console.log(process.argv)" },
      { path: "plot.py", text: "import sys\nprint(sys.argv)" },
    ];
    const built = await builder.build({ kind: "sources", sources, notes: [] }).finally(() => builder.close());
    expect(built).toMatchObject({ kind: "built", language: "javascript" });
  });
});

describe("a course that does not accept Python", () => {
  it("finds the same class, and ties overrides to the same sources, whatever scripts lie about", async () => {
    const program = { "a/BigFishGame.js": "console.log(1)", "b/BigFishGame.js": "console.log(2)" };
    const [bare, littered] = await Promise.all(
      [program, { ...program, "rename.py": "pass", "a/plot.py": "pass" }].map(async (files) => {
        const { submissions } = await grade(scratch(files), { out: scratch(), config: false });
        return submissions.map(({ id, fingerprint }) => [id, fingerprint]);
      }),
    );
    expect(littered).toEqual(bare);
    expect(bare).toHaveLength(2);
  });

  it("tells a Python program what would grade it", async () => {
    const { feedback } = await check(join(scratch({ "fish.py": correct }), "fish.py"), { config: false });
    expect(feedback.result.rules[0].message).toMatch(/written in Python.*--languages python/);
  });
});
