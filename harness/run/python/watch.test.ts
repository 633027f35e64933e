import { describe, expect, it } from "vitest";
import { lacks } from "../../testing/system-tools.js";
import { type BatchProgram, logEvents, type Watch } from "../program.js";
import { run, workbench } from "../testing/workbench.js";
import { python } from "./python.js";

const bench = await workbench(python);

/** Each way counts to 12 with an inner loop on its marked line, and the count is then printed by another loop. */
const text = `import sys, numpy
class Counter:
    count = 0
    def add(self):  # function
        self.count += 1
counter = Counter()
def by_for():
    for _ in range(3):
        for _ in range(4):  # by_for
            counter.add()
    return counter
def by_while():
    while counter.count < 12:
        i = 0
        while i < 4:  # by_while
            i += 1
            counter.add()
    else:
        return counter
def by_return():
    while True:
        if counter.count >= 12:
            return counter
        for _ in range(4):  # by_return
            counter.add()
def by_comprehension():
    [counter.add() for _ in range(3)
        for _ in range(4)]  # by_comprehension
    return counter
for _ in range(globals()[sys.argv[1]]().count):  # printer
    print("x", end="")
`;
const lineOf = (mark: string) => text.split("\n").findIndex((line) => line.endsWith(`# ${mark}`)) + 1;

describe.skipIf(lacks("python"))("watching Python", () => {
  let loading: Promise<BatchProgram>;
  const load = () => (loading ??= bench.load({ "Main.py": text }));
  const spotAt = (program, kind, mark) =>
    program.codeMap().spots.findIndex((spot) => spot.kind === kind && spot.line === lineOf(mark));
  const counted = async (way: string, watch?: Watch) =>
    (await run(await load(), way, { watch })).stdout.length;

  it.each(["by_for", "by_while", "by_return", "by_comprehension"])(
    "a cut leaves the loops of %s, and later loops run in full",
    async (way) => {
      const cut = { spot: spotAt(await load(), "loop", way), after: 3 };
      expect([await counted(way, {}), await counted(way, { cut }), await counted(way)]).toEqual([12, 3, 12]);
    },
  );

  it("a function that is cut is not run again", async () => {
    const cut = { spot: spotAt(await load(), "function", "function"), after: 6 };
    expect(await counted("by_while", { cut })).toBe(6);
  });

  it("the log tells of loops, lines and output, in order", async () => {
    const program = await load();
    const { spots } = program.codeMap();
    const log = [...(await run(program, "by_for", { watch: { log: true } })).log];
    const values = (event) => log.filter((entry) => entry % 4 === event).map((entry) => entry >> 2);
    expect(values(logEvents.loopBegan).map((spot) => spots[spot].line)).toEqual([
      8,
      9,
      9,
      9,
      lineOf("printer"),
    ]);
    expect(values(logEvents.reached).filter((spot) => spots[spot].line === 5)).toHaveLength(12);
    expect(values(logEvents.reached).filter((spot) => spots[spot].does === "prints")).toHaveLength(12);
    expect(values(logEvents.stdout)).toEqual(new Array(12).fill(1));
  });

  it("an edit lasts for its own run, and none can hang uncounted", async () => {
    const program = await load();
    const { edits } = program.codeMap();
    const outcomes = await program.runBatch(
      edits.map((_, edit) => ({ args: ["by_while"], seed: 1, steps: 5000, watch: { edit } })),
    );
    const onLine = (line) =>
      outcomes.filter((_, edit) => edits[edit].line === line).map(({ stdout }) => stdout.length);
    expect(onLine(lineOf("by_while"))).toContain(15);
    expect(onLine(5)).toContain(16);
    expect(new Set(onLine(lineOf("by_for")))).toEqual(new Set([12]));
    expect(new Set(outcomes.flatMap(({ limit }) => limit ?? []))).toEqual(new Set(["steps"]));
    expect(await counted("by_while", {})).toBe(12);
  });
});
