import { execa } from "execa";
import { unzipSync } from "fflate";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { folderFingerprint } from "../harness/files/fingerprint.js";
import { listFiles } from "../harness/files/list-files.js";
import { packagePath } from "../harness/files/package-paths.js";
import { loadConfig } from "../harness/grade/config/load-config.js";
import { bigfish } from "../harness/testing/command-line.js";
import { scratch } from "../harness/testing/scratch.js";
import { lacks } from "../harness/testing/system-tools.js";
import { gradeTerm, termProgram } from "../scripts/accuracy/term-class.js";

const rules = { eatOrder: ["right", "bottom", "left", "top"], swimOrder: ["top", "left"], mealsToGrow: 4 };
const config = JSON.stringify({ ocean: { rules } });
const sample = (name) => packagePath("submissions", "ocean", name);
const unpassed = (result) =>
  result.rules.flatMap(({ id, status }) => (status === "pass" ? [] : `${id} ${status}`));
const madeFolderIn = (stdout) => /rules are in (.*)/.exec(stdout)[1];

describe.skipIf(lacks("java"))("a class in a term that changed every rule", () => {
  const cwd = scratch();
  let graded;
  beforeAll(async () => {
    graded = await gradeTerm(cwd, rules, [sample("correct-rescan-settle")]);
  });

  test("a correct program in each reading scores 100, and is told apart", () => {
    expect(graded.correct).toHaveLength(6);
    for (const { id, score, reading, fixtures, instructorNotes } of graded.correct) {
      expect([score, `${reading.turn}-${reading.stop}`, instructorNotes]).toEqual([100, id, undefined]);
      expect(fixtures.matched).toBe(fixtures.total);
    }
  });

  test("one for the default rules fails just those that differ, in this term's words", () => {
    const [old] = graded.old;
    expect(unpassed(old)).toEqual(["eat-order fail", "growth fail", "swim fail"]);
    expect([old.watched, old.needsReview]).toEqual([true, false]);
    expect(old.rules.find(({ id }) => id === "growth").fault).toBe(
      "M fish can grow before their fourth meal",
    );
  });

  test("the instructor alone is told that it follows the default rules", async () => {
    const note = /follows the\s+default\s+rules/;
    expect(graded.stdout).toMatch(note);
    const marks = join(cwd, "marks");
    const telling = listFiles(marks).filter((path) => note.test(readFileSync(join(marks, path), "utf8")));
    expect(telling.filter((path) => !path.startsWith("verdicts/"))).toEqual(["index.html", "results.json"]);
    const { stdout } = await bigfish(["check", "class/default-0", "--format", "json"], { cwd });
    expect(unpassed(JSON.parse(stdout).submissions[0])).toHaveLength(3);
    expect(stdout).not.toMatch(note);
  });

  test("the kit follows the rules, and brings its fixtures", async () => {
    await bigfish(["init", "--for", "students"], { cwd });
    const files = unzipSync(readFileSync(join(cwd, "bigfish-kit.zip")));
    const program = termProgram(rules, { turn: "once", stop: "settle" });
    const home = scratch({ ...Object.fromEntries(Object.entries(files)), "work/BigFishGame.java": program });
    const tool = join(
      home,
      Object.keys(files).find((path) => path.endsWith("tool/package.json")),
      "..",
    );
    const run = (...args) =>
      execa(process.execPath, [
        join(tool, "dist", "bigfish.js"),
        ...args,
        "--config",
        join(tool, "bigfish.yaml"),
      ]);
    expect(readFileSync(join(tool, "..", "README.md"), "utf8")).toContain("RIGHT, BOTTOM, LEFT, then TOP");
    expect((await run("check", join(home, "work"))).stdout).toContain("100/100");
    expect(madeFolderIn((await run("goldens", "--game", "ocean")).stdout)).toContain(
      join("tool", "made-fixtures"),
    );
  });
});

describe("fixtures under changed rules", () => {
  test("are proved by the audit, and made again if they are damaged", async () => {
    const cwd = scratch({ "bigfish.yaml": config });
    const audit = await bigfish(["audit", "--game", "ocean"], { cwd });
    expect(audit.exitCode).toBe(0);
    expect(audit.stdout).toMatch(/✓ M fish grow on their third meal\n/);
    expect(audit.stdout).toMatch(/✓ fish swim down, else right\n/);

    const [made, cache] = [madeFolderIn(audit.stdout), scratch()];
    const folder = join(cache, "made-fixtures", basename(made));
    cpSync(made, folder, { recursive: true });
    const whole = folderFingerprint(folder);
    appendFileSync(join(folder, "handout", "example.golden"), "?");
    writeFileSync(join(folder, "stray.txt"), "no ocean");
    expect((await bigfish(["goldens"], { cwd, env: { BIGFISH_CACHE: cache } })).exitCode).toBe(0);
    expect(folderFingerprint(folder)).toBe(whole);
  });

  test("leave the built-in goldens alone, and a course's own follow the rules", async () => {
    const cwd = scratch({
      "bigfish.yaml": `${config.slice(0, -1)}, "fixtures": ["own"] }`,
      "own/lone.txt": ". .\n. S",
    });
    const before = folderFingerprint(packagePath("fixtures"));
    const named = await bigfish(["goldens", "--fixtures", packagePath("fixtures")], { cwd });
    expect(named.stdout).toMatch(/goldens are up to date/);
    expect(existsSync(join(cwd, "own/lone.golden"))).toBe(false);
    expect((await bigfish(["goldens", "--update"], { cwd })).stdout).toMatch(/Updated 1 of/);
    expect(folderFingerprint(packagePath("fixtures"))).toBe(before);
    const { stdout } = await bigfish(["ocean", "--layout", "own/lone.txt"], { cwd });
    expect(stdout).toContain("END:\n| S | __ |\n| __ | __ |");
    expect(readFileSync(join(cwd, "own/lone.golden"), "utf8")).toContain(stdout);
  });
});

test.each([
  ["swimOrder: [left, right]", /line 3.*may never end: a fish could swim left and back right for ever/s],
  ["swimOrder: [bottom, right, top]", /may never end: a fish could swim down and back up/],
  ["swimOrder: [bottom]", /needs two sides/],
  ["eatOrder: [left, top, right]", /lacks bottom/],
  ["eatOrder: [left, top, left, bottom]", /has left twice/],
  ["eatOrder: [left, top, rihgt, bottom]", /cannot be "rihgt".*right/],
  ["mealsToGrow: 0", /at least 1/],
  ["mealsToGrow: 6", /at most 5/],
])("%s is refused, with the reason", async (line, reason) => {
  const cwd = scratch({ "bigfish.yaml": `ocean:\n  rules:\n    ${line}\n` });
  await expect(loadConfig({ config: join(cwd, "bigfish.yaml") })).rejects.toThrow(reason);
});
