import { readFileSync } from "node:fs";
import { transform } from "sucrase";
import { afterAll, describe, expect, test } from "vitest";
import { disguise, disguises } from "../../scripts/similar/disguise.js";
import { programsOf } from "../../scripts/similar/samples.js";
import { packagePath } from "../files/package-paths.js";
import type { SourceFile } from "../files/source-file.js";
import { correct } from "../grade/testing/programs.js";
import { codeIn } from "./code/code.js";
import { Reader } from "./code/reader.js";
import { compare } from "./comparison.js";
import type { Entrant } from "./entrants.js";
import type { Settings } from "./settings.js";
import { pythonWithClass, pythonWithLists } from "./testing/programs.js";

type Class = Record<string, SourceFile[]>;

const reader = new Reader();
afterAll(() => reader.close());

const classOf = (programs: { id: string; sources: SourceFile[] }[]): Class =>
  Object.fromEntries(programs.map(({ id, sources }) => [id, sources]));
const oceans = classOf(programsOf(".java"));
const some = (amount: number): Class => Object.fromEntries(Object.entries(oceans).slice(1, 1 + amount));
const file = (text: string, path = "BigFishGame.java") => [{ path, text }];
const original = oceans["batch-3-h05"]!;

async function compared(
  programs: Class,
  settings: Partial<Settings> = {},
  faults: Record<string, string> = {},
) {
  const entrants = Object.entries(programs).map(([id, sources]): Entrant => ({
    id,
    platform: "folders",
    student: { id, name: id, platformIds: {} },
    code: codeIn(sources),
    faults: faults[id] ? [{ rule: "swim", fault: faults[id] }] : [],
  }));
  const defaults = { starter: [], teams: [], min: 0.4, sameIds: false, warnings: [] };
  const { likeness, sideBySide } = await compare(entrants, { ...defaults, ...settings }, reader);
  return { ...likeness, sideBySide, listed: likeness.pairs.map(({ a, b }) => `${a} ${b}`) };
}

// The whole suite is `npm run similarity`. Here it has its closest unrelated pair, and its smallest program.
describe.each<[string, Class]>([
  [
    "Java",
    { ...some(13), b01: oceans["batch-1-b01"]!, g01: oceans["batch-2-g01"]!, i14: oceans["batch-3-i14"]! },
  ],
  ["C", classOf(programsOf(".c").slice(0, 5))],
  ["Python", { lists: file(pythonWithLists, "game.py"), class: file(pythonWithClass, "game.py") }],
])("in %s", (_, programs) => {
  test("a copy under every disguise at once ranks above every unrelated pair", async () => {
    const ids = Object.keys(programs);
    const copies = ids.map((id) => ({ id: `${id}+`, sources: disguise(programs[id], disguises, id) }));
    for (const { id, sources } of copies) expect(sources).not.toContainEqual(programs[id.slice(0, -1)]![0]);
    const { pairs, listed } = await compared({ ...programs, ...classOf(copies) }, { min: 0.01 });
    expect(listed.slice(0, ids.length).sort()).toEqual(ids.map((id) => `${id} ${id}+`).sort());
    expect(pairs[ids.length - 1]!.similarity).toBeGreaterThan(pairs[ids.length]!.similarity);
  });
});

test("a script is found without its types", async () => {
  const typed = readFileSync(packagePath("submissions/ocean/typescript-correct/BigFishGame.ts"), "utf8");
  const bare = transform(typed, { transforms: ["typescript"], disableESTransforms: true }).code;
  const { pairs } = await compared({ a: file(typed, "a.ts"), b: file(bare, "b.mjs"), java: original });
  expect(pairs).toMatchObject([{ a: "a", b: "b" }]);
  expect(pairs[0]!.similarity).toBeGreaterThan(0.9);
});

test.each([
  ["a semicolon is missing", correct.replace("Random();", "Random()")],
  ["a brace is missing", correct.replace("left--; }", "left--;")],
  ["there is a brace too many", correct.replace("changed = false;", "changed = false; } }")],
  ["main is misspelt", correct.replace("main", "mian")],
  ["a whole other program is pasted in", correct + oceans["batch-2-e01"]![0]!.text],
])("a copy is found where %s", async (_, text) => {
  const { pairs } = await compared({ a: file(correct), b: file(text), other: original });
  expect(pairs).toMatchObject([{ a: "a", b: "b" }]);
  expect(pairs[0]!.similarity).toBeGreaterThan(0.7);
});

test("how a step is spelled, and what type a number has, make no difference", async () => {
  const text = correct
    .replace("kind++", "kind += 1")
    .replace("at++", "at = at + 1")
    .replace("left--", "--left");
  const { pairs } = await compared({ a: file(correct), b: file(text.replace("int prey", "long prey")) });
  expect(pairs).toMatchObject([{ similarity: 1 }]);
});

