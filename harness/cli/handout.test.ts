import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";

const course = `seed: a secret
points: { growth: 12 }
manualRules: [{ id: style, statement: Tidy., points: 3 }]
late: { due: 2026-09-04 23:59, percentPerDay: 10, extensions: { studenta: 2026-09-07 12:00 } }
ocean:
  readings: { turn: [once] }
  rules: { eatOrder: [top, bottom, right, left], swimOrder: [left, top], mealsToGrow: 2 }
`;

describe("bigfish handout", () => {
  it("states the config's rules, readings, points and deadline, and nothing private", async () => {
    const { stdout } = await bigfish(["handout"], { cwd: scratch({ "bigfish.yaml": course }) });
    expect(stdout).toContain("**TOP, BOTTOM, RIGHT, then LEFT**");
    expect(stdout).toMatch(/one cell \*\*left\*\*.*one cell \*\*up\*\*/);
    expect(stdout).toContain("| `growth` | 12 | An M becomes an L on its second meal");
    expect(stdout).toContain("| Total | 105 |");
    expect(stdout).toContain("`java BigFishGame X Y Z A`");
    expect(stdout).toContain("It is due by 2026-09-04 23:59. Each day begun after that costs 10%");
    expect(stdout).not.toMatch(/secret|studenta|rescan|third meal|swims (down|right)|undefined|__[A-Z]/);
  });

  it("has a worked example that the reference gives again, in an accepted reading", async () => {
    const cwd = scratch({ "bigfish.yaml": course });
    const { stdout } = await bigfish(["handout"], { cwd });
    const [printed, beginning] = /BEGINNING:\n([^E]+)END:\n[^`]+(?=\n`)/.exec(stdout);
    writeFileSync(join(cwd, "example.txt"), beginning);
    expect((await bigfish(["ocean", "--layout", "example.txt"], { cwd })).stdout).toBe(printed);
    for (const reason of [
      /prey .* too, but \w+ comes first/,
      /could go up, but left/,
      /cannot go left/,
      /its second meal\./,
    ])
      expect(stdout).toMatch(reason);
  });

  it("gives the penguins a whole game on the course's board", async () => {
    const board = Array.from({ length: 6 }, () => [1, 1, 1, 1, 1, 1]).with(2, [1, 7, 7, 7, 7, 1]);
    const cwd = scratch({ "bigfish.yaml": JSON.stringify({ game: "penguins", penguins: { board } }) });
    const { stdout } = await bigfish(["handout"], { cwd });
    expect(stdout).toContain("\n1 7 7 7 7 1\n");
    expect(stdout).toMatch(/Refused: [^]*onto 7 fish[^]*Neither penguin can move/);
    expect((await bigfish(["ocean", "1", "0", "0", "1"], { cwd })).exitCode).toBe(0);
  });
});
