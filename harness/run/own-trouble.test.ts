import { cpSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { defaultLimits } from "../limits.js";
import { withNoJdk } from "./java/testing/no-jdk.js";
import { scratch } from "../testing/scratch.js";
import { lacks } from "../testing/system-tools.js";
import { c } from "./c/c.js";
import { isWhole, writeChecksums } from "./java/checksums.js";
import { exceptions } from "./java/exceptions.js";
import { java } from "./java/java.js";
import { serverLaunch } from "./java/servers.js";
import type { RunSettings } from "./language.js";
import { childrenOf } from "./launcher/process-tree.js";
import { runToEnd } from "./launcher/run-to-end.js";
import { plainProgram } from "./plain-program.js";
import type { InteractiveProgram, Used } from "./program.js";
import { javascript } from "./script/script.js";
import { run, workbench } from "./testing/workbench.js";

const limits = { waitSeconds: 0.3, cpuSeconds: 0.7 };
const settings: RunSettings = { sandbox: "none", mode: "plain", limits: { ...defaultLimits, ...limits } };
const [js, jvm, cc] = [
  await workbench(javascript, limits),
  await workbench(java, { ...limits, buildSeconds: 5 }),
  await workbench(c, limits),
];
const script = {
  "Main.js": `const ms = Number(process.argv[2]);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms); console.log("END");`,
};
const main = {
  "Main.java": 'public class Main { public static void main(String[] a) { System.out.println("END"); } }',
};
const ended = { kind: "exited", stdout: "END\n" };

function descendantsOf(pid: number | string): string[] {
  return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Does `work`, and gives a way to signal the processes that it left running. */
async function started(work: () => Promise<unknown>): Promise<(signal: string) => void> {
  const earlier = descendantsOf(process.pid);
  await work();
  const pids = descendantsOf(process.pid).filter((pid) => !earlier.includes(pid));
  expect(pids).not.toEqual([]);
  return (signal) => pids.reverse().forEach((pid) => process.kill(Number(pid), signal));
}

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(lacks("bubblewrap"))("a stop of ours", () => {
  it("is not counted against a run, however long it lasts", async () => {
    const program = await js.load(script);
    await run(program, "0");
    const used: Used[] = [];
    const charge = (_: unknown, each: Used) => used.push(each) > 0;
    const running = program.runBatch([{ args: ["200"], seed: 1 }], { charge });
    await new Promise(setImmediate);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    expect(await running).toMatchObject([ended]);
    expect(used[0]!.waitSeconds).toBeLessThan(0.5);
  });

  it("gets a script a second showing at no charge, and a wait that is seen twice stands", async () => {
    const program = await js.load(script);
    (await started(() => run(program, "0")))("SIGSTOP");
    const charge = vi.fn<(outcome: unknown, used: Used) => boolean>(() => true);
    expect(await program.runBatch([{ args: ["0"], seed: 1 }], { charge })).toMatchObject([ended]);
    expect(charge.mock.lastCall?.[1].waitSeconds).toBeLessThan(0.5);
    const allowed = "0.3 s of waiting, or a wait that cannot end (limits.waitSeconds)";
    expect(await run(program, "1e9")).toMatchObject({ kind: "stopped", limit: "wall-clock", allowed });
  });

  it("gets a process that needs no conversation a second showing, as does a kill", async () => {
    for (const signal of ["STOP", "KILL"]) {
      const once = `[ -e "$0" ] || { : > "$0"; kill -${signal} $$; }; echo END`;
      const request = { command: "/bin/sh", args: ["-c", once, join(scratch(), "seen")], wallSeconds: 0.5 };
      expect((await runToEnd(request, settings)).stdout.toString()).toBe("END\n");
    }
  });

  it.skipIf(lacks("java"))("costs neither a Java build nor a run", async () => {
    (await started(() => jvm.build(main)))("SIGSTOP");
    const program = await jvm.load(main);
    (await started(() => run(program, "")))("SIGSTOP");
    expect(await run(program, "")).toMatchObject(ended);
  });

  it.skipIf(lacks("cc"))("does not end a game of C, which is played again to the same place", async () => {
    const adder = 'int main(void) { int n, sum = 0; while (scanf("%d", &n) == 1) printf("%d", sum += n); }';
    let program!: InteractiveProgram;
    const signal = await started(async () => {
      program = (await cc.load({
        "Main.c": `#include <stdio.h>\n${adder}`,
      })) as unknown as InteractiveProgram;
      await program.start({ clock: 1, lines: ["1"] });
    });
    await program.type("2");
    signal("SIGSTOP");
    expect(await program.type("4")).toMatchObject({ kind: "waiting", stdout: "7" });
    expect(await program.type("8")).toMatchObject({ kind: "waiting", stdout: "15" });
  });
});

describe("a failure to start", () => {
  it.skipIf(lacks("sh"))("is no crash of a plain program", async () => {
    const launch = { command: join(scratch(), "java"), args: [] };
    const command = { files: {}, launch, paths: new Map(), exceptions, readCrash: () => undefined };
    const program = await plainProgram(command, settings);
    await expect(run(program, "")).rejects.toThrow("java did not start in the sandbox (exit code 127)");
    await program.close();
  });

  it.skipIf(lacks("java"))("leaves the next student a new compiler", async () => {
    const compiler = java.openCompiler(settings);
    const compile = () => compiler.compile([{ path: "Main.java", text: main["Main.java"] }], "Main");
    for (const [name, value] of Object.entries(withNoJdk())) vi.stubEnv(name, value);
    await expect(compile()).rejects.toThrow("holds no JDK");
    vi.unstubAllEnvs();
    expect(await compile()).toMatchObject({ kind: "built" });
    await compiler.close();
  });
});

describe("damage to the cache", () => {
  it.each([
    ["a file is cut short", "a", "who"],
    ["a byte is changed", "a", "whale"],
    ["the list is cut short", "checksums.json", '{"a":'],
    ["the list is emptied", "checksums.json", "{}"],
  ])("shows when %s", (_, name, text) => {
    const folder = scratch({ a: "whole" });
    writeChecksums(folder);
    const copy = scratch({ a: "whole", "checksums.json": readFileSync(join(folder, "checksums.json")) });
    writeFileSync(join(copy, name), text);
    expect([isWhole(folder), isWhole(copy)]).toEqual([true, false]);
  });

  it.skipIf(lacks("java"))("is mended before the next host starts, in a folder of any name", async () => {
    const program = await jvm.load(main);
    const whole = (await serverLaunch("host", [])).mounts!.jvm!;
    const cache = join(scratch(), "José 李");
    const jar = join(cache, "java", basename(whole), "bigfish.jar");
    cpSync(whole, join(jar, ".."), { recursive: true });
    vi.stubEnv("BIGFISH_CACHE", cache);
    await serverLaunch("host", []);
    truncateSync(jar, 5000);
    expect(await run(program, "")).toMatchObject(ended);
    expect(statSync(jar).size).toBeGreaterThan(5000);
  });
});
