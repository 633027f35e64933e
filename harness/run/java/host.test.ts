import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { defaultLimits } from "../../limits.js";
import { lacks } from "../../testing/system-tools.js";
import type { BatchProgram, RunRequest } from "../program.js";
import { run, workbench } from "../testing/workbench.js";
import { rewrite } from "./bytecode/rewrite.js";
import type { JavaArtifact } from "./artifact.js";
import { findJdk } from "./find-jdk.js";
import { java } from "./java.js";
import { lineMarked, program } from "./testing/programs.js";

const bench = await workbench(java);
const jdk = await findJdk();
const asking = (...names: string[]): RunRequest[] => names.map((name) => ({ args: [name], seed: 1 }));

describe.skipIf(lacks("java"))("a troublesome Java program", () => {
  const files = program("Trouble");
  const at = (mark: string) => lineMarked(files, mark);
  let hosted: BatchProgram;
  beforeAll(async () => {
    hosted = await bench.load(files, { limits: { heapMegabytes: 32, cpuSeconds: 5, steps: 5_000_000 } });
  });

  it.each([
    ["exit", { kind: "exited", code: 3, stdout: "run 1\n" }],
    ["halt", { kind: "exited", code: 4 }],
    ["close", { kind: "exited", stdout: "run 1\né€" }],
    ["sleep", { kind: "exited", stdout: "run 1\n2" }],
    ["spin", { kind: "exited" }],
    ["enter", { kind: "exited", stdout: "run 1\n[][][]", readInput: true }],
    ["number", { kind: "crashed", error: "java.util.NoSuchElementException", readInput: true }],
    ["throw", { kind: "crashed", stdout: "run 1\n", at: at("throw") }],
    ["initialiser", { error: expect.stringContaining("NumberFormatException"), at: at("initialiser") }],
    ["hang", { limit: "steps", allowed: "5,000,000 steps (limits.steps)", steps: 5_000_000, at: at("hang") }],
    ["stubborn", { limit: "steps", stdout: "run 1\n" }],
    ["finally", { limit: "steps" }],
    ["recurse", { limit: "stack", allowed: expect.stringContaining("stack"), at: at("recurse") }],
    ["flood", { limit: "output", stdout: expect.toSatisfy((text: string) => text.length === 1024 * 1024) }],
    ["shout", { limit: "output" }],
    ["hoard", { limit: "memory", allowed: "32 MB of memory (limits.heapMegabytes)" }],
    ["crumbs", { limit: "memory" }],
    ["wait", { limit: "wall-clock" }],
    ["worker", { kind: "exited", stdout: "run 1\nlate" }],
    ["spinner", { kind: "stopped" }],
    ["pool", { limit: "wall-clock" }],
  ])("is reported when it does %s, and the next run starts afresh", async (act, expected) => {
    const fresh = { kind: "exited", code: 0, stdout: "run 1\n", readInput: false };
    expect(await hosted.runBatch(asking("", act, ""))).toMatchObject([fresh, expected, fresh]);
  });

  it("is stopped by CPU time inside the JDK, at its own line", async () => {
    const roomy = await bench.load(files, { limits: { cpuSeconds: 0.2 } });
    const stopped = { limit: "cpu", stdout: "run 1\n", at: at("library") };
    expect(await roomy.runBatch(asking("library", "daemon", ""))).toMatchObject([
      stopped,
      { kind: "exited" },
      { steps: 2 },
    ]);
  });

  it("ends a batch early after enough stops, and honours a small budget", async () => {
    const requests = asking("hang", "", "hoard", "hang", "").map((request) => ({ ...request, steps: 900 }));
    expect(await hosted.runBatch(requests, { maxStopped: 2 })).toMatchObject([
      { steps: 900 },
      { code: 0 },
      { limit: "memory" },
    ]);
    expect(await run(hosted, "exit")).toMatchObject({ code: 3 });
  });

  it("prints and ends as it does in a JVM of its own", async () => {
    const plain = await bench.load(files, { mode: "plain" });
    const requests = asking(
      "exit",
      "hook",
      "close",
      "unflushed",
      "format",
      "kinds",
      "halves",
      "slurp",
      "null",
      "initialiser",
      "recurse",
      "worker",
    );
    const seen = async (each: BatchProgram) =>
      (await each.runBatch(requests)).map((outcome) => ({
        ...outcome,
        stderr: "",
        steps: 0,
        readInput: false,
        trace: "",
      }));
    expect(await seen(hosted)).toEqual(await seen(plain));
  });
});

