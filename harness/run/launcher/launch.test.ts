import { build } from "esbuild";
import { execa } from "execa";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { defaultLimits } from "../../limits.js";
import { packagePath } from "../../files/package-paths.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import type { RunSettings, SandboxKind } from "../language.js";
import { isSleeping, sleepTime } from "../testing/sleepers.js";
import { launch, type LaunchRequest } from "./launch.js";
import { runToEnd } from "./run-to-end.js";

// Only root can have the `user` kind.
const isolating: SandboxKind[] = process.getuid?.() === 0 ? ["bubblewrap", "user"] : ["bubblewrap"];
const patience = 30_000;

const settings = (sandbox: SandboxKind): RunSettings => ({
  sandbox,
  limits: { ...defaultLimits, scratchMegabytes: 1 },
  mode: "plain",
});
const script = (text: string): LaunchRequest => ({
  command: "/bin/sh",
  args: ["-c", text],
  env: { PATH: "/usr/bin:/bin" },
});

async function shell(sandbox: SandboxKind, text: string, more: Partial<Parameters<typeof runToEnd>[0]> = {}) {
  const ran = await runToEnd({ ...script(text), wallSeconds: 60, ...more }, settings(sandbox));
  return { ...ran, stdout: ran.stdout.toString().trim() };
}

const parent = join(scratch({ "package.json": "{}" }), "parent.mjs");
beforeAll(async () => {
  const js = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';
  const entryPoints = [packagePath("harness/run/testing/sleeping-parent.ts")];
  await build({
    entryPoints,
    outfile: parent,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js },
  });
});

describe.skipIf(lacks("bubblewrap")).each<SandboxKind>([...isolating, "none"])(
  "the launcher, with %s",
  (sandbox) => {
    it("gives an empty scratch that then goes, the mounts, and none of our environment", async () => {
      const mounts = { given: scratch({ "a/b.txt": "given" }) };
      const { stdout } = await shell(
        sandbox,
        'ls -A; cat ../given/a/b.txt; echo "[$HOME]"; touch "$TMPDIR/x"; ls; pwd',
        { mounts },
      );
      const [given, made, folder] = stdout.split("\n");
      expect([given, made]).toEqual(["given[]", "x"]);
      expect(existsSync(join(folder!, "x"))).toBe(false);
    });

    it("talks over an extra pipe", async () => {
      const child = await launch(
        { ...script('read word <&3; echo "got $word" >&3'), pipes: 1 },
        settings(sandbox),
      );
      child.pipes[0]!.write("fish\n");
      expect(String(await once(child.pipes[0]!, "data"))).toBe("got fish\n");
      expect(await child.ended).toEqual({ code: 0, overfilled: false });
    });

    it("lets a program exit without reading its input", async () => {
      expect(await shell(sandbox, "exit 5", { input: "x".repeat(5e6) })).toMatchObject({ code: 5 });
    });

    it("stops a flood, a wait and a full scratch", async () => {
      expect(await shell(sandbox, "yes")).toMatchObject({ limit: "output" });
      expect(await shell(sandbox, "sleep 100", { wallSeconds: 0.1 })).toMatchObject({ limit: "wall-clock" });
      const filled = await shell(
        sandbox,
        "for n in 1 2 3; do head -c 900000 /dev/zero > $n || exit 9; done; sleep 100",
      );
      expect(filled).toMatchObject(sandbox === "bubblewrap" ? { code: 9 } : { limit: "disk" });
    });

    it.each(["SIGINT", "SIGKILL"] as const)("leaves nothing alive after %s", async (signal) => {
      const seconds = sleepTime();
      const bigfish = execa(process.execPath, [parent, sandbox, seconds], { reject: false });
      await vi.waitFor(() => expect(isSleeping(seconds)).toBe(true), patience);
      bigfish.kill(signal);
      await vi.waitFor(() => expect(isSleeping(seconds)).toBe(false), patience);
    });
  },
);

describe.skipIf(lacks("bubblewrap")).each(isolating)("isolation by %s", (sandbox) => {
  it("ends a child that has left its process group", async () => {
    const seconds = sleepTime();
    const child = await launch(script(`setsid /bin/sleep ${seconds} & read line`), settings(sandbox));
    await vi.waitFor(() => expect(isSleeping(seconds)).toBe(true), patience);
    child.stdin.end();
    await child.ended;
    await vi.waitFor(() => expect(isSleeping(seconds)).toBe(false), patience);
  });

  it("keeps a mount unchanged, and a private file unread", async () => {
    const folder = scratch({ "canary.txt": "secret" });
    const { stdout } = await shell(sandbox, `echo changed > ../given/canary.txt; cat ${folder}/canary.txt`, {
      mounts: { given: folder },
    });
    expect([stdout, readFileSync(join(folder, "canary.txt"), "utf8")]).toEqual(["", "secret"]);
  });

  it("keeps two programs from reading or signalling each other", async () => {
    const first = await launch(
      script('echo secret > mine; echo "$$ $PWD"; read line; echo alive'),
      settings(sandbox),
    );
    const [pid, folder] = String(await once(first.stdout, "data"))
      .trim()
      .split(" ");
    const answer = once(first.stdout, "data");
    // Under bubblewrap both have the same small id, each in a namespace of its own.
    const { stdout } = await shell(
      sandbox,
      `cat ${folder}/mine; [ $$ != ${pid} ] && kill -0 ${pid} && echo reached`,
    );
    first.stdin.end();
    expect([stdout, String(await answer)]).toEqual(["", "alive\n"]);
    await first.ended;
  });

  it("leaves nothing in a shared folder", async () => {
    const path = `/tmp/bigfish-litter-${sleepTime()}`;
    await shell(sandbox, `sleep 0.05; echo litter > ${path}`);
    expect(existsSync(path)).toBe(false);
  });

  it("runs a toolchain from a private folder", async () => {
    const home = scratch({ "bin/tool": "#!/bin/sh\necho ran" });
    chmodSync(join(home, "bin/tool"), 0o700);
    expect(
      await shell(sandbox, "", { command: join(home, "bin/tool"), args: [], toolchain: [home] }),
    ).toMatchObject({ stdout: "ran" });
  });
});
