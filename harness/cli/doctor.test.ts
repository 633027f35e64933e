import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

function fakeJava(version: string, ...programs: string[]): string {
  const scripts = Object.fromEntries(programs.map((name) => [`bin/${name}`, "#!/bin/sh\n"]));
  const home = scratch({ release: `JAVA_VERSION="${version}"\n`, ...scripts });
  for (const path of Object.keys(scripts)) chmodSync(join(home, path), 0o755);
  return home;
}

describe("bigfish doctor", () => {
  it.skipIf(lacks("java", "bubblewrap"))("shows what is installed", async () => {
    const { stdout, exitCode } = await bigfish(["doctor"]);
    expect(stdout).toMatch(/^✓ Node +\d+[^]*✓ Java +JDK \d+[^]*✓ Sandbox +bubblewrap/);
    expect(exitCode).toBe(0);
  });

  it.skipIf(lacks("java"))("finds Java working when the cache cannot be written", async () => {
    const env = { BIGFISH_CACHE: join(scratch({ file: "" }), "file", "cache") };
    expect((await bigfish(["doctor"], { env })).stdout).toContain("✓ Java ");
  });

  it("says how to install what is missing", async () => {
    const { stdout } = await bigfish(["doctor"], { env: { PATH: scratch(), JAVA_HOME: "" } });
    expect(stdout).toMatch(/✗ Java +Java is not installed\.\n +Install a JDK/);
    expect(stdout).toContain("✗ Sandbox");
  });

  it.skipIf(lacks("sh")).each([
    ["a JRE", () => fakeJava("17.0.1", "java"), "is a JRE: it runs programs but has no compiler"],
    ["an old JDK", () => fakeJava("1.8.0_402", "java", "javac"), "version 1.8.0_402, which is too old"],
    ["no Java", () => scratch(), "which holds no bin/java"],
  ])("explains a JAVA_HOME that names %s", async (_, home, message) => {
    expect((await bigfish(["doctor"], { env: { JAVA_HOME: home() } })).stdout).toContain(message);
  });

  it("refuses a sandbox that it does not know", async () => {
    const { stderr, exitCode } = await bigfish(["doctor"], { env: { BIGFISH_SANDBOX: "jail" } });
    expect(stderr).toBe('bigfish: BIGFISH_SANDBOX is "jail". Use one of: bubblewrap, user, none.');
    expect(exitCode).toBe(2);
  });
});
