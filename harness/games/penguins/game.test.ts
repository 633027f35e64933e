import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { defaultLimits } from "../../limits.js";
import { packagePath } from "../../files/package-paths.js";
import { c } from "../../run/c/c.js";
import type { RunSettings } from "../../run/language.js";
import { chooseSandbox } from "../../run/launcher/choose-sandbox.js";
import type { Program } from "../../run/program.js";
import { lacks } from "../../testing/system-tools.js";
import type { Judgement } from "../judgement.js";
import { penguins } from "./game.js";
import { judge as judgeGames } from "./judge.js";

const settings: RunSettings = {
  sandbox: (await chooseSandbox()).kind,
  mode: "hosted",
  limits: { ...defaultLimits, steps: 2_000_000 },
};
const correct = readFileSync(packagePath("submissions", "penguins", "correct-words", "fish.c"), "utf8");

function edited(...changes: [string, string][]): string {
  return changes.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, correct);
}

function contextOf(options: object = {}) {
  return {
    seed: "test",
    options: penguins.options.parse({ memoryErrors: "ignore", ...options }),
    fixtureFolders: [],
  };
}

async function using<Result>(text: string, use: (program: Program) => Promise<Result>): Promise<Result> {
  const build = await c.openCompiler(settings).compile([{ path: "fish.c", text }], "fish");
  if (build.kind !== "built") throw new Error(JSON.stringify(build));
  const program = await c.load(build.artifact, settings);
  return use(program).finally(() => program.close());
}

const judge = (text: string, options?: object) =>
  using(text, (program) => judgeGames(program, { ...contextOf(options), fixtures: [], fewestGames: 40 }));
const having = ({ rules }: Judgement, status: string) =>
  rules.filter((rule) => rule.status === status).map(({ id }) => id);

it("has 14 rules worth 100 points", () => {
  expect(penguins.rules).toHaveLength(14);
  expect(penguins.rules.reduce((total, { points }) => total + points, 0)).toBe(100);
});

