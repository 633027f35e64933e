import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** Fails the run if any test was skipped, so that a missing system tool cannot hide in CI. */
const noSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped, which CI does not allow: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    include: ["{reference,harness,scripts,submissions}/**/*.test.ts"],
    globalSetup: "scripts/bundle.js",
    maxWorkers: "100%",
    env: { BIGFISH_CACHE: join(tmpdir(), "bigfish-test-cache") },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: process.env.BIGFISH_NO_SKIPS ? ["default", noSkips] : ["default"],
  },
});