describe.skipIf(lacks("java"))("static state", () => {
  const inMain = (body: string, rest: string) => ({
    "Main.java": `public class Main { public static void main(String[] a) { ${body} } } ${rest}`,
  });
  it.each([
    ["of every common kind", program("Statics"), true],
    ["in an enum's constants", inMain("System.out.print(E.A.n++);", "enum E { A; int n; }"), false],
    [
      "behind an enum's final field",
      inMain("System.out.print(E.A.n[0]++);", "enum E { A; final int[] n = {0}; }"),
      false,
    ],
    ["drawn on by an enum", inMain("E.values();", 'enum E { A; E() { System.out.print("made"); } }'), false],
    ["in an interface", inMain("System.out.print(I.N[0]++);", "interface I { int[] N = {0}; }"), false],
    [
      "in a method too long to rewrite",
      inMain(
        `while (C.n < 1) { ${"C.n++;".repeat(4000)} System.out.print(C.n); }`,
        "class C { static int n; }",
      ),
      false,
    ],
  ])("%s is as fresh in each run as in a new JVM", async (_, files, reusable) => {
    const { stdout } = await run(await bench.load(files, { mode: "plain" }), "");
    const outcomes = await (await bench.load(files)).runBatch(asking("", "", ""));
    expect(outcomes).toMatchObject(Array(3).fill({ kind: "exited", stdout, steps: outcomes[0]!.steps }));
    const { artifact } = (await bench.build(files)) as { artifact: JavaArtifact };
    expect(rewrite(artifact.classes).reusable).toBe(reusable);
  });
});

describe.skipIf(lacks("java"))("steering", () => {
  let hosted: BatchProgram;
  beforeAll(async () => {
    hosted = await bench.load(program("Drawing"));
  });

  it.each([
    "math",
    "random",
    "subclass",
    "local",
    "secure",
    "splittable",
    "references",
    "streams",
    "fractions",
    "millis",
    "date",
    "calendar",
  ])("takes one draw for each value, by way of %s", async (way) => {
    const outcome = await run(hosted, way, { tape: [0.35, 0.75], logDraws: true });
    expect(outcome).toMatchObject({ stdout: "37", bounds: { length: 2 } });
  });

  it("repeats the tape's last draw as often as it is asked to", async () => {
    const drawn = async (repeats: number) => (await run(hosted, "math", { tape: [0.05], repeats })).stdout;
    expect(await drawn(1)).toBe("00");
    expect(await drawn(0)).toMatch(/^0[1-9]$/);
  });

  it("shuffles in the JDK's order", async () => {
    const outcome = await run(hosted, "shuffle", { tape: [0, 0.99, 0], logDraws: true });
    expect(outcome).toMatchObject({ stdout: "[1, 3, 2, 0]", bounds: [4, 3, 2] });
  });

  it("gives an unbounded number as a share of 2³²", async () => {
    expect((await run(hosted, "whole", { tape: [7.5 / 2 ** 32, 8.5 / 2 ** 32, 0.5] })).stdout).toBe(
      "7 8 true",
    );
  });

  it("steers a generator that is seeded from a draw", async () => {
    expect((await run(hosted, "child", { tape: [0.123, 0.35, 0.75] })).stdout).toBe("37");
  });

  it("leaves a fixed seed its real values", async () => {
    const { stdout } = await run(await bench.load(program("Drawing"), { mode: "plain" }), "fixed");
    expect(await run(hosted, "fixed", { tape: [0.5], logDraws: true })).toMatchObject({ stdout, bounds: [] });
  });

  it.each(["whole", "clock"])("fixes %s by the run's seed", async (way) => {
    const [first, other, again] = await hosted.runBatch([1, 2, 1].map((seed) => ({ args: [way], seed })));
    expect(again).toEqual(first);
    expect(other!.stdout).not.toBe(first!.stdout);
  });

  it("finds a data file whose name has an accent, and the same line end on every system", async () => {
    const text = `public class Main { public static void main(String[] a) throws Exception {
      System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("légende.txt"))); } }`;
    const built = await bench.build({ "Main.java": text });
    const data = [{ path: "légende.txt", text: "found" }];
    const artifact = { ...(built as { artifact: JavaArtifact }).artifact, data };
    const settings = { sandbox: "none", limits: defaultLimits, mode: "hosted" } as const;
    const reading = (await java.load(artifact, settings)) as BatchProgram;
    onTestFinished(() => reading.close());
    expect(await run(reading, "")).toMatchObject({ kind: "exited", stdout: "found\n" });
  });

  it("steers RandomGenerator, where the JDK has it", async () => {
    const files = {
      "Main.java": `import java.util.random.*; public class Main { record Pair(int a, int b) {} public static void main(String[] a) {
        System.out.print(new Pair(RandomGenerator.getDefault().nextInt(0, 10), RandomGeneratorFactory.of("Random").create().nextInt(10))); } }`,
    };
    if (jdk.found && jdk.feature < 17) expect(await bench.build(files)).toMatchObject({ kind: "failed" });
    else
      expect((await run(await bench.load(files), "", { tape: [0.35, 0.75] })).stdout).toBe("Pair[a=3, b=7]");
  });
});
