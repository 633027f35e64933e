import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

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

  it.skipIf(lacks("java"))("says what a course needs, and that its JDK is too old", async () => {
    const cwd = scratch({ "lab.yaml": "languages: [ts]\njava: { release: 99 }" });
    const { stdout } = await bigfish(["doctor", "--config", "lab.yaml"], { cwd });
    expect(stdout).toMatch(/^By lab\.yaml, .* is written in Java 99 or TypeScript\.\n/);
    expect(stdout).toMatch(
      /✗ Java +.* holds JDK .*, and this course uses Java 99\.\n +Install a JDK, 99 or later/,
    );
    expect(stdout).not.toMatch(/JavaScript|. C /);
  });

  it("refuses a sandbox that it does not know", async () => {
    const { stderr, exitCode } = await bigfish(["doctor"], { env: { BIGFISH_SANDBOX: "jail" } });
    expect(stderr).toBe('bigfish: BIGFISH_SANDBOX is "jail". Use one of: bubblewrap, user, none.');
    expect(exitCode).toBe(2);
  });
});
