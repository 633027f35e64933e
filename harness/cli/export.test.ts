import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeClass } from "../folder/grade.js";
import type { Results } from "../grade/results.js";
import { type Files, zipOf } from "../intake/testing/archives.js";
import { downloads } from "../intake/testing/downloads.js";
import { imports, rosters } from "../report/gradebook/testing/rosters.js";
import { bigfish } from "../testing/command-line.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";

/** Places its fish and never moves them, which earns some of the points. */
const a = `// Café
import java.util.*;
public class BigFishGame {
  public static void main(String[] args) {
    int size = Integer.parseInt(args[3]);
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < 3; i++) cells.addAll(Collections.nCopies(Integer.parseInt(args[i]), "LMS".substring(i, i + 1)));
    while (cells.size() < size * size) cells.add("_");
    Collections.shuffle(cells);
    for (String title : List.of("BEGINNING", "END")) {
      System.out.println(title);
      for (int row = 0; row < size; row++) System.out.println(String.join(" ", cells.subList(row * size, row * size + size)));
    }
  }
}
`;
const b = "public class BigFishGame { public static void main(String[] args) {} }";
const forms = downloads(a, b);

describe.skipIf(lacks("java"))("from a download to its import file", () => {
  const cwd = scratch({
    ...rosters,
    "map.csv": "login-a,student_a\nlogin-b,student_b\n",
    "plain/a/BigFishGame.java": a,
    "plain/b/BigFishGame.java": b,
  });
  const run = (command: string) => bigfish(command.split(" "), { cwd });
  let expected: ReturnType<typeof imports>;

  /** Every class is graded into one folder, so that a program is judged again only if it was read differently. */
  async function grade(files: Files): Promise<void> {
    const download = join(cwd, "download.zip");
    writeFileSync(download, zipOf(files));
    const { results } = await gradeClass(download, { out: join(cwd, "marks"), config: false });
    expect(results.submissions.filter(({ status }) => status !== "graded")).toEqual([]);
  }

  beforeAll(async () => {
    await run("grade plain --out marks");
    const results = JSON.parse(readFileSync(join(cwd, "marks/results.json"), "utf8")) as Results;
    const [first = 0, second = 0] = results.submissions.map(({ score }) => score!);
    expect(first).toBeGreaterThan(second);
    expect(second).toBeGreaterThan(0);
    expected = imports(String(first / 10), String(second / 10));
  });

  test.each([
    ["canvas", "canvas", ""],
    ["moodle", "moodle", ""],
    ["flatMoodle", "moodle", ""],
    ["blackboard", "blackboard", ""],
    ["brightspace", "brightspace", ""],
    ["gradescope", "canvas", ""],
    ["repositories", "canvas", " --map map.csv"],
  ] as const)("%s to %s gives the marks of plain folders", async (form, to, flags) => {
    await grade(forms[form]);
    const { stdout, stderr, exitCode } = await run(
      `export marks --to ${to} --roster ${to} --include-review${flags}`,
    );
    expect([`${stdout}\n`, exitCode]).toEqual([expected[to], 0]);
    expect(stderr).toMatch(/missing.*\n {2}(C, Student|Student C)/);
  });

  test.each([
    ["canvas", ["astudent_101_9001_feedback.txt", "bstudent_102_9002_feedback.txt"]],
    [
      "moodle",
      ["A_4321", "B_4322"].flatMap((who) =>
        ["txt", "html"].map((end) => `Student ${who}_assignsubmission_file_feedback.${end}`),
      ),
    ],
  ] as const)("each student gets their own report back from %s", async (to, paths) => {
    await grade(forms[to]);
    await run(
      `export marks --to ${to} --roster ${to} --include-review --out import.csv --feedback feedback.zip`,
    );
    const reports = unzipSync(readFileSync(join(cwd, "feedback.zip")));
    expect(readFileSync(join(cwd, "import.csv"), "utf8")).toBe(expected[to]);
    expect(Object.keys(reports)).toEqual(paths);
    expect(strFromU8(reports[paths[0]!]!)).toMatch(/astudent|Student A/);
    expect(strFromU8(reports[paths[0]!]!)).not.toMatch(/bstudent|Student B/);
  });

  test("sources as Windows saves them get the same marks", async () => {
    const [ansi, utf16] = [
      Buffer.from(a.replaceAll("\n", "\r\n"), "latin1"),
      Buffer.from(`\ufeff${b}`, "utf16le"),
    ];
    await grade({ "101/BigFishGame.java.txt": ansi, "102/BIGFISHGAME.JAVA": utf16 });
    const { stdout } = await run("export marks --to canvas --roster canvas --include-review");
    expect(`${stdout}\n`).toBe(expected.canvas);
  });

  test.each([
    ["--to canvas --roster canvas --out canvas", "would overwrite"],
    ["--to csv --feedback none.zip", "Only Canvas and Moodle"],
    ["--to csv --points none", "Give a number above 0"],
    ["--to canvas --roster absent.csv", "absent.csv does not exist"],
  ])("export marks %s is refused", async (flags, message) => {
    expect(await run(`export marks ${flags}`)).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(cwd, "none.zip"))).toBe(false);
  });
});
