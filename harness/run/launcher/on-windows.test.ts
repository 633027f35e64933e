import { execa } from "execa";
import { basename, dirname } from "node:path";
import { expect, it, vi } from "vitest";
import { scratch } from "../../testing/scratch.js";
import { endingOf } from "../outcome.js";
import { findProgram } from "./find-program.js";
import { QuietClock } from "./quiet-clock.js";
import { runTool } from "./run-tool.js";
import { asUnixCode, killTree } from "./windows-process.js";

const forEver = "setInterval(() => {}, 1000)";

it("ends a process though taskkill cannot be started", async () => {
  const child = execa(process.execPath, ["-e", forEver], { reject: false });
  vi.stubEnv("SystemRoot", scratch());
  killTree(child.pid!);
  vi.unstubAllEnvs();
  expect(await child).toMatchObject({ failed: true });
});

it("reads Windows' exit codes as Linux's", () => {
  const accessViolation = 0xc0000005;
  expect([0, 3, 2 ** 32 - 1].map(asUnixCode)).toEqual([0, 3, 255]);
  expect(endingOf(asUnixCode(accessViolation))).toBe("crashed");
});

it("does not wait for a process that a tool leaves holding its output", async () => {
  const leave = `const child = child_process.spawn(process.execPath, ["-e", "${forEver}"], { stdio: "inherit", detached: true });
    child.unref(); console.log(child.pid);`;
  const { ok, output } = await runTool(process.execPath, ["-e", leave]);
  expect([ok, output]).toEqual([true, expect.stringMatching(/^\d+\s*$/)]);
  process.kill(Number(output));
});

it("does not charge as a wait the time of a process that it cannot see", async () => {
  const unseen = 2 ** 30;
  const clock = new QuietClock(unseen, () => 0);
  const limit = await new Promise((resolve) => clock.start(0.15, resolve));
  clock.close();
  expect([limit, clock.takeUsed()]).toEqual(["wall-clock", { cpuSeconds: 0.2, waitSeconds: 0 }]);
});

it("finds a program in an entry of the PATH that has quotes", () => {
  const name = basename(process.execPath, ".exe");
  expect(findProgram(name, [`"${dirname(process.execPath)}"`])).toBe(process.execPath);
});
