import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { defaultLimits } from "../../limits.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import type { RunSettings } from "../language.js";
import type { InteractiveProgram } from "../program.js";
import { c } from "./c.js";
import { wrapCompiler } from "./testing/wrap-compiler.js";

const limits = { ...defaultLimits, heapMegabytes: 32, cpuSeconds: 0.5, steps: 2_000_000 };
const settings: RunSettings = {
  sandbox: lacks("bubblewrap") ? "none" : "bubblewrap",
  mode: "hosted",
  limits,
};
const compiler = c.openCompiler(settings);
const main = "int main(void) { return 0; }\n";

function compile(files: Record<string, string>) {
  return compiler.compile(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    "fish",
  );
}

async function using<Result>(
  files: Record<string, string>,
  use: (program: InteractiveProgram, notes: string[]) => Promise<Result>,
  runSettings = settings,
) {
  const build = await compile(files);
  if (build.kind !== "built") throw new Error(JSON.stringify(build));
  const program = (await c.load(build.artifact, runSettings)) as InteractiveProgram;
  return use(program, build.notes).finally(() => program.close());
}

async function printed(program: InteractiveProgram, clock = 1, ...lines: string[]) {
  return (await program.start({ clock, lines })).map(({ stdout }) => stdout).join("");
}

afterEach(() => vi.unstubAllEnvs());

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
    if (*line == 'e') for (char *big = malloc(1 << 20);;) memset(big, *line, 1 << 20);
    if (*line == 'w') pause();
    if (*line == 'o') for (;;) puts("waiting 0 0");
    if (*line == 'm') for (;;) memset(malloc(1 << 18), 1, 1 << 18);
    if (*line == 'f') printf("%d", fork());
    if (*line == 'p') printf("%d", access(strtok(line + 2, "\\n"), F_OK));
    if (*line == 'u') printf("%d", *freed);
    if (*line == 'g') signal(14, srand), alarm(3600), pause(), printf("%ld", (long)time(NULL));
    if (*line == 'k') popen("sleep 99", "r"), exit(4);
    if (*line == 's') printf("%d", kill(getppid(), 0)), fflush(stdout), kill(getpid(), 6);
  }
  return 3;
}
`;

describe.skipIf(lacks("cc"))("a C program", () => {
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

  it("hears an alarm at once, and ends though a child lives on", async () => {
    expect(await replyTo("g")).toMatchObject({ kind: "waiting", stdout: "4600" });
    expect(await replyTo("k")).toMatchObject({ kind: "exited", code: 4 });
  });

  it("keeps what it printed before a crash", async () => {
    expect(await replyTo("c")).toEqual({ kind: "crashed", error: "a segmentation fault", stdout: "so far" });
  });

  it("can signal itself, and no one else", async () => {
    expect(await replyTo("s")).toEqual({ kind: "crashed", error: "an abort", stdout: "-1" });
  });

  it.skipIf(lacks("bubblewrap"))("starts no process, and sees no file of ours", async () => {
    expect(await replyTo("f")).toMatchObject({ stdout: "-1" });
    expect(await replyTo(`p ${join(scratch({ canary: "" }), "canary")}`)).toMatchObject({ stdout: "-1" });
  });

  // On macOS the lines stay in the object files, which are not kept.
  it.skipIf(lacks("linux")).each([
    ["c", "follows a NULL pointer", 14],
    ["l", "was still running here", 15],
    ["u", "uses memory after freeing it", 22],
  ])("is traced after %j to its line", async (line, description, at) => {
    const { defect } = await program.inspect([
      { clock: 1, lines: ["n"] },
      { clock: 1, lines: [line] },
    ]);
    expect(defect).toMatchObject({ description, at: { file: "my game/fish.c", line: at } });
  });
});

describe.skipIf(lacks("cc"))("what a C program finds", () => {
  it.skipIf(lacks("linux"))("is the same randomness at the same clock, however it asks for it", async () => {
    const text = `#include <fcntl.h>
      #include <stdio.h>
      #include <sys/random.h>
      #include <unistd.h>
      int main(void) {
        unsigned drawn[4];
        read(open("/dev/urandom", O_RDONLY), drawn, 4);
        fread(drawn + 1, 4, 1, fopen("/dev/random", "rb"));
        fread(drawn + 2, 4, 1, fdopen(open("/dev/random", O_RDONLY), "r"));
        getrandom(drawn + 3, 4, 0);
        printf("%u %u %u %u", drawn[0], drawn[1], drawn[2], drawn[3]);
      }`;
    await using({ "fish.c": text }, async (program) => {
      const [first, other, again] = [
        await printed(program, 7),
        await printed(program, 8),
        await printed(program, 7),
      ];
      expect(again).toBe(first);
      expect(new Set(`${first} ${other}`.split(" ")).size).toBe(8);
    });
  });

  it.skipIf(lacks("bubblewrap")).each(["bubblewrap", "none"] as const)(
    "is an empty folder in each game, under %s",
    async (sandbox) => {
      const text = `#include <stdio.h>
      #include <stdlib.h>
      #include <sys/stat.h>
      int main(void) {
        char home[99];
        sprintf(home, "%s/.fish", getenv("HOME"));
        const char *paths[] = {"games.txt", "saves/last", "/tmp/bigfish-test-best", home};
        mkdir("saves", 0700);
        for (int at = 0; at < 4; at++) printf("%d", !!fopen(paths[at], "r")), printf("%d ", !!fopen(paths[at], "w"));
        chmod("saves", 0);
      }`;
      const twice = async (program: InteractiveProgram) => [await printed(program), await printed(program)];
      expect(await using({ "fish.c": text }, twice, { ...settings, sandbox })).toEqual(
        Array(2).fill("01 01 01 01 "),
      );
    },
  );

  it("is a stop, and then a fresh start, once it fills a scratch folder on disk", async () => {
    const text = `#include <stdio.h>
      int main(void) {
        if (getchar() == 'n') return 0;
        for (int made = 0; made < 400; made++) { char name[9]; sprintf(name, "%d", made); fclose(fopen(name, "w")); }
        for (;;) getchar();
      }`;
    const onDisk: RunSettings = { ...settings, sandbox: "none", limits: { ...limits, scratchMegabytes: 1 } };
    await using(
      { "fish.c": text },
      async (program) => {
        await program.start({ clock: 1, lines: ["y"] });
        await expect
          .poll(() => program.type("y"), { timeout: 20_000 })
          .toMatchObject({ kind: "stopped", limit: "disk" });
        expect((await program.start({ clock: 1, lines: ["n"] }))[1]).toMatchObject({ kind: "exited" });
      },
      onDisk,
    );
  });

  it("is its own function or variable, under any name that the shim uses", async () => {
    const header = readFileSync(new URL("shim/shim.h", import.meta.url), "utf8");
    const shims = [...header.matchAll(/ X\((\w+)\)/g)]
      .map(([, name]) => name!)
      .filter((name) => !/^(_exit|abort|memcpy)$/.test(name));
    const names = [...shims, "sleep", "pause", "system"];
    const text = `int time, clock, calls, printf(const char *, ...), getchar(void);
      ${names.map((name) => `void ${name}(void) { calls++; }`).join("\n")}
      int main(void) { ${names.join("(); ")}(); time = clock = getchar(); printf("%d %c", calls, time); }`;
    expect(names).toContain("close");
    await using({ "fish.c": text }, async (program) => {
      expect(await printed(program, 1, "x")).toBe(`${names.length} x`);
      expect(await program.inspect([{ clock: 1, lines: ["x"] }])).toEqual({ defect: undefined });
    });
  });

  it.skipIf(lacks("linux"))("is that waiting takes no time", async () => {
    const text = `#include <poll.h>
      #include <stdio.h>
      #include <sys/select.h>
      #include <time.h>
      int main(void) {
        poll(NULL, 0, 100000);
        select(0, NULL, NULL, NULL, &(struct timeval){100});
        clock_nanosleep(CLOCK_MONOTONIC, 0, &(struct timespec){100}, NULL);
        printf("%ld", time(NULL));
      }`;
    expect(await using({ "fish.c": text }, (program) => printed(program))).toBe("301");
  });
});

describe.skipIf(lacks("cc", "make"))("building C", () => {
  const says = (word: string) => `#include <stdio.h>\nint main(void) { printf("${word}"); }`;
  const outcome = async (program: InteractiveProgram, notes: string[]) => [
    await printed(program, 1, "up 2", "k"),
    ...notes,
  ];

  it("takes the program outside old/ or backup/, with its own parts", async () => {
    const files = {
      "game.c": '#include <stdio.h>\nchar *age(void);\nint main(void) { printf("%s", age()); }',
      "age.c": 'char *age(void) { return "new"; }',
      "old/fish.c": says("old"),
      "old/Makefile": "all:\n\tcc fish.c\n",
      "backup/age.c": 'char *age(void) { return "old"; }',
    };
    expect(await using(files, outcome)).toEqual([
      "new",
      "Left out, as copies that were set aside: old/fish.c, old/Makefile, backup/age.c.",
    ]);
  });

  it("builds C that was saved as C++", async () => {
    const text = `#include <cstdio>
      using namespace std;
      struct Tile { bool gone; Tile *next; };
      int main() { Tile tile = {true, nullptr}; printf("%d", tile.gone); }`;
    expect(await using({ "fish.cpp": text }, outcome)).toEqual([
      "1",
      "fish.cpp was compiled as C, not as C++.",
      "Built with stand-ins for what is not standard C: cstdio.",
    ]);
  });

  it.each([{}, { Makefile: "fish: fish.c\n" }])(
    "stands in for Windows, but not for a program's own function, beside %j",
    async (others) => {
      const text = `#include <conio.h>
      #include <Windows.h>
      #include <stdio.h>
      void clrscr(void) { printf("["); }
      int main(void) {
        char word[9];
        int far;
        clrscr();
        Sleep(5000);
        scanf_s("%s %d", word, (unsigned)sizeof word, &far);
        printf("%s%d", strupr(word), far);
        printf("%c", _getch());
      }`;
      expect(await using({ ...others, "fish.c": text }, outcome)).toEqual([
        "[UP2k",
        "Built with stand-ins for what is not standard C: conio.h, Windows.h, _getch, Sleep, strupr, scanf_s.",
      ]);
    },
  );

  it("stands in for a Mac's fpurge", async () => {
    const text = "#include <stdio.h>\nint main(void) { getchar(); fpurge(stdin); putchar(getchar()); }";
    expect(await using({ "fish.c": text }, (program) => printed(program, 1, "up 2", "k"))).toBe("k");
  });

  it.each([
    "clang: error: unable to execute command: Killed: 9",
    "xcrun: error: invalid active developer path",
    "/box/scripts/cc.sh: line 40:  4242 Killed: 9               cc",
  ])("takes %j for our trouble", async (message) => {
    await compile({ "fish.c": main });
    wrapCompiler(`[ "$1" = --version ] && exit; echo "${message}" >&2; exit 1`);
    await expect(compile({ "fish.c": main })).rejects.toThrow("The C compiler could not be started");
  });

  it("keeps to C17 where the compiler's default is another, unless a Makefile says otherwise", async () => {
    wrapCompiler('exec $real -std=c2x "$@"');
    const files = { "fish.c": '#include <stdio.h>\nint main(void) { printf("%ld", __STDC_VERSION__); }' };
    expect(await using(files, (program) => printed(program))).toBe("201710");
    expect(
      await using({ ...files, Makefile: "all:\n\tgcc -std=c99 fish.c\n" }, (program) => printed(program)),
    ).toBe("199901");
  });

  it("says why the sanitizers cannot be used", async () => {
    wrapCompiler('case "$*" in *=address*) echo "cannot find -lasan" >&2; exit 1;; esac; exec $real "$@"');
    expect(await using({ "fish.c": main }, (program) => program.inspect([{ clock: 1, lines: [] }]))).toEqual({
      problem: "The build with the sanitizers failed: cannot find -lasan",
    });
  });

  it("takes a compiler that cannot start for our trouble, and mends that and a damaged shim for the next student", async () => {
    const cache = scratch();
    vi.stubEnv("BIGFISH_CACHE", cache);
    const path = process.env.PATH;
    const sources = [{ path: "fish.c", text: main }];
    const fresh = c.openCompiler(settings);
    wrapCompiler('[ "$1" = --version ] && exit; echo "cc: fatal error: cannot execute cc1" >&2; exit 1');
    await expect(fresh.compile(sources, "fish")).rejects.toThrow("cannot execute cc1");
    await expect(compiler.compile(sources, "fish")).rejects.toThrow("cannot execute cc1");
    vi.stubEnv("PATH", path);
    expect(await fresh.compile(sources, "fish")).toMatchObject({ kind: "built" });

    const cached = join(cache, "c", readdirSync(join(cache, "c"))[0]!);
    writeFileSync(cached, readFileSync(cached).subarray(0, 500));
    expect(await c.openCompiler(settings).compile(sources, "fish")).toMatchObject({ kind: "built" });
  });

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

  it.skipIf(lacks("bubblewrap"))(
    "contains a Makefile that does something else, and builds without it",
    async () => {
      const canary = join(scratch(), "canary");
      const build = await compile({ Makefile: `all:\n\ttouch ${canary}\n`, "fish.c": main });
      expect(build).toMatchObject({
        kind: "built",
        notes: [expect.stringContaining("did not make a program")],
      });
      expect(existsSync(canary)).toBe(false);
    },
  );
});
