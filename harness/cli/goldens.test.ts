import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";

describe("bigfish goldens", () => {
  it("finds the built-in goldens up to date", async () => {
    const { exitCode, stdout } = await bigfish(["goldens"]);
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^All \d+ goldens are up to date\.$/)]);
  });

  it("fails with a diff on a missing, stale or orphaned golden, until it is updated", async () => {
    const cwd = scratch({
      "bigfish.yaml": "fixtures: [mine]\n",
      "mine/swim/a.txt": "S.\n..\n",
      "mine/b.txt": "L\n",
    });
    const goldens = (...flags) => bigfish(["goldens", ...flags], { cwd });
    const golden = join(cwd, "mine/swim/a.golden");

    expect(await goldens()).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/Missing: .*a\.golden[^]*\+\| __ \| S \|/),
    });
    expect((await goldens("--update")).stdout).toMatch(/Updated 2 of \d+ goldens/);
    const right = readFileSync(golden, "utf8");
    expect(right.match(/^# .*/gm)).toEqual([
      "# rescan, settle",
      "# rescan, all-large",
      "# once, settle",
      "# once, all-large",
    ]);

    writeFileSync(golden, right.replace("| __ | S |", "| __ | M |"));
    rmSync(join(cwd, "mine/b.txt"));
    const { exitCode, stdout } = await goldens("--fixtures", "mine");
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /Orphaned: mine.b\.golden[^]*Stale: mine.swim.a\.golden[^]*-\| __ \| M \|\n\+\| __ \| S \|/,
    );

    await goldens("--fixtures", "mine", "--update");
    expect((await goldens("--fixtures", "mine")).exitCode).toBe(0);
  });
});
