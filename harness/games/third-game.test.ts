import { execa } from "execa";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "../files/package-paths.js";
import { scratch } from "../testing/scratch.js";

const registration = 'export { doubles } from "./doubles/game.js";\n';

/** The whole game. A program must print twice the number that it is given. */
const game = {
  "reference/doubles/double.ts": "export const double = (n: number): number => 2 * n;",
  "fixtures/doubles/twice/three.txt": "3",
  "fixtures/doubles/twice/three.golden": "6\n",
  "harness/games/doubles/game.ts": `
    import { join } from "node:path";
    import { readFileSync } from "node:fs";
    import * as z from "zod";
    import { double } from "../../../reference/doubles/double.js";
    import { listFiles } from "../../files/list-files.js";
    import type { Program } from "../../run/program.js";
    import { type Breach, verdictsOf } from "../breach.js";
    import type { Game } from "../game.js";

    const fixturesIn = (folder: string) =>
      listFiles(folder, (path) => path.endsWith(".txt")).map((path) => ({
        path,
        n: Number(readFileSync(join(folder, path), "utf8")),
      }));

    async function breachesOf(program: Program, numbers: number[]): Promise<Breach<"twice">[]> {
      if (program.kind !== "batch") throw new Error("This game takes arguments.");
      const outcomes = await program.runBatch(numbers.map((n) => ({ args: [String(n)], seed: 0 })));
      return numbers.flatMap((n, at) => {
        const printed = outcomes[at]?.stdout.trim();
        if (printed === String(double(n))) return [];
        const message = "Given " + n + ", it printed " + printed + ".";
        return { rule: "twice", fault: "prints another number", message, evidence: [], example: n };
      });
    }

    export const doubles: Game<{ also: number[] }> = {
      id: "doubles",
      title: "Doubles",
      entryName: "double",
      languages: ["javascript"],
      rules: [
        { id: "builds", statement: "The program builds.", points: 1 },
        { id: "twice", statement: "It prints twice its argument.", points: 4 },
      ],
      options: z.strictObject({ also: z.array(z.number()).default([]) }),
      describe: () => ["Print the number alone."],
      async judge(program, { options, fixtureFolders }) {
        const fixtures = fixtureFolders.flatMap(fixturesIn).map(({ n }) => n);
        const numbers = [...fixtures, ...options.also];
        const breaches = await breachesOf(program, numbers);
        const matched = fixtures.filter((n) => !breaches.some(({ example }) => example === n)).length;
        return {
          rules: verdictsOf(["twice"], breaches, () => ({ proof: "" })),
          reading: null,
          runs: numbers.length,
          fixtures: { total: fixtures.length, reached: fixtures.length, matched },
          notes: [],
        };
      },
      async replay(program, example) {
        const [breach] = await breachesOf(program, [Number(example)]);
        return { status: breach ? "fail" : "pass", message: breach?.message ?? "It is right.", evidence: [] };
      },
      goldens: async (folder) =>
        new Map(fixturesIn(folder).map(({ path, n }) => [path.replace(".txt", ".golden"), double(n) + "\\n"])),
      audit: async () => ({ readings: [], faults: [] }),
    };`,
};

const tree = scratch(game);
const course = scratch({
  "class/doubler/double.js": "console.log(2 * process.argv[2]);",
  "class/squarer/double.js": "console.log(process.argv[2] ** 2);",
  "class/unbuilt/double.js": "console.log(",
  "bigfish.yaml": "game: doubles\ndoubles:\n  also: [2]\n",
});

const bundle = () => execa(process.execPath, ["scripts/build.js"], { cwd: tree });
const bigfish = (...args: string[]) =>
  execa(process.execPath, [join(tree, "dist", "bigfish.js"), ...args], { cwd: course, reject: false });
const read = (path: string) => readFileSync(join(course, path), "utf8");

async function grade() {
  const { stderr } = await bigfish("grade", "class", "--out", "marks");
  return {
    judged: Number(/Judged (\d+) new/.exec(stderr)?.[1] ?? 0),
    scores: JSON.parse(read("marks/results.json")).submissions.map(({ score }) => score),
  };
}

let first;
beforeAll(async () => {
  for (const part of ["harness", "reference", "fixtures", "scripts", "package.json"]) {
    cpSync(packagePath(part), join(tree, part), { recursive: true });
  }
  symlinkSync(packagePath("node_modules"), join(tree, "node_modules"), "junction");
  appendFileSync(join(tree, "harness/games/registered.ts"), registration);
  await bundle();
  first = await grade();
});

test("a third game is graded, with reports", () => {
  expect(first).toEqual({ judged: 3, scores: [5, 1, 0] });
  expect(read("marks/index.html")).toContain("prints another number");
  for (const report of ["marks/students/squarer.txt", "marks/students/squarer.html"]) {
    expect(read(report)).toContain("Given 3, it printed 9.");
    expect(read(report)).toContain("It prints twice its argument.");
    expect(read(report)).not.toMatch(/ocean|penguin/i);
  }
});

test("a student checks a program, and replays its example", async () => {
  const [right, wrong, replay] = await Promise.all([
    bigfish("check", "class/doubler"),
    bigfish("check", "class/squarer"),
    bigfish("run", "class/squarer", "--replay", "marks/examples/squarer/twice.json"),
  ]);
  expect([right.exitCode, wrong.exitCode, replay.exitCode]).toEqual([0, 1, 1]);
  expect(wrong.stdout).toContain("Given 3, it printed 9.");
  expect(replay.stdout).toContain("Given 3, it printed 9.");
});

test("the other commands know it, and the ocean stays the default", async () => {
  const [help, goldens, init] = await Promise.all([
    bigfish("grade", "--help"),
    bigfish("goldens", "--game", "doubles"),
    bigfish("init", "lab", "--game", "doubles"),
  ]);
  expect(help.stdout).toMatch(/ocean \(the default\)\s+or\s+doubles/);
  expect([goldens.exitCode, init.exitCode]).toEqual([0, 0]);
  expect(read("lab/bigfish.yaml")).toContain("twice: 4 # It prints twice its argument.");
});

test("a change to its code regrades it", async () => {
  expect(await grade()).toEqual({ ...first, judged: 0 });

  const path = "reference/doubles/double.ts";
  writeFileSync(join(tree, path), game[path].replace("2 * n", "n * n"));
  await bundle();
  expect(await grade()).toEqual({ judged: 3, scores: [1, 5, 0] });
});
