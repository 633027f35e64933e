import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { findJdk } from "./find-jdk.js";

const withSh = test.skipIf(lacks("sh"));

afterEach(() => void vi.unstubAllEnvs());

/** A folder laid out as a Java is. With no `release` file, its java must be asked. */
function installed(release: string | undefined, programs: string[], script = ""): string {
  const files = Object.fromEntries(programs.map((path) => [path, `#!/bin/sh\n${script}`]));
  const home = scratch({ ...files, ...(release && { release: `JAVA_VERSION="${release}"\n` }) });
  for (const path of programs) chmodSync(join(home, path), 0o755);
  return home;
}

const jdk = (release: string): string => installed(release, ["bin/java", "bin/javac"]);
const jre = (): string => installed("17.0.1", ["bin/java"]);

function findWith(javaHome: string, onPath: string, release?: number): ReturnType<typeof findJdk> {
  vi.stubEnv("JAVA_HOME", javaHome);
  vi.stubEnv("PATH", join(onPath, "bin"));
  return findJdk(release);
}

withSh("JAVA_HOME wins over the PATH", async () => {
  const found = await findWith(jdk("17.0.1"), jdk("21.0.2"));
  expect(found).toMatchObject({ version: "JDK 17.0.1" });
  expect(found).not.toHaveProperty("warning");
});

withSh.each([
  ["nothing", () => join(scratch(), "gone")],
  ["a JRE", jre],
  ["a Java that does not start", () => installed(undefined, ["bin/java", "bin/javac"], "exit 1")],
])("a JAVA_HOME that names %s gives way to the PATH, with a warning", async (_, make) => {
  const home = make();
  expect(await findWith(home, jdk("21.0.2"))).toMatchObject({
    version: "JDK 21.0.2",
    warning: `JAVA_HOME is ${home}, which holds no JDK, so the one on the PATH is used.`,
  });
});

withSh("with no JDK in either place, it tells of both", async () => {
  expect(await findWith(jre(), scratch())).toMatchObject({
    problem: expect.stringMatching(/^JAVA_HOME is .* is a JRE: .* no Java on the PATH either\.$/),
  });
});

withSh("JDK 8 is called a JDK that is too old, though its java claims to be in a JRE", async () => {
  const answer = 'echo " java.home = ${0%/bin/java}/jre"; echo " java.version = 1.8.0_472"';
  const home = installed(undefined, ["bin/java", "bin/javac", "jre/bin/java"], answer);
  expect(await findWith("", home)).toMatchObject({
    problem: `${home} holds JDK 8 (1.8.0_472), which is too old.`,
  });
});

withSh("a JDK serves a course up to its own release", async () => {
  const home = jdk("17.0.1");
  expect(await findWith(home, scratch(), 17)).toMatchObject({ found: true });
  expect(await findWith(home, scratch(), 18)).toMatchObject({
    problem: `${home} holds JDK 17.0.1, and this course uses Java 18.`,
    advice: expect.stringMatching(/^Install a JDK, 18 or later .* JAVA_HOME, which now names the old one/),
  });
});