test.each([
  [5, 2],
  [10, 3],
  [14, 10],
])("a ring of %i is all found among %i others", async (size, others) => {
  const ways = disguises.filter((way: string) => way !== "stuffed" || size === 5);
  const ring = Array.from({ length: size }, (_, at) => ({
    id: `r${at}`,
    sources: disguise(original, ways, `${at}`),
  }));
  const { listed } = await compared({ ...some(others), ...classOf(ring) });
  expect(listed.filter((pair) => /^r\d+ r\d+$/.test(pair))).toHaveLength((size * (size - 1)) / 2);
  expect(listed.filter((pair) => pair.includes("batch"))).toEqual([]);
});

describe("code that was handed out", () => {
  const starter = file(correct.replaceAll("BigFishGame", "Given"), "Given.java");
  const withStarter = (programs: Class): Class =>
    Object.fromEntries(Object.entries(programs).map(([id, sources]) => [id, [...starter, ...sources]]));

  test("makes a pair of two who use it, until it is named; a copy of their own code still does", async () => {
    const programs = {
      ...some(4),
      ...withStarter({ a: oceans["batch-2-e01"]!, b: original, c: original }),
      starter,
    };
    expect((await compared(programs, { min: 0.2 })).listed).toContain("a b");
    const { listed, sideBySide } = await compared(programs, {
      min: 0.2,
      starter: [{ path: "given", sources: starter }],
    });
    expect(listed).toEqual(["b c"]);
    const [given, own] = (await sideBySide("b", "c")).sides[0];
    expect(given!.marks.filter(({ isCommon }) => !isCommon)).toEqual([]);
    expect(own!.marks.filter(({ isCommon }) => !isCommon).length).toBeGreaterThan(10);
  });

  test("is left out unnamed where most of the class has it, also if some hand in nothing else", async () => {
    const programs = {
      ...withStarter({ ...some(6), a: original, b: original }),
      idle: starter,
      lazy: starter,
    };
    expect((await compared(programs)).listed).toEqual(["a b"]);
  });
});

test("empty and tiny programs make no pair, and small ones stay below a copy", async () => {
  const main = (body: string) =>
    file(`class BigFishGame { public static void main(String[] args) { ${body} } }`);
  const tiny = main('System.out.println("BEGINNING:");');
  const small = main(`int n = Integer.parseInt(args[3]); String[][] sea = new String[n][n];
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) sea[i][j] = "__";
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) System.out.print(sea[i][j]);`);
  const programs = {
    e1: file(""),
    e2: [],
    t1: tiny,
    t2: tiny,
    s1: small,
    s2: small,
    a: original,
    b: original,
  };
  const { pairs, listed, warnings } = await compared(programs, { min: 0.3 });
  expect(listed).toEqual(["a b", "s1 s2"]);
  expect(pairs[1]!.similarity).toBeLessThan(0.6);
  expect(warnings).toEqual(["Not compared, since they have too little code: e1, e2, t1, t2."]);
});

test("a file that is huge, deep, or too much for the parser hides no copy beside it, and harms nobody after it", async () => {
  const beside = (text: string) => [{ path: "A.java", text }, ...original];
  const { listed, warnings } = await compared({
    huge: beside(`class A { int[] a = {${"(((1))),".repeat(40_000)}}; }`),
    deep: beside(`class A { void main() { ${"if (a) {".repeat(3000)} f(); ${"}".repeat(3000)} } }`),
    tangled: file("a<".repeat(200_000)),
    plain: original,
  });
  expect(listed.sort()).toEqual(["deep plain", "huge deep", "huge plain"]);
  expect(warnings).toEqual(["Too large or too tangled to compare in full: huge, tangled."]);
});

test("a rare fault is added to a pair and puts it first among equals; a common one is not", async () => {
  const others = some(8);
  const faults = {
    ...Object.fromEntries(Object.keys(others).map((id) => [id, "usual"])),
    a: "usual",
    b: "usual",
  };
  const programs = { ...others, a: original, b: original, c: file(correct), d: file(correct) };
  expect((await compared(programs, {}, { ...faults, c: "odd", d: "odd" })).pairs).toMatchObject([
    { a: "c", b: "d", similarity: 1, faults: [{ rule: "swim", fault: "odd", programs: 2 }] },
    { a: "a", b: "b", similarity: 1, faults: [] },
  ]);
});

test("side by side, a method that was taken has one number on both sides, and the rest is not marked", async () => {
  const method = correct.slice(
    correct.indexOf("  static boolean turn"),
    correct.indexOf("  static int sizeAt"),
  );
  const taker = `class A {\n  void main() { turn(1, 2); }\n\n${method.replaceAll("prey", "food")}}`;
  const { sideBySide } = await compared({ a: file(correct), b: file(taker) });
  const { parts, sides } = await sideBySide("a", "b");
  const lines = sides.map(([one]) => one!.marks.filter(({ part }) => part === parts).map(({ line }) => line));
  expect(lines).toEqual([
    [27, 28, 29, 30, 31, 32, 33, 35, 36],
    [4, 5, 6, 7, 8, 9, 10, 12, 13],
  ]);
  expect(parts).toBe(1);
  await expect(sideBySide("a", "nobody")).rejects.toThrow('"a" and "nobody" were not compared.');
});
