import { execa } from "execa";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../../files/package-paths.js";
import { scratch } from "../../testing/scratch.js";
import { outOfCpu } from "../outcome.js";
import type { BatchProgram } from "../program.js";
import { run, workbench } from "../testing/workbench.js";
import { javascript, typescript } from "./script.js";

const js = await workbench(javascript);
const ts = await workbench(typescript);

const acts = String.raw`const crypto = require("node:crypto"), fs = require("fs"), readline = require("readline");
let count = 0;
const acts = {
  crash() { console.log("before"); null.length; },
  hang() { console.log("before"); for (;;) try { while (true); } catch {} },
  async reject() { await 0; throw new RangeError("late"); },
  recurse() { acts.recurse(); },
  flood() { for (;;) console.log("x".repeat(999)); },
  regex() { console.log("before"); /(a+)+b/.test("a".repeat(99)); },
  hoard() { const all = []; for (;;) all.push(Buffer.alloc(1e6, 1)); },
  interval() { setInterval(() => {}, 1000); },
  state() { undeclared = (typeof undeclared === "number" ? undeclared : 0) + 1; console.log(++count, undeclared); },
  exit() { try { console.log("END"); process.exit(3); } finally { console.log("never"); } },
  draws() { console.log(Math.random(), crypto.randomInt(10), crypto.randomInt(5, 9), Math.random()); },
  clock() { console.log(Date.now(), +new Date()); },
  async sleep() { const t = Date.now(); await new Promise((go) => setTimeout(go, 1e7)); console.log(Date.now() - t >= 1e7); },
  format() { console.log("%s|%d", "é", 4, [[1], { a: 2 }]); console.table([[1]]); process.stdout.write("a"); fs.writeSync(1, "b"); },
  ask() { const lines = readline.createInterface({ input: process.stdin }); lines.question("", () => { console.log("on"); lines.close(); }); },
  slurp() { console.log(fs.readFileSync(0, "utf8").length); },
  async file() { console.log(fs.existsSync("f")); await fs.promises.writeFile("f", "x"); console.log("written"); },
};
if (require.main === module) acts[process.argv[2]]();`;

describe("a hosted script", () => {
  let program: BatchProgram;
  beforeAll(async () => {
    program = await js.load(
      { "Main.js": acts },
      { limits: { steps: 5_000_000, cpuSeconds: 0.5, heapMegabytes: 64 } },
    );
  });

  it("draws from the tape, then from its seed", async () => {
    const request = { tape: [0.25, 0.35, 0.5], logDraws: true };
    const outcome = await run(program, "draws", request);
    expect(outcome.stdout).toMatch(/^0.25 3 7 0\.\d+\n$/);
    expect(outcome.bounds).toEqual([0, 10, 4, 0]);
    expect((await run(program, "draws", { ...request, repeats: 1 })).stdout).toBe("0.25 3 7 0.5\n");
    expect(await run(program, "draws", request)).toEqual(outcome);
    expect((await run(program, "draws", { ...request, seed: 2 })).stdout).not.toBe(outcome.stdout);
  });

  it("has a clock of its own, and sleeps for free", async () => {
    const { stdout } = await run(program, "clock");
    expect((await run(program, "clock")).stdout).toBe(stdout);
    expect((await run(program, "clock", { seed: 2 })).stdout).not.toBe(stdout);
    expect((await run(program, "sleep")).stdout).toBe("true\n");
  });

  it.each([
    ["crash", { kind: "crashed", stdout: "before\n", at: { file: "Main.js", line: 4 } }],
    ["hang", { kind: "stopped", limit: "steps", stdout: "before\n", steps: 5_000_000, at: { line: 5 } }],
    ["reject", { kind: "crashed", error: "RangeError: late", at: { line: 6 } }],
    ["recurse", { kind: "stopped", limit: "stack", at: { line: 7 } }],
    ["flood", { kind: "stopped", limit: "output" }],
    ["regex", { kind: "stopped", limit: "cpu", stdout: "before\n" }],
    ["hoard", { kind: "stopped", limit: "memory" }],
    ["exit", { kind: "exited", code: 3, stdout: "END\n" }],
    ["ask", { kind: "exited", readInput: true, stdout: "on\n" }],
    ["file", { kind: "exited", stdout: "false\nwritten\n" }],
  ])("reports %s, and starts the next run afresh", async (act, expected) => {
    const outcomes = await program.runBatch(
      ["state", act, "state", "file"].map((name) => ({ args: [name], seed: 1 })),
    );
    const fresh = { kind: "exited", stdout: "1 1\n", readInput: false };
    expect(outcomes).toMatchObject([fresh, expected, fresh, { stdout: "false\nwritten\n" }]);
  });

  it("stops a timer that never ends, within a small budget", async () => {
    expect(await run(program, "interval", { steps: 500 })).toMatchObject({ limit: "steps", steps: 500 });
  });

  it("prints what a real process prints", async () => {
    const plain = await js.load({ "Main.js": acts }, { mode: "plain" });
    const requests = ["format", "crash", "exit", "ask", "slurp", "reject"].map((name) => ({
      args: [name],
      seed: 1,
    }));
    const seen = async (each: BatchProgram) =>
      (await each.runBatch(requests)).map((outcome) => ({
        ...outcome,
        stderr: "",
        steps: 0,
        readInput: false,
        trace: "",
      }));
    expect(await seen(program)).toEqual(await seen(plain));
  });
});

