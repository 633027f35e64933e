import { expect, test } from "vitest";
import { scratch } from "../testing/scratch.js";
import { openClass } from "./open-class.js";
import { type Files, zipOf } from "./testing/archives.js";
import { optionsWith } from "./testing/options.js";

const main = (body: string, name = "BigFishGame"): string =>
  `public class ${name} { public static void main(String[] args) throws Exception { ${body} } }`;
const game = main("new Fish(new Ocean());");
const fish = "class Fish { Fish(Ocean home) {} }";
const ocean = "class Ocean {}";
const whole = { "BigFishGame.java": game, "Fish.java": fish, "Ocean.java": ocean };
const c = { "main.c": "int main(void) {\n  show(1);\n}", "board.c": "void show(int n)\n{\n}" };

/** Brightspace's download of these attempts, a day apart. Each file is given as its path and its attempt. */
async function handIn(attempts: Files[]) {
  const files = attempts.flatMap((attempt, at) =>
    Object.entries(attempt).map(([name, content]) => [
      `101-555 - Student A - Sep ${at + 1}, 2025 926 PM - ${name}`,
      typeof content === "string" ? `${content}\n// ${at + 1}` : content,
    ]),
  );
  const { submissions } = await openClass(scratch(Object.fromEntries(files)), optionsWith());
  const { student, read } = submissions[0]!;
  const found = await read();
  const sources = found.kind === "sources" ? found.sources : [];
  const taken = sources.map(({ path, text }) => `${path} ${/\d*$/.exec(text)![0]}`.trim()).join(", ");
  return { taken, student, ...found };
}

test.each<[string, Files[], string]>([
  [
    "a forgotten class",
    [{ "BigFishGame.java": game, "Ocean.java": ocean }, { "Fish.java": fish }],
    "BigFishGame.java 1, Fish.java 2, Ocean.java 1",
  ],
  [
    "a forgotten main",
    [{ "Fish.java": fish, "Ocean.java": ocean }, { "BigFishGame.java": game }],
    "BigFishGame.java 2, Fish.java 1, Ocean.java 1",
  ],
  [
    "a file at a time",
    [{ "Ocean.java": ocean }, { "BigFishGame.java": game }, { "Fish.java": fish }],
    "BigFishGame.java 2, Fish.java 3, Ocean.java 1",
  ],
  [
    "files that know nothing of each other, and then their main",
    [{ "Ocean.java": ocean }, { "Fish.java": "class Fish {}" }, { "BigFishGame.java": game }],
    "BigFishGame.java 3, Fish.java 2, Ocean.java 1",
  ],
  [
    "a corrected class",
    [whole, { "Ocean (1).java": ocean }],
    "BigFishGame.java 1, Fish.java 1, Ocean.java 2",
  ],
  [
    "a class with a main to try it out",
    [whole, { "Ocean.java": main("", "Ocean") }],
    "BigFishGame.java 1, Fish.java 1, Ocean.java 2",
  ],
  [
    "a main under a new name",
    [whole, { "Main.java": main("new Fish(null);", "Main") }],
    "Fish.java 1, Main.java 2, Ocean.java 1",
  ],
  ["a corrected file of C", [c, { "board.c": c["board.c"] }], "board.c 2, main.c 1"],
  [
    "a forgotten header",
    [{ "main.c": '#include "Board.h"\nint main() {}' }, { "board.h": "#define N 6" }],
    "board.h 2, main.c 1",
  ],
  ["a forgotten Makefile", [c, { Makefile: "all: $(wildcard *.c)" }], "Makefile 2, board.c 1, main.c 1"],
  [
    "a file of a zip",
    [
      { "hw.zip": zipOf({ Makefile: "", "src/main.c": c["main.c"], "src/board.c": c["board.c"] }) },
      { "board.c": c["board.c"] },
    ],
    "Makefile, src/board.c 2, src/main.c",
  ],
  [
    "a forgotten module",
    [{ "game.ts": 'import { eat } from "./fish.js";' }, { "fish.ts": "export const eat = () => 1;" }],
    "fish.ts 2, game.ts 1",
  ],
])("%s joins the earlier files", async (_, attempts, taken) => {
  expect((await handIn(attempts)).taken).toBe(taken);
});

test.each<[string, Files[], string]>([
  [
    "with a class fewer",
    [whole, { "BigFishGame.java": main("new Ocean(); // no Fish"), "Ocean.java": ocean }],
    "BigFishGame.java 2, Ocean.java 2",
  ],
  ["in one file", [whole, { "BigFishGame.java": game + fish + ocean }], "BigFishGame.java 2"],
  ["under a new name", [{ "BigFishGame.java": main("") }, { "Main.java": main("", "Main") }], "Main.java 2"],
  ["in one file of C", [c, { "game.c": c["board.c"] + c["main.c"] }], "game.c 2"],
  ["in another language", [whole, { "game.js": "const ocean = []; console.log(ocean);" }], "game.js 2"],
  [
    "of a script with no main",
    [{ "BigFishGame.js": "function eat() {}\neat();" }, { "game.js": "const eat = () => 1;\neat();" }],
    "game.js 2",
  ],
])("a whole program %s stands alone", async (_, attempts, taken) => {
  expect(await handIn(attempts)).toMatchObject({ taken, notes: [expect.stringContaining("latest of 2")] });
});

test("a joined hand-in has the later time, says what it took, and keeps its overrides", async () => {
  expect(await handIn([whole, { "Fish.java": fish }])).toMatchObject({
    student: { submittedAt: "2025-09-02T21:26" },
    notes: [expect.anything(), expect.stringContaining("earlier attempts: BigFishGame.java, Ocean.java.")],
    firstTexts: [`${fish}\n// 2`],
  });
});