describe.skipIf(lacks("cc"))("the referee", () => {
  it.each([
    ["hangs", "srand(time(NULL));", "while (rand() >= 0);"],
    ["prints without end", "srand(time(NULL));", 'while (1) puts("fish");'],
    ["crashes", "malloc(36 * sizeof(tile))", "NULL"],
    ["crashes", "*list = calloc(1, sizeof(catch));", ""],
  ])("fails only `finishes` for a program that %s", async (fault, from, to) => {
    const judgement = await judge(edited([from, to]));
    expect(judgement.rules.filter(({ status }) => status === "fail")).toMatchObject([
      { id: "finishes", fault },
    ]);
    expect(judgement.rules.filter(({ cause }) => cause === "harness")).toEqual([]);
  });

  it("charges a move that always goes one tile once, though a long illegal one then looks accepted", async () => {
    const judgement = await judge(edited(["step < distance", "step < 1"]));
    expect([having(judgement, "fail"), having(judgement, "unknown")]).toEqual([["legal-moves"], []]);
  });

  it("names the line of a crash, and says that it watched", async () => {
    const judgement = await judge(edited(["if (t != NULL) return t;", "if (t->mark) return t;"]));
    expect(judgement.rules.filter(({ status }) => status !== "pass")).toMatchObject([
      {
        id: "illegal-moves",
        message: expect.stringMatching(/^Your program was given ".*", and crashed/),
        where: [{ file: "fish.c", line: 76, proved: true }],
      },
    ]);
    expect(judgement.watched).toBe(true);
  });

  it.skipIf(lacks("linux"))("tries illegal moves on a program whose words differ in each run", async () => {
    const counts = edited(
      ["t = (d < 8 && distance > 0)", "t = (distance == 0 ? exit(0), 0 : d < 8 && distance > 0)"],
      [
        'printf("Enter a',
        'struct timespec now;\nsyscall(SYS_clock_gettime, 1, &now);\nprintf("Tick %ld\\n", now.tv_nsec);\nprintf("Enter a',
      ],
      ["#include <time.h>", "#include <time.h>\n#include <sys/syscall.h>"],
    );
    expect(having(await judge(counts), "fail")).toEqual(["illegal-moves"]);
  });

  it.skipIf(lacks("linux"))("leaves a program that it cannot replay to a person", async () => {
    const seeded = edited(
      ["srand(time(NULL));", "unsigned seed;\nsyscall(SYS_getrandom, &seed, sizeof seed, 0);\nsrand(seed);"],
      ["#include <time.h>", "#include <sys/syscall.h>"],
    );
    const judgement = await judge(seeded);
    expect([having(judgement, "fail"), having(judgement, "pass")]).toEqual([
      [],
      ["board", "start", "random-start"],
    ]);
    expect(judgement.rules[0]).toMatchObject({
      cause: "harness",
      message: expect.stringContaining("cannot replay"),
    });
  });

  it.each([
    ["one prompt", 'printf("Your move: "); scanf("%d %d", &row, &column);', ""],
    ["two prompts", 'printf("Row: "); scanf("%d", &row); printf("Column: "); scanf("%d", &column);', ""],
    [
      "the AI on the board",
      'printf("Row and column: "); scanf("%d %d", &row, &column);',
      "tile *ai = place(board, 'A');",
    ],
  ])(
    "fails only `random-start` where the start is asked for as a move is, with %s",
    async (_, ask, aiFirst) => {
      const asks = edited(
        [
          "tile *askPlayer(",
          `int row, column;\ntile *origin;\nint ask(void) { ${ask} return --row >= 0 && row < 6 && --column >= 0 && column < 6; }\ntile *askPlayer(`,
        ],
        [
          correct.slice(
            correct.indexOf("        char word[40];"),
            correct.indexOf('        printf("Illegal'),
          ),
          `if (ask()) for (int d = 0; d < 8; d++) for (tile *t = player->next[d]; isFree(t); t = t->next[d])
           if (t == origin + row * 6 + column) return t;`,
        ],
        ["tile *ai = place(board, 'A');", aiFirst ? "" : "tile *ai = place(board, 'A');"],
        [
          "tile *player = place(board, 'P');",
          `${aiFirst} printBoard(origin = board);
         while (!ask() || !onBorder(row * 6 + column) || !isFree(board + row * 6 + column)) puts("Illegal move.");
         tile *player = board + row * 6 + column;
         player->mark = 'P';`,
        ],
      );
      const { rules } = await judge(asks);
      expect(rules.filter(({ status }) => status !== "pass")).toMatchObject([
        {
          id: "random-start",
          message: "Your program asked the player for a starting tile, and did not pick one at random.",
        },
      ]);
    },
  );

  it("leaves what it cannot read unknown, until the config states it", async () => {
    const foreign = edited(
      ["Player wins!", "Dir das Eis!"],
      ["AI wins!", "Mir das Eis!"],
      ["Draw!", "Remis!"],
      ['"%39s %d"', '"%39s x%d"'],
    );
    const move = "{direction} x{distance}";
    const half = await judge(foreign, { dialect: { move } });
    expect(half.rules.filter(({ status }) => status !== "pass")).toMatchObject([
      { id: "winner", status: "unknown", cause: "harness" },
    ]);
    const whole = await judge(foreign, {
      dialect: { move, results: { player: "dir das", ai: "mir das", tie: "remis" } },
    });
    expect(having(whole, "pass")).toHaveLength(13);
  });

  it("holds a program to the course's board and reading, and notes its memory errors", async (t) => {
    // Whether this overrun does harm depends on the compiler.
    t.skip(lacks("linux"));
    const board = Array.from({ length: 6 }, () => Array<number>(6).fill(1));
    const overruns = edited(["char word[40];", "char word[9];"]);
    const judgement = await judge(overruns, {
      board,
      readings: { start: ["counted"] },
      memoryErrors: "note",
    });
    expect(having(judgement, "fail")).toEqual(["board", "score"]);
    expect(judgement.notes).toEqual([
      expect.stringContaining("end of its input (Ctrl-D), the program prints without end"),
      expect.stringMatching(/outside an array, at line \d+ of fish\.c/),
    ]);
  });

  it("repeats its verdict, and replays an example until the program is mended", async () => {
    const faulty = edited(["theirs > mine", "theirs >= mine"]);
    const judgement = await judge(faulty);
    const { example, message } = judgement.rules.find(({ status }) => status === "fail")!;
    expect(message).toMatch(
      /^Your program said "AI wins!" with (\d+) for the player and \1 for the AI, which is a tie\.$/,
    );
    expect(await judge(faulty)).toEqual(judgement);

    const replay = (text: string) =>
      using(text, (program) => penguins.replay(program, example!, { ...contextOf(), seed: "other" }));
    expect(await replay(faulty)).toMatchObject({ status: "fail", message });
    expect(await replay(correct)).toMatchObject({ status: "pass" });
  });
});
