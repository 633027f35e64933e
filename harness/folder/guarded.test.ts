import { existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join, normalize } from "node:path";
import seedrandom from "seedrandom";
import { describe, expect, test, vi } from "vitest";
import { lacks } from "../testing/system-tools.js";
import { MarkedClass } from "./marked-class.js";
import { handIns, smallClass } from "./testing/small-class.js";

const twelve = Array.from({ length: 12 }, (_, at) => `s${at}`);

describe("several commands at once", () => {
  test("12 overrides are all kept, and all in the results", async () => {
    const small = await smallClass(handIns(twelve));
    const runs = await Promise.all(
      twelve.map((id, at) => small.run(`override marks ${id} --points ${at + 1} --reason Why`)),
    );
    expect(runs.map(({ exitCode }) => exitCode)).toEqual(twelve.map(() => 0));
    expect(small.scores()).toEqual(Object.fromEntries(twelve.map((id, at) => [id, at + 1])));
    expect(readdirSync(small.out).filter((name) => name.startsWith("."))).toEqual([]);
  });

  test("a second grade waits for the first, and then has its seed", async () => {
    const small = await smallClass(handIns(["a", "b"]));
    const events: string[] = [];
    const told = (name: string) => ({ onProgress: () => events.push(name) });
    let second: Promise<unknown> | undefined;
    await small.grade({
      seed: "first",
      onProgress: () => (events.push("first"), (second ??= small.grade(told("second")))),
    });
    await second;
    expect(events).toEqual(["first", "first", "first", "second", "second", "second"]);
    expect(small.results().seed).toBe("first");
  });

  test("a lock of another machine holds while it shows signs of life, and no longer", async () => {
    const small = await smallClass(handIns(["a"]));
    small.write("marks/.lock_elsewhere_1_0_x", "");
    const marked = new MarkedClass(small.out, { patienceSeconds: 0.1 });
    await expect(marked.latest()).rejects.toThrow(
      "is in use by another bigfish command (a process on another machine)",
    );
    utimesSync(join(small.out, ".lock_elsewhere_1_0_x"), 1, 1);
    expect((await marked.latest()).results.submissions).toHaveLength(1);
  });

  test("a lock holds however long its process sleeps, and frees itself once that is killed", async (t) => {
    t.skip(lacks("signals"));
    const small = await smallClass(handIns(["a"]));
    const stopper = join(small.cwd, "stop.cjs");
    small.write(
      "stop.cjs",
      'require("fs/promises").rename = () => process.kill(process.pid, "SIGSTOP"); require("module").syncBuiltinESMExports();',
    );
    const sleeper = small.run("export marks --to csv --include-review", {
      NODE_OPTIONS: `--require ${stopper}`,
    });
    const lock = await vi.waitUntil(
      () =>
        existsSync(join(small.out, "exports")) &&
        readdirSync(small.out).find((name) => name.startsWith(".lock")),
      60_000,
    );
    utimesSync(join(small.out, lock), 1, 1);
    const marked = new MarkedClass(small.out, { patienceSeconds: 0.1 });
    await expect(marked.latest()).rejects.toThrow(`(process ${sleeper.pid})`);
    sleeper.kill("SIGKILL");
    await sleeper;
    expect((await marked.latest()).results.submissions).toHaveLength(1);
  });
});

test("killed at any moment, the folder opens with every acknowledged decision, and its reports agree", async (t) => {
  t.skip(lacks("signals"));
  const small = await smallClass(handIns(["a", "b", "c"]));
  const random = seedrandom("kills");
  const NODE_OPTIONS = `--require ${join(import.meta.dirname, "testing", "kill-at.cjs")}`;
  const acknowledged: string[] = [];
  const kills = { override: 0, grade: 0 };
  // An override makes 12 changes to files, and a new grading of this class 28.
  const moments = [
    ...Array.from({ length: 13 }, (_, at) => ["override", at + 1] as const),
    ...Array.from({ length: 11 }, (_, at) => ["grade", 3 * at + 1 + Math.floor(3 * random())] as const),
  ].sort(() => random() - 0.5);

  for (const [round, [command, at]] of moments.entries()) {
    const comment = `Round${round}.`;
    const elsewhere = random() < 0.5 ? " --overrides more.yaml" : "";
    const words =
      command === "grade"
        ? `grade class --out marks --seed s${round}`
        : `override marks a --comment ${comment}${elsewhere}`;
    const { signal, exitCode } = await small.run(words, { NODE_OPTIONS, KILL_AT: String(at) });
    if (signal === "SIGKILL") kills[command] += 1;
    else expect(exitCode).toBe(0);
    if (exitCode === 0 && command === "override") acknowledged.push(comment);

    acknowledged.push(`After${round}.`);
    await small.decide(
      { student: "a", comment: acknowledged.at(-1) },
      { file: round % 2 ? "more.yaml" : undefined },
    );
    const { results } = await small.open().latest();
    expect(results.submissions.map(({ score }) => score)).toEqual([0, 0, 0]);
    expect(results.submissions[0]!.changes.map(({ description }) => description)).toEqual(
      expect.arrayContaining(acknowledged),
    );
    expect(small.results()).toEqual(results);
    for (const page of ["index.html", "students/a.txt", "students/c.html"])
      expect(small.read(`marks/${page}`)).toContain(results.seedFingerprint);
  }
  expect(kills.override).toBeGreaterThan(10);
  expect(kills.grade).toBeGreaterThan(7);
});