it("a plain script stops itself at its CPU limit, where the system has none", async () => {
  const modules = [{ path: "Main.js", code: "for (;;);", awaits: false, imports: {} }];
  const box = scratch({ "program/program.json": JSON.stringify(modules), "program/cpu-seconds": "0.1" });
  const options = { cwd: join(box, "program"), reject: false };
  const { stderr } = await execa(process.execPath, [packagePath("dist", "script-plain.cjs")], options);
  expect(stderr).toBe(outOfCpu);
});

describe("building scripts", () => {
  it("follows TypeScript imports, keeps lines, and leaves out what is not used", async () => {
    const files = {
      "src/Main.ts": `import { argv } from "node:process";\nimport { Fish, Size } from "./fish.js";
        import { fileURLToPath } from "node:url";
        const __filename = fileURLToPath(import.meta.url);
        await Promise.resolve();
        if (argv[1] === __filename) console.log(new Fish(Size.Large).size);
        new Fish(Size.Small).swim();`,
      "src/fish.ts": `export enum Size { Small, Large }\ninterface Swimmer {\n swim(): void }
        export class Fish implements Swimmer { constructor(public size: Size) {}\nswim(): void { throw new Error("dry"); } }`,
      "src/scratch.ts": "let let",
    };
    expect((await ts.build(files)).notes).toEqual([
      "Left out, as the program does not need them: src/scratch.ts.",
    ]);
    expect(await run(await ts.load(files), "")).toMatchObject({
      stdout: "1\n",
      error: "Error: dry",
      at: { file: "src/fish.ts", line: 5 },
    });
  });

  it.each([
    ["\nlet = = 3;", "Unexpected token"],
    ['\nrequire("left-pad");', "left-pad is not part of Node, and packages are not installed."],
  ])("points to the line of an error", async (text, message) => {
    expect(await js.build({ "Main.js": text })).toMatchObject({
      diagnostics: [{ file: "Main.js", line: 2, message }],
    });
  });

  it("takes TypeScript before the JavaScript that was compiled from it", async () => {
    const files = {
      "Main.js": 'require("./fish.js");',
      "Main.ts": 'import "./fish.js";',
      "fish.js": "var old;",
      "fish.ts": "let size: number;",
    };
    expect(await ts.build(files)).toMatchObject({
      kind: "built",
      notes: ["Left out, as the program does not need them: Main.js, fish.js."],
    });
  });

  it("names two programs with an equal claim", async () => {
    expect(await js.build({ "a/Main.js": "1", "b/Main.js": "2" })).toMatchObject({
      reason: expect.stringContaining("a/Main.js and b/Main.js"),
    });
  });

  it("tells what a program reaches", async () => {
    expect(await js.build({ "Main.mjs": 'import "node:net"; import "util";' })).toMatchObject({
      reaches: ["the network"],
    });
  });
});
