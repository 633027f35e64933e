import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../harness/files/package-paths.js";
import { bigfish } from "../harness/testing/command-line.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";

const sample = (path) => readFileSync(packagePath("submissions", "ocean", path), "utf8");
const correct = sample("correct-rescan-settle/BigFishGame.java");

function changed(...pairs) {
  return pairs.reduce((source, [from, to]) => {
    if (source.replace(from, to) === source) throw new Error(`The sample has no ${from}.`);
    return source.replace(from, to);
  }, correct);
}

const blindToFirstColumn = ["c > 0 && eat", "c > 1 && eat"];
const sweeps = /boolean changed = true;[^]*?(?=show\("END)/;
const withSweeps = (code, more = "") =>
  changed(blindToFirstColumn, [sweeps, `${code}\n`], [/}\s*$/, `${more}}`]);
const turnAt = "ocean[k / size][k % size] != '_' && takeTurn(k / size, k % size)";

/** Each with the rules that it fails, and those that it leaves unknown. */
const programs = {
  "only-large-act": [
    changed(["ocean[r][c] != '_' &&", "ocean[r][c] == 'L' &&"]),
    ["food-chain", "swim"],
    ["growth"],
  ],
  "looks-left-only": [changed([/^.*(r > 0|size - 1) && eat.*$/gm, ""]), ["adjacency"], ["eat-order"]],
  "blind-spot": [changed(blindToFirstColumn), ["adjacency"]],
  "grows-in-place": [
    changed([
      "move(r, c, toR, toC);\n        meals",
      "if (me == 'M' && meals[r][c] == 2) { ocean[toR][toC] = '_'; ocean[r][c] = 'L'; return true; }\n        move(r, c, toR, toC);\n        meals",
    ]),
    ["eat-moves"],
  ],
  "chatters-and-grows-late": [
    changed(
      ["== 3", "== 4"],
      [
        "char me =",
        'if (ocean[toR][toC] != \'_\') System.out.println("looking at " + toR + "," + toC); char me =',
      ],
    ),
    ["growth"],
  ],
  "never-settles": [changed(["changed = false;", ""]), ["finishes"], ["output", "stop"]],
  "never-fills": [
    changed([
      "int c = random.nextInt(size);",
      "int c = random.nextInt(size); if (r + c == 0 && count > 3) continue; if (count > 20) continue;",
    ]),
    ["finishes"],
  ],
  "crashes-at-the-floor": [
    changed(["r < size - 1 && eat", "r < size && eat"]),
    ["finishes"],
    ["output", "stop"],
  ],
  "prints-grown-fish-at-first": [
    changed(
      [
        'show("BEGINNING:");',
        "char[][] start = new char[size][]; for (int r = 0; r < size; r++) start[r] = ocean[r].clone(); first = start;",
      ],
      [
        'show("END:");',
        'char[][] end = ocean; ocean = first; show("BEGINNING:"); ocean = end; show("END:");',
      ],
      [
        "ocean[toR][toC] = 'L';",
        "ocean[toR][toC] = 'L'; for (char[] row : first) for (int k = 0; k < size; k++) if (row[k] == 'M') { row[k] = 'L'; return true; }",
      ],
      ["static int size;", "static int size; static char[][] first;"],
    ),
    ["setup"],
    ["growth"],
  ],
  "sweeps-the-inside-only": [
    changed(
      ["int r = 0; r < size", "int r = 1; r < size - 1"],
      [
        "int c = 0; c < size; c++) {\n                    if",
        "int c = 1; c < size - 1; c++) {\n                    if",
      ],
    ),
    ["scan-order"],
  ],
  "stops-at-the-first-move": [
    changed(
      ["ocean[r][c] != '_' && takeTurn", "!changed && ocean[r][c] != '_' && takeTurn"],
      ["== 3", "== 2"],
    ),
    ["growth", "scan-order"],
  ],
  "sweeps-by-stream": [
    withSweeps(
      `while (java.util.stream.IntStream.range(0, size * size).filter(k -> ${turnAt}).toArray().length > 0) { }`,
    ),
    ["adjacency"],
  ],
  "sweeps-by-recursion": [
    withSweeps(
      "settle();",
      `static void settle() { if (visit(0)) settle(); }
      static boolean visit(int k) { if (k == size * size) return false; boolean moved = ${turnAt}; return visit(k + 1) || moved; }`,
    ),
    ["adjacency"],
  ],
  "sweeps-a-hundred-times": [
    withSweeps(
      `for (int round = 0; round < 100; round++) for (int k = 0; k < size * size; k++) if (${turnAt}) continue;`,
    ),
    ["adjacency"],
  ],
};

describe.skipIf(lacks("java"))("watching compiled programs", () => {
  const cwd = scratch({
    ...Object.fromEntries(
      Object.entries(programs).map(([id, [source]]) => [`class/${id}/BigFishGame.java`, source]),
    ),
    "ocean.txt": "M S .\nS . .\nS . .\n",
    "no-lines.yaml": "detail: examples\n",
  });
  let submissions;
  const resultOf = (id) => submissions.find((submission) => submission.id === id);
  const ruleOf = (id, rule) => resultOf(id).rules.find((other) => other.id === rule);
  const having = (id, status) =>
    resultOf(id)
      .rules.filter((rule) => rule.status === status)
      .map((rule) => rule.id);
  const lineOf = (id, text) => programs[id][0].split("\n").findIndex((line) => line.includes(text)) + 1;

  beforeAll(async () => {
    await bigfish(["grade", "class", "--out", "out"], { cwd });
    ({ submissions } = JSON.parse(readFileSync(join(cwd, "out", "results.json"), "utf8")));
  });

  it.each(Object.entries(programs))(
    "%s earns just the rules that it carries out",
    (id, [, failed, unknown = []]) => {
      expect([having(id, "fail"), having(id, "unknown")]).toEqual([failed, unknown]);
      expect(resultOf(id).watched).toBe(id !== "never-fills");
    },
  );

  it.each([
    ["blind-spot", "adjacency", "c > 1", true],
    ["chatters-and-grows-late", "growth", "== 4", true],
    ["grows-in-place", "eat-moves", "meals[r][c] == 2", true],
    ["never-settles", "finishes", "while (changed)", true],
    ["never-fills", "finishes", "while (count > 0)", true],
    ["only-large-act", "food-chain", "== 'L' &&", false],
  ])("%s names its line first", (id, rule, text, proved) => {
    expect(ruleOf(id, rule).where[0]).toEqual({ file: "BigFishGame.java", line: lineOf(id, text), proved });
  });

  it("names both where a program crashes and the test that let it", () => {
    const id = "crashes-at-the-floor";
    expect(
      ruleOf(id, "finishes")
        .where.map(({ line }) => line)
        .slice(0, 2),
    ).toEqual([lineOf(id, "char prey ="), lineOf(id, "r < size && eat")]);
  });

  it("asks for review of a program that seldom finishes, and not of one with a plain fault", () => {
    expect(resultOf("never-settles").reviewReasons).toContainEqual(
      expect.stringMatching(/did not finish \d+% of its runs: it never ends/),
    );
    expect(resultOf("blind-spot").needsReview).toBe(false);
  });

  it("traces a run up to its first wrong turn, with the program's own prints in their turns", async () => {
    const { stdout, exitCode } = await bigfish(
      ["run", "class/chatters-and-grows-late", "--layout", "ocean.txt", "--trace"],
      { cwd },
    );
    expect(exitCode).toBe(1);
    await expect(stdout).toMatchFileSnapshot("__snapshots__/trace.txt");
  });

  it("keeps lines out of a replay where the course hides them", async () => {
    const flags = ["--layout", "ocean.txt", "--config", "no-lines.yaml"];
    const { stdout } = await bigfish(["run", "class/crashes-at-the-floor", ...flags], { cwd });
    expect(stdout).toContain("at eat (BigFishGame.java)");
    expect(stdout).not.toMatch(/BigFishGame\.java:\d+/);
  });
});

it("traces a correct script to its end", async () => {
  const cwd = scratch({ "ocean.txt": "M S .\nS . .\nS . .\n" });
  const script = packagePath("submissions", "ocean", "typescript-correct");
  const { stdout, exitCode } = await bigfish(["run", script, "--layout", "ocean.txt", "--trace"], { cwd });
  expect(stdout).toMatch(/Sweep 1\. The M at \[0\]\[0\] ate the S on its right[^]*No turn differs/);
  expect(exitCode).toBe(0);
});

it("proves the line of a fault in a script", async () => {
  const source = sample("typescript-bottom-first/BigFishGame.ts")
    .replace("bottom, right].find((to) => ocean[to] &&", "right, bottom].find((to) => ocean[to] &&")
    .replace("=== 3", "=== 4");
  const { stdout } = await bigfish([
    "check",
    scratch({ "BigFishGame.ts": source }),
    "--languages",
    "ts",
    "--format",
    "json",
  ]);
  const failed = JSON.parse(stdout).submissions[0].rules.filter(({ status }) => status !== "pass");
  const line = source.split("\n").findIndex((text) => text.includes("=== 4")) + 1;
  expect(failed.map(({ id, where }) => [id, where[0]])).toEqual([
    ["growth", { file: "BigFishGame.ts", line, proved: true }],
  ]);
});
