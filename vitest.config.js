import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Fails the run if any test was skipped, so that a missing system tool cannot hide in CI. */
const noSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped, which CI does not allow: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

/** The slowest last: their tests run the real command. */
const slowFolders = [/\/harness\/games\//, /\/(submissions|scripts|harness\/(cli|course|review))\/[^/]+$/];

/** A fresh checkout has no timings to go by, and a long file that starts last leaves a core idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const slowness = ({ moduleId }) => slowFolders.findLastIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => slowness(other) - slowness(one));
  }
}

export default defineConfig({
  test: {
    include: ["{reference,harness,scripts,submissions}/**/*.test.ts"],
    globalSetup: "scripts/bundle.js",
    setupFiles: "harness/testing/after-each-file.ts",
    maxWorkers: "100%",
    // Loading and warming up the harness anew would cost each file half a second or more.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    env: { BIGFISH_CACHE: join(tmpdir(), "bigfish-test-cache") },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: process.env.BIGFISH_NO_SKIPS ? ["default", noSkips] : ["default"],
  },
});
