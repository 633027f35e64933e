import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { defaultLimits } from "../limits.js";
import { packagePath } from "../files/package-paths.js";
import { fingerprintOf } from "../files/fingerprint.js";
import { c } from "../run/c/c.js";
import { chooseSandbox } from "../run/launcher/choose-sandbox.js";
import { runToEnd } from "../run/launcher/run-to-end.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { initCourse } from "./init-course.js";
import { privateSeed, sampleCourse, unzip } from "./testing/sample-course.js";

test.skipIf(lacks("unzip", "linux"))(
  "the docs' entrypoint for PrairieLearn closes every copy of its seed",
  async () => {
    const docs = readFileSync(packagePath("docs", "course-ci.md"), "utf8");
    const [, recipe = ""] = /## PrairieLearn[^]*?```sh\n([^]*?)```/.exec(docs) ?? [];
    const [course, grade] = [sampleCourse(), join(scratch(), "grade")];
    await initCourse(course, { for: "students" });
    mkdirSync(join(grade, "student"), { recursive: true, mode: 0o755 });
    await unzip(join(course, "bigfish-kit.zip"), join(grade, "serverFilesCourse"));
    await execa("sh", ["-c", recipe.replaceAll("/grade", grade)]);

    const { output } = JSON.parse(readFileSync(join(grade, "results", "results.json"), "utf8"));
    expect(output).toContain(fingerprintOf("a few words of your own").slice(0, 8));
    expect(recipe).not.toContain("--seed");
    expect(statSync(grade).mode & 0o077).toBe(0);
  },
);

test.skipIf(lacks("symlinks"))(
  "check writes Classroom 50's release body, and not through a student's link",
  async () => {
    const cwd = scratch({ "notes.pdf": "" });
    const elsewhere = join(scratch(), "file");
    writeFileSync(elsewhere, "kept");
    symlinkSync(elsewhere, join(cwd, "release-body.md"));
    expect(await bigfish(["check", "--format", "classroom50"], { cwd })).toMatchObject({ exitCode: 0 });
    expect(readFileSync(join(cwd, "release-body.md"), "utf8")).toContain("no source file, only notes.pdf");
    expect(readFileSync(elsewhere, "utf8")).toBe("kept");
  },
);

describe.each([...new Set([(await chooseSandbox()).kind, "none"] as const)])(
  "BIGFISH_SEED, with the sandbox %s,",
  (sandbox) => {
    const settings = { sandbox, limits: defaultLimits, mode: "hosted" } as const;

    test.skipIf(lacks("sh"))("is not in the environment of what the launcher starts", async () => {
      vi.stubEnv("BIGFISH_SEED", privateSeed);
      const { stdout } = await runToEnd(
        { command: "/bin/sh", args: ["-c", "env"], wallSeconds: 60 },
        settings,
      );
      expect(String(stdout)).toContain("TMPDIR=");
      expect(String(stdout)).not.toContain(privateSeed);
    });

    test.skipIf(lacks("cc", "make"))("does not reach a Makefile", async () => {
      vi.stubEnv("BIGFISH_SEED", privateSeed);
      const compiler = c.openCompiler(settings);
      const sources = [
        { path: "Makefile", text: "fish: fish.c\n\t$(CC) -DSEED='\"[$(BIGFISH_SEED)]\"' fish.c -o fish\n" },
        { path: "fish.c", text: '_Static_assert(sizeof SEED == sizeof "[]", SEED);\nint main(void) {}\n' },
      ];
      expect(await compiler.compile(sources, "fish").finally(() => compiler.close())).toMatchObject({
        kind: "built",
      });
    });
  },
);
