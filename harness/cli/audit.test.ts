import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";

describe("bigfish audit", () => {
  it("passes for the built-in ocean fixtures, and lists what cannot show", async () => {
    const { exitCode, stdout } = await bigfish(["audit", "--game", "ocean"]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/M fish never grow\n +every reading +growth\//);
    expect(stdout).toMatch(/S fish eat L fish \(only for prey on the LEFT\)\n +rescan.*never charged/);
  });

  it("finds a fixture for each of the penguins' faults that one is asked to show", async () => {
    // With a copy, the referee plays no games. audit.test.ts of the penguins has it play each fault.
    const folder = scratch();
    cpSync(packagePath("fixtures/penguins"), folder, { recursive: true });
    const { exitCode, stdout } = await bigfish(["audit", "--game", "penguins", "--fixtures", folder]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/a tie goes to the AI\n +every reading +winner\/tie\n/);
    expect(stdout).toMatch(/penguins: of (\d+) known faults, \1 are caught/);
  });

  it("fails with only the penguins' fixture for the board, and offers moves", async () => {
    const folder = packagePath("fixtures/penguins/board");
    const { exitCode, stdout } = await bigfish(["audit", "--game", "penguins", "--fixtures", folder]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/To catch "a tie goes to the AI", add to winner\/:\n {4}P \d \d\n {4}A \d \d\n/);
  });

  it("fails with only the fixtures for growth, and offers layouts", async () => {
    const folder = scratch();
    cpSync(packagePath("fixtures/ocean/growth"), join(folder, "growth"), { recursive: true });
    const { exitCode, stdout } = await bigfish(["audit", "--fixtures", folder]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /To catch "L fish try RIGHT before TOP", add to eat-order\/:\n {4}# .*\n( {4}\| .*\n){3}\n/,
    );
  });
});
