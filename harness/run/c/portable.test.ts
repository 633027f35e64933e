import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { packagePath } from "../../files/package-paths.js";
import { defaultLimits } from "../../limits.js";
import { bigfish } from "../../testing/command-line.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import type { RunSettings } from "../language.js";
import { findProgram } from "../launcher/find-program.js";
import { buildShim, isPortable } from "./build-shim.js";
import { c } from "./c.js";
import { compile } from "./compile.js";
import { Host } from "./host.js";
import { wrapCompiler } from "./testing/wrap-compiler.js";
import { findToolchain } from "./toolchain.js";

const settings: RunSettings = { sandbox: "none", mode: "hosted", limits: defaultLimits };

describe.skipIf(lacks("linux", "make", "clang with libbsd"))("the portable shim, under Clang", () => {
  const folder = scratch({ "bigfish.yaml": "game: penguins\npenguins: { memoryErrors: ignore }\n" });
  /** The compiler adds the flags in one file, and lists its calls in the other. */
  const [flags, calls] = [join(folder, "flags"), join(folder, "calls")];
  const check = (...more: string[]) =>
    bigfish(["check", packagePath("submissions", "penguins", "correct-coordinates"), ...more], {
      cwd: folder,
    });

  beforeAll(async () => {
    writeFileSync(flags, "");
    const clang = `${findProgram("clang")} -DBIGFISH_PORTABLE "$@" $(cat ${flags}) -Qunused-arguments -lbsd`;
    wrapCompiler(`echo "$@" >> ${calls}; exec ${clang}`);
    vi.stubEnv("BIGFISH_CACHE", scratch());
    vi.stubEnv("BIGFISH_SANDBOX", "none");
    expect(isPortable(await buildShim(settings))).toBe(true);
  });
  afterEach(() => writeFileSync(flags, ""));
  afterAll(() => vi.unstubAllEnvs());

  it("gives no mark where its self-test fails, and says where else to check", async () => {
    writeFileSync(flags, "-lmissing");
    const { stdout, exitCode } = await check("--format", "json");
    expect([exitCode, JSON.parse(stdout).submissions]).toMatchObject([
      2,
      [{ status: "not-graded", score: null, problem: expect.stringMatching(/WSL 2.*CI[^]*-lmissing/) }],
    ]);
    await expect(c.tryOut!(settings)).rejects.toThrow("It did not build");
  });

  it.each([
    ["-Xclang -fsanitize-coverage-type=0", "could not count its steps"],
    ["-Wl,--defsym=srand=rand", "could not make its random numbers follow its clock"],
  ])("is refused where the compiler adds %s", async (added, problem) => {
    writeFileSync(flags, added);
    await expect(c.openCompiler(settings).compile([], "fish")).rejects.toThrow(problem);
  });

  it("gives a correct program full marks once its self-test passes, which is not repeated", async () => {
    expect(await check()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Score: 100/100") });
    writeFileSync(calls, "");
    await c.tryOut!(settings);
    expect(readFileSync(calls, "utf8")).not.toContain("self-test.c");
  });

  it("stops a program that fills memory without end, and ends a blocked one with its host", async () => {
    const text = `#include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      int main(void) {
        if (getchar() == 'm') for (int at = 0; at < 999; at++) memset(malloc(1 << 20), 1, 1 << 20);
        else printf("%d", (int)syscall(SYS_getpid));
        while (getchar() != EOF);
        for (;;) sigsuspend(&(sigset_t){0});
      }`;
    const sources = [{ path: "fish.c", text: `#include <sys/syscall.h>\n${text}` }];
    const build = await compile(sources, "fish", await buildShim(settings), settings);
    if (build.kind !== "built") throw new Error(JSON.stringify(build));
    const small = { ...settings, limits: { ...defaultLimits, heapMegabytes: 16 } };
    const host = await Host.open(build.artifact.executable, small);
    const replyTo = async (line: string) => (await host.start({ clock: 1, lines: [line] }))[1];
    expect(await replyTo("m")).toMatchObject({ kind: "stopped", limit: "memory" });

    const about = `/proc/${(await replyTo("p"))?.stdout}/stat`;
    const isAlive = () => existsSync(about) && !readFileSync(about, "utf8").includes(") Z ");
    expect(isAlive()).toBe(true);
    await host.close();
    await expect.poll(isAlive, { timeout: 20_000 }).toBe(false);
  });
});

describe("finding a compiler", () => {
  afterEach(() => vi.unstubAllEnvs());

  it("points from Windows to WSL and the course's CI", async () => {
    expect(await findToolchain("win32")).toMatchObject({
      found: false,
      advice: expect.stringMatching(/WSL 2.*course's CI/),
    });
  });

  it.skipIf(lacks("sh"))(
    "does not run the stub of a Mac with no tools, which would open a dialog",
    async () => {
      const dialog = join(scratch(), "dialog");
      wrapCompiler(`: > ${dialog}; exit 1`, { "xcode-select": "exit 2" });
      expect(await findToolchain("darwin")).toEqual({
        found: false,
        problem: "This Mac has no C compiler yet.",
        advice: "Install Apple's command line tools: xcode-select --install",
      });
      expect(existsSync(dialog)).toBe(false);
    },
  );

  it.skipIf(lacks("sh"))("takes the version of a Mac's compiler, and not its stub's warning", async () => {
    wrapCompiler('echo "cc: warning: no cache"; echo "Apple clang version 17"', {
      "xcode-select": "echo /x",
    });
    expect(await findToolchain("darwin")).toEqual({ found: true, version: "Apple clang version 17" });
  });
});
