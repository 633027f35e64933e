import { describe, expect, it } from "vitest";
import { lacks } from "../testing/system-tools.js";
import { java } from "./java/java.js";
import { logEvents } from "./program.js";
import { javascript } from "./script/script.js";
import { run, workbench } from "./testing/workbench.js";

/** Each counts in an inner loop on line 5, and then prints the count with a loop of its own. */
const javaProgram = (outer, end) => ({
  "Main.java": `public class Main {
  static int count, rounds; static Object more = "";
  public static void main(String[] args) {
    ${outer}
      for (int i = 0; i < 4; i++)
        add();
      rounds++;
    ${end}
    for (int i = 0; i < count; i++) System.out.print("x");
  }
  static long add() { switch (count % 2) { case 0: case 1: count++; } return count; }
}`,
});
const script = (outer, end) => ({
  "Main.js": `let count = 0, rounds = 0;
const add = () => count++;
function main() {
  ${outer}
    for (let i = 0; i < 4; i++)
      add();
    rounds++;
  ${end}
  for (let i = 0; i < count; i++) process.stdout.write("x");
}
main(process.argv);`,
});
const loops = [
  ["while (rounds < 3) {", "}"],
  ["do {", "} while (rounds < 3);"],
  ["while (true) {", "if (rounds == 3) break; }"],
  ["while (rounds < 3 || count < 12) {", "}"],
  ["outer: for (;;) {", "if (rounds < 3) continue outer; break; }"],
];

describe.each([
  { language: java, write: javaProgram, isMissing: lacks("java") },
  { language: javascript, write: script, isMissing: false },
])("watching $language.name", async ({ language, write, isMissing }) => {
  const bench = await workbench(language);
  const spotAt = (program, kind, line) =>
    program.codeMap().spots.findIndex((spot) => spot.kind === kind && spot.line === line);
  const counted = async (program, watch) => (await run(program, "", { watch, steps: 10_000 })).stdout.length;

  it.skipIf(isMissing).each(loops)("a cut leaves `%s`, and later loops run in full", async (outer, end) => {
    const program = await bench.load(write(outer, end));
    const cut = { spot: spotAt(program, "loop", 5), after: 3 };
    expect([
      await counted(program, {}),
      await counted(program, { cut }),
      await counted(program, undefined),
    ]).toEqual([12, 3, 12]);
  });

  it.skipIf(isMissing)("a function that is cut is not run again", async () => {
    const program = await bench.load(write(...loops[0]));
    const spot = spotAt(program, "function", language === java ? 11 : 2);
    expect(await counted(program, { cut: { spot, after: 6 } })).toBe(6);
  });

  it.skipIf(isMissing)("the log tells of loops, lines and output, in order", async () => {
    const program = await bench.load(write(...loops[2]));
    const { spots } = program.codeMap();
    const log = [...(await run(program, "", { watch: { log: true } })).log];
    const began = log
      .filter((entry) => entry % 4 === logEvents.loopBegan)
      .map((entry) => spots[entry >> 2].line);
    expect(began).toEqual([4, 5, 5, 5, 9]);
    expect(
      log.filter((entry) => entry % 4 === logEvents.reached && spots[entry >> 2].line === 6),
    ).not.toEqual([]);
    expect(log.filter((entry) => entry % 4 === logEvents.stdout).map((entry) => entry >> 2)).toEqual(
      new Array(12).fill(1),
    );
  });

  it.skipIf(isMissing)("an edit lasts for its own run, and none can hang uncounted", async () => {
    const program = await bench.load(write(...loops[0]));
    const { edits } = program.codeMap();
    const outcomes = await program.runBatch(
      edits.map((_, edit) => ({ args: [], seed: 1, steps: 10_000, watch: { edit } })),
    );
    const onLine = (line) =>
      outcomes.filter((_, edit) => edits[edit].line === line).map(({ stdout }) => stdout.length);
    expect(onLine(5)).toEqual(expect.arrayContaining([9, 15]));
    expect(new Set(outcomes.flatMap(({ limit }) => limit ?? []))).toEqual(new Set(["steps"]));
    expect(await counted(program, {})).toBe(12);
  });

  it.skipIf(isMissing)("plain mode offers no map of the code", async () => {
    expect((await bench.load(write(...loops[0]), { mode: "plain" })).codeMap).toBeUndefined();
  });
});
