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

  it("has the penguin referee name each known fault's rule, in two dialects, and pass correct programs", async () => {
    const { exitCode, stdout } = await bigfish(["audit", "--game", "penguins"]);
    expect(stdout.match(/^.*(MISJUDGED|SLIPS THROUGH).*$/gm)).toBeNull();
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /a tie goes to the AI\n +every reading +winner\/tie\n( +played: .* fails only winner\n){2}/,
    );
    expect(stdout).toMatch(/no fault\n( +played: .* passes every rule\n){5}/);
    expect(stdout).toMatch(/penguins: of (\d+) known faults, \1 are caught/);
    // Every rule but `builds`.
    expect(new Set(stdout.match(/(?<=fails only ).*/g)).size).toBe(13);
  }, 600_000);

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
