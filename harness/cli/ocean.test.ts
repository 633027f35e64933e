import { describe, expect, it } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";

describe("bigfish ocean", () => {
  it("prints the handout's END for the handout's example", async () => {
    const { stdout } = await bigfish([
      "ocean",
      "--layout",
      packagePath("fixtures/ocean/handout/example.txt"),
    ]);
    expect(stdout.split("END:\n")[1]).toBe(
      `${"| __ | __ | __ | __ | __ |\n".repeat(4)}| __ | L | L | L | L |`,
    );
  });

  it("repeats a run from its seed, and varies without one", async () => {
    const runs = [["--seed", "7"], ["--seed", "7"], [], []].map((seed) =>
      bigfish(["ocean", "2", "3", "5", "10", ...seed]),
    );
    const outputs = (await Promise.all(runs)).map(({ stdout }) => stdout);
    expect([outputs[0] === outputs[1], new Set(outputs).size]).toEqual([true, 3]);
  });

  it("tells every turn", async () => {
    const cwd = scratch({ "a.txt": "MS\n..\n" });
    const { stdout } = await bigfish(["ocean", "--layout", "a.txt", "--turn", "once", "--trace"], { cwd });
    expect(stdout).toContain(
      "Sweep 1:\n  the M at [0][0] eats the S on its right\nSweep 2:\n  the M at [0][1] swims down\nSweep 3:\n  the M at [1][1] stays\nEND:",
    );
  });

  it.each([
    ["2 3 5", "Four numbers are needed, X Y Z A, but there are 3."],
    ["2 -3 5 10", 'Y, the number of M fish, must be a whole number and not negative, but it is "-3".'],
    ["2 3 5 1001", "A, the ocean's side, must be from 1 to 1000, but it is 1001."],
    ["2 3 5 3", "10 fish do not fit in a 3×3 ocean, which holds at most 9."],
    ["--layout bad.txt", "bad.txt, line 2: this row has 3 cells, but line 1 has 2."],
  ])("refuses %s", async (words, message) => {
    const { exitCode, stderr } = await bigfish(["ocean", ...words.split(" ")], {
      cwd: scratch({ "bad.txt": "L .\nM . S\n" }),
    });
    expect([exitCode, stderr]).toEqual([2, `bigfish: ${message}`]);
  });
});
