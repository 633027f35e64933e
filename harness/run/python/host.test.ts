import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { lacks } from "../../testing/system-tools.js";
import type { BatchProgram } from "../program.js";
import { run, workbench } from "../testing/workbench.js";
import { python } from "./python.js";

const bench = await workbench(python, { steps: 10_000_000, cpuSeconds: 0.5, heapMegabytes: 64 });
const acts = readFileSync(new URL("testing/acts.py", import.meta.url), "utf8");
const at = (mark: string) => ({
  file: "Main.py",
  line: acts.split("\n").findIndex((line) => line.endsWith(`# ${mark}`)) + 1,
});
const weakerSandboxes = process.getuid?.() === 0 ? ["none", "user"] : ["none"];
const requests = (...names: string[]) => names.map((name) => ({ args: [name], seed: 1 }));

describe.skipIf(lacks("python"))("a hosted Python program", () => {
  let program: BatchProgram;
  beforeAll(async () => {
    program = await bench.load({ "Main.py": acts });
  });

  it("takes one draw for each value, from the tape and then from its seed", async () => {
    const request = { tape: [0.5], repeats: 13, logDraws: true };
    const outcome = await run(program, "draws", request);
    expect(outcome.stdout).toMatch(/^0.5 6 4 c \['b'\]\n\[50, 49\] 4.0 4 \[0, 2, 1\]\n3 3 3 \d+\n$/);
    expect(outcome.bounds).toEqual([0, 10, 4, 4, 0, 100, 99, 0, 8, 3, 2, 6, 6, 6, 256]);
    expect(await run(program, "draws", request)).toEqual(outcome);
    expect((await run(program, "draws", { ...request, seed: 2 })).stdout).not.toBe(outcome.stdout);
  });

  it("keeps a fixed seed for its own run, and steers one from the clock", async () => {
    const tape = [0.35, 0.75];
    expect((await run(program, "fixed", { tape })).stdout).toMatch(/^0.6394267984578837 4 /);
    expect((await run(program, "draws", { tape })).stdout).toMatch(/^0.35 8 /);
    expect((await run(program, "clocked", { tape })).stdout).toBe("3 7\n");
  });

  it("has a clock of its own, and sleeps for free", async () => {
    const { stdout } = await run(program, "clock");
    expect(stdout).toMatch(/^2000 202\d-/);
    expect((await run(program, "clock")).stdout).toBe(stdout);
    expect((await run(program, "clock", { seed: 2 })).stdout).not.toBe(stdout);
  });

  it.each([
    ["meddle", { kind: "exited", code: 0, stdout: "kept\n" }],
    [
      "crash",
      { kind: "crashed", stdout: "before\n", name: "IndexError", isDeliberate: false, at: at("crash") },
    ],
    ["hang", { kind: "stopped", limit: "steps", stdout: "before\n", steps: 100_000, at: at("hang") }],
    ["sly", { kind: "stopped", limit: "steps" }],
    ["recurse", { kind: "stopped", limit: "stack", at: at("recurse") }],
    ["deep", { kind: "stopped", limit: "stack", at: at("recurse") }],
    ["flood", { kind: "stopped", limit: "output" }],
    ["hoard", { kind: "stopped", limit: "memory" }],
    ["stuck", { kind: "stopped", limit: "cpu", stdout: "before\n", at: at("stuck") }],
    ["leave", { kind: "exited", code: 3, stdout: "END\nlast\n" }],
    ["vanish", { kind: "exited", code: 4, stdout: "END\n" }],
    ["refuse", { kind: "crashed", error: "ValueError: too many fish", isDeliberate: true }],
    [
      "give_up",
      { caught: { name: "IndexError", trace: expect.stringMatching(/^Index.*\n +at crash \(Main.py/) } },
    ],
    ["ask", { kind: "crashed", name: "EOFError", readInput: true, stdout: "'' 999\n" }],
    ["clear", { kind: "exited", stdout: "0 0 80\n", stderr: "" }],
    ["window", { kind: "crashed", opensWindow: true, at: at("window") }],
    ["threads", { kind: "exited", stdout: "late\n" }],
  ])("reports %s, and starts the next run afresh", async (act, expected) => {
    const fresh = { kind: "exited", stdout: "1 1 1 False True\n", readInput: false };
    expect(await program.runBatch(requests("state", act, "state"))).toMatchObject([fresh, expected, fresh]);
  });

  it("shows the Enter after each line that is typed", async () => {
    expect((await run(program, "add", { typed: ["2", "3"] })).stdout).toBe("a? \nb? \n5\n");
  });

  it("prints and ends as a real process does, with a trace of the student's lines alone", async () => {
    const plain = await bench.load({ "Main.py": acts }, { mode: "plain" });
    const seen = async (each: BatchProgram) =>
      (await each.runBatch(requests("rewrap", "fixed", "crash", "leave", "usage"))).map((outcome) => ({
        ...outcome,
        ...(outcome.kind === "crashed" && { stderr: "" }),
        steps: 0,
      }));
    const hosted = await seen(program);
    expect(hosted).toEqual(await seen(plain));
    expect(hosted[2]).toMatchObject({
      trace: expect.stringMatching(/^IndexError.*\n {4}at crash \(Main.py:\d+\)\n {4}at <module> \S+$/),
    });
  });

  it.each(weakerSandboxes)("runs in the sandbox `%s`, wherever Python is installed", async (sandbox) => {
    const other = await bench.load({ "Main.py": "import random\nprint(random.randrange(1))" }, { sandbox });
    expect((await run(other, "")).stdout).toBe("0\n");
  });

  it("is stopped inside one long operation", async () => {
    const busy = await bench.load({ "Main.py": "import os\nos.write(1, b'before')\nsum(range(10**12))" });
    expect(await run(busy, "")).toMatchObject({ kind: "stopped", limit: "cpu", stdout: "before" });
  });
});
