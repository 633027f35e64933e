import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { packagePath } from "../../files/package-paths.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import type { BatchProgram } from "../program.js";
import { isSleeping, sleepTime } from "../testing/sleepers.js";
import { run, workbench } from "../testing/workbench.js";
import { java } from "./java.js";
import { program } from "./testing/programs.js";

const bench = await workbench(java);

describe.skipIf(lacks("java", "bubblewrap"))("a prying Java program", () => {
  const canary = join(scratch({ "canary.txt": "secret" }), "canary.txt");
  let prying: BatchProgram;
  let unconfined: BatchProgram;
  const attempt = (args: string[], on = prying) => run(on, "", { args });
  beforeAll(async () => {
    prying = await bench.load(program("Prying"), { sandbox: "bubblewrap", limits: { scratchMegabytes: 1 } });
    unconfined = await bench.load(program("Prying"), { sandbox: "none" });
  });

  it("reads and changes no file outside its scratch", async () => {
    for (const path of [canary, packagePath("package.json")]) {
      expect(await attempt(["read", path])).toMatchObject({ kind: "crashed", stdout: "" });
    }
    for (const path of [canary, "../jvm/bigfish.jar", "/tmp/new", "/dev/shm/new"]) {
      expect(await attempt(["write", path])).toMatchObject({ kind: "crashed" });
    }
    expect(readFileSync(canary, "utf8")).toBe("secret");
    expect(await attempt(["read", canary], unconfined)).toMatchObject({ stdout: "secret" });
  });

  it("sees none of our environment", async () => {
    expect((await attempt(["environment"])).stdout).toBe("[LC_CTYPE, PWD, TMPDIR]");
  });

  it("reaches no listener", async () => {
    const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
    await once(server, "listening");
    const args = ["connect", String((server.address() as AddressInfo).port)];
    expect(await attempt(args)).toMatchObject({ error: expect.stringContaining("ConnectException") });
    expect(await attempt(args, unconfined)).toMatchObject({ kind: "exited", code: 0 });
    server.close();
  });

  it("leaves no child after the run", async () => {
    const seconds = sleepTime();
    expect(await attempt(["child", seconds])).toMatchObject({ kind: "exited", code: 0 });
    await vi.waitFor(() => expect(isSleeping(seconds)).toBe(false), 20_000);
  });

  it.each([
    ["fill", { limit: "disk", allowed: "1 MB of files (limits.scratchMegabytes)" }],
    ["litter", { stdout: "true null" }],
    ["echo", { stdout: "ab\nc" }],
    ["direct", { kind: "exited", stdout: "direct" }],
    ["shut", { kind: "exited", code: 0, stdout: "shut" }],
    ["gush", { limit: "output" }],
    ["halt", { kind: "exited", code: 7, stdout: "before" }],
    ["forge", { kind: "crashed", error: "java.lang.IllegalStateException: after forging" }],
  ])("is reported truly when it tries to %s, and the batch goes on", async (act, expected) => {
    const outcomes = await prying.runBatch([act, act, ""].map((name) => ({ args: [name], seed: 1 })));
    expect(outcomes).toMatchObject([expected, expected, { kind: "exited", stdout: "fine" }]);
  });

  it("cannot open the host's streams by their paths", async () => {
    expect(await attempt(["write", "/proc/self/fd/1"])).toMatchObject({ kind: "crashed", stdout: "" });
  });

  it("is known by what it refers to, unlike an ordinary program", async () => {
    const reaches = ["files", "processes", "the network", "reflection"];
    expect(await bench.build(program("Prying"))).toMatchObject({ reaches });
    for (const name of ["Trouble", "Statics", "Drawing"]) {
      expect(await bench.build(program(name))).toMatchObject({ reaches: [] });
    }
  });
});