describe("grading again", () => {
  test("with no seed uses the folder's, and says so; one that is asked for wins", async () => {
    const small = await smallClass(handIns(["a"]), { seed: "private" });
    expect((await small.grade()).results.seed).toBe("private");
    expect(small.warnings).toEqual([
      expect.stringContaining("uses the seed that marks was last graded with"),
    ]);
    await small.run("grade class --out marks", { BIGFISH_SEED: "secret" });
    expect(small.results().seed).toBe("secret");
    small.write("bigfish.yaml", "seed: written");
    expect((await small.grade()).results.seed).toBe("written");
  });

  test("a seed is the same composed and decomposed, but one that was stored keeps its cases", async () => {
    const [composed, decomposed] = ["caf\u00e9", "cafe\u0301"];
    const small = await smallClass(handIns(["a"]), { seed: decomposed });
    expect(small.results().seed).toBe(composed);
    small.write("marks/results.json", JSON.stringify({ ...small.results(), seed: decomposed }));
    for (const seed of [composed, decomposed, undefined])
      expect((await small.grade({ seed })).results.seed).toBe(decomposed);
  });

  test("with no config says which one the folder had", async () => {
    const small = await smallClass(handIns(["a"]));
    await small.grade({ config: false });
    expect(small.warnings).toEqual([
      "marks was last graded with the config bigfish.yaml, and now with the default rules.",
    ]);
  });

  test("one emailed hand-in warns, and the class's results and decisions are kept", async () => {
    const small = await smallClass({ ...handIns(["a", "b"]), ...handIns(["z"], "emailed") });
    await small.decide({ student: "a", points: 70 });
    small.write("marks/students/mine.txt", "Keep this.");
    await small.grade({}, "emailed");
    expect(small.warnings[0]).toMatch(
      /2 submissions that this run lacks \(a, b\).*kept in marks.earlier.1.*bigfish add/,
    );
    expect(readdirSync(join(small.out, "students"))).toEqual(["mine.txt", "z.html", "z.txt"]);
    expect(small.scores("marks/earlier/1")).toEqual({ a: 70, b: 0 });
    expect((await small.run("export marks/earlier/1 --to csv")).stdout).toMatch(/^a,a,70,/m);
    expect(await small.grade()).toMatchObject({ judged: 0 });
    expect(small.scores()).toEqual({ a: 70, b: 0 });
  });

  test.each(["index.html", "results.json", "students/a.txt"])(
    "is refused where the user has their own %s",
    async (name) => {
      const small = await smallClass({ ...handIns(["a"]), [`site/${name}`]: "Mine" });
      await expect(small.grade({ out: join(small.cwd, "site") })).rejects.toThrow(
        `${normalize(name)} was not written by bigfish`,
      );
      expect(small.read(`site/${name}`)).toBe("Mine");
      expect(readdirSync(join(small.cwd, "site"))).toHaveLength(1);
    },
  );
});

describe("files of overrides", () => {
  test("an override, or an edit by hand, is in the next export with no regrade", async () => {
    const small = await smallClass(handIns(["a", "b"]));
    await small.run("override marks a --points 70 --reason Why");
    const edit = `  - { student: b, sources: "${small.result("b").fingerprint}", points: 60, reason: Why }\n`;
    small.write("marks/overrides.yaml", small.read("marks/overrides.yaml") + edit);
    expect((await small.run("export marks --to csv")).stdout).toMatch(/^a,a,70,.*\nb,b,60,/m);
    expect(small.read("marks/students/b.txt")).toContain("Score: 60/100");
  });

  test("all that are given apply, and go on applying until others are given", async () => {
    const small = await smallClass(handIns(["a", "b", "c"]));
    await small.decide({ student: "a", points: 1 }, { file: "one.yaml" });
    await small.decide({ student: "b", points: 2 }, { file: "two.yaml" });
    await small.run("grade class --out fresh --overrides one.yaml --overrides two.yaml");
    expect(small.scores("fresh")).toEqual({ a: 1, b: 2, c: 0 });

    await small.decide({ student: "c", points: 3 });
    rmSync(join(small.cwd, "two.yaml"));
    await small.grade();
    expect(small.scores()).toEqual({ a: 1, b: 2, c: 3 });
    await small.grade({ overrides: join(small.cwd, "one.yaml") });
    expect(small.scores()).toEqual({ a: 1, b: 0, c: 3 });
    expect(small.warnings.join("\n")).toMatch(
      /one.yaml apply, as they did.*\ntwo.yaml is gone.*\n.*two.yaml no longer apply/,
    );
  });

  test("a shard's overrides outlast the merge, and the loss of their file", async () => {
    const small = await smallClass(handIns(twelve));
    await small.decide({ student: "s1", points: 40 }, { file: "course.yaml" });
    for (const index of [1, 2])
      await small.grade({
        out: join(small.cwd, `p${index}`),
        shard: { index, count: 2 },
        overrides: join(small.cwd, "course.yaml"),
      });
    rmSync(join(small.cwd, "course.yaml"));
    await small.run("merge p1 p2 --out merged");
    await small.run("override merged s1 --deduct 5 --reason Why");
    expect(small.scores("merged")).toMatchObject({ s1: 35, s2: 0 });
  });
});
