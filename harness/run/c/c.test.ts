import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { defaultLimits } from "../../files/limits.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import type { RunSettings } from "../language.js";
import type { InteractiveProgram } from "../program.js";
import { c } from "./c.js";

const limits = { ...defaultLimits, heapMegabytes: 32, cpuSeconds: 0.5, steps: 2_000_000 };
const settings: RunSettings = { sandbox: "bubblewrap", mode: "hosted", limits };
const compiler = c.openCompiler(settings);
const main = "int main(void) { return 0; }\n";

function compile(files: Record<string, string>) {
  return compiler.compile(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    "fish",
  );
}

/** Does as each line says. */
const obedient = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  char line[300], *freed = malloc(1);
  free(freed);
  printf("%ld? ", (long)time(NULL));
  while (fgets(line, sizeof line, stdin)) {
    if (*line == 'n') printf("%d", rand());
    if (*line == 'z') sleep(3600), fprintf(stderr, "%ld", (long)time(NULL));
    if (*line == 'r') printf("%d", (int)read(0, line, sizeof line));
    if (*line == 'c') printf("so far"), *(volatile int *)0 = 1;
    if (*line == 'l') while (strlen(line)) line[9]++;
    if (*line == 'e') for (;;);
    if (*line == 'w') pause();
    if (*line == 'o') for (;;) puts("waiting 0 0");
    if (*line == 'm') for (;;) memset(malloc(1 << 18), 1, 1 << 18);
    if (*line == 'f') printf("%d", fork());
    if (*line == 'p') printf("%d", access(strtok(line + 2, "\\n"), F_OK));
    if (*line == 'u') printf("%d", *freed);
  }
  return 3;
}
`;

describe.skipIf(lacks("cc", "bubblewrap"))("a C program", () => {
  let program: InteractiveProgram;
  const replyTo = async (...lines: (string | null)[]) => (await program.start({ clock: 1000, lines })).at(-1);

  beforeAll(async () => {
    const build = await compile({ "my game/fish.c": obedient });
    if (build.kind !== "built") throw new Error(build.reason);
    program = (await c.load(build.artifact, settings)) as InteractiveProgram;
  });
  afterAll(() => program.close());

  it("is seen to wait, though its prompt is never flushed", async () => {
    expect(await replyTo()).toMatchObject({ kind: "waiting", stdout: "1000? " });
    expect(await replyTo("r", "abcd")).toMatchObject({ kind: "waiting", stdout: "5" });
    expect(await program.type(null)).toMatchObject({ kind: "exited", code: 3 });
  });

  it("sleeps on its own clock, and keeps the real rand", async () => {
    expect(await replyTo("z")).toMatchObject({ stdout: "4600" });
    expect((await program.start({ clock: 5, lines: ["n"] }))[1]?.stdout).toBe((await replyTo("n"))?.stdout);
  });

  it.each([
    ["l", "steps"],
    ["e", "cpu"],
    ["w", "wall-clock"],
    ["o", "output"],
    ["m", "memory"],
  ])("is stopped after %j at the limit of %s, and can play again", async (line, limit) => {
    expect(await replyTo(line, "n")).toMatchObject({ kind: "stopped", limit });
    expect(await replyTo()).toMatchObject({ kind: "waiting" });
  });

  it("keeps what it printed before a crash", async () => {
    expect(await replyTo("c")).toEqual({ kind: "crashed", error: "a segmentation fault", stdout: "so far" });
  });

  it("starts no process, and sees no file of ours", async () => {
    expect(await replyTo("f")).toMatchObject({ stdout: "-1" });
    expect(await replyTo(`p ${join(scratch({ canary: "" }), "canary")}`)).toMatchObject({ stdout: "-1" });
  });

  it.each([
    ["c", "follows a NULL pointer", 14],
    ["l", "was still running here", 15],
    ["u", "uses memory after freeing it", 22],
  ])("is traced after %j to its line", async (line, description, at) => {
    const defect = await program.inspect([
      { clock: 1, lines: ["n"] },
      { clock: 1, lines: [line] },
    ]);
    expect(defect).toMatchObject({ description, at: { file: "my game/fish.c", line: at } });
  });
});

describe.skipIf(lacks("cc", "make", "bubblewrap"))("building C", () => {
  it("points to the line of a compiler's or a linker's error", async () => {
    expect(await compile({ "hw 2/-fish.c": "int main(void) {\n  return nothing;\n}\n" })).toMatchObject({
      kind: "failed",
      diagnostics: [{ file: "hw 2/-fish.c", line: 2, message: expect.stringContaining("nothing") }],
    });
    expect(await compile({ "fish.c": "void play(void);\nint main(void) {\n  play();\n}\n" })).toMatchObject({
      diagnostics: [{ file: "fish.c", line: 3, message: "undefined reference to `play'" }],
    });
  });

  it("takes the files that the program needs, and leaves out a broken one", async () => {
    const files = {
      "game.c": "int two(void);\nint main(void) { return two(); }",
      "lib/two.c": "int two(void) { return 2; }",
      "notes.c": "to do",
    };
    expect(await compile(files)).toMatchObject({
      kind: "built",
      notes: [expect.stringContaining("notes.c was left out")],
    });
  });

  it("names two programs with an equal claim", async () => {
    expect(await compile({ "a.c": main, "b.c": `\n${main}` })).toMatchObject({
      reason: expect.stringContaining("a.c and b.c"),
    });
  });

  it("follows a Makefile, even one that runs the program and removes it", async () => {
    const Makefile = "all:\n\tgcc -Werror -DZERO=0 fish.c -o game\n\t./game\n\trm game\n";
    expect(await compile({ Makefile, "fish.c": "int main(void) { for (;;); return ZERO; }" })).toMatchObject({
      kind: "built",
      notes: [],
    });
  });

  it("contains a Makefile that does something else, and builds without it", async () => {
    const canary = join(scratch(), "canary");
    const build = await compile({ Makefile: `all:\n\ttouch ${canary}\n`, "fish.c": main });
    expect(build).toMatchObject({
      kind: "built",
      notes: [expect.stringContaining("did not make a program")],
    });
    expect(existsSync(canary)).toBe(false);
  });
});
