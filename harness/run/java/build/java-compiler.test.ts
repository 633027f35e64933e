import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lacks } from "../../../testing/system-tools.js";
import { type Files, run, workbench } from "../../testing/workbench.js";
import { findJdk } from "../find-jdk.js";
import { java } from "../java.js";
import { planBuild } from "./plan-build.js";

const bench = await workbench(java);
const impatient = await workbench(java, { buildSeconds: 4 });
const jdk = await findJdk();

const main = (body: string, name = "Main"): string =>
  `public class ${name} { public static void main(String[] args) { ${body} } }`;
const right = main('System.out.print("right");');
const wrong = main('System.out.print("wrong");');
const usesFish = main("System.out.print(Fish.say());");
const fish = (word: string): string => `class Fish { static String say() { return "${word}"; } }`;

describe.skipIf(lacks("java"))("building Java", () => {
  it.each<[string, Files, string?]>([
    ["a package with no folders", { "Main.java": `package hw3; ${right}` }],
    ["a package named after us", { "Main.java": `package bigfish; ${right}` }],
    [
      "a Maven tree with a module and a test",
      {
        "src/main/java/a/b/Main.java": `package a.b; import a.Fish; ${usesFish}`,
        "src/main/java/a/Fish.java": `package a; public class Fish { public static String say() { return "right"; } }`,
        "src/main/java/module-info.java": "module a { requires junit; }",
        "src/test/java/MainTest.java": "import org.junit.Test; class MainTest {}",
      },
      "src/main/java/module-info.java, src/test/java/MainTest.java",
    ],
    ["a numbered file", { "Main-1.java": right }, "Main-1.java was compiled as Main.java"],
    ["an odd file name", { '-é "x"/main.java': right }, "compiled as Main.java"],
    ["a copy beside the real one", { "Main (1).java": wrong, "Main.java": right }, "Main (1).java"],
    ["an old version", { "old/Main.java": wrong, "src/Main.java": right }, "old/Main.java"],
    ["identical copies", { "a/Main.java": right, "b/Main.java": `// copy\n${right}` }, "b/Main.java"],
    [
      "a broken scratch file",
      { "Main.java": right, "Scratch.java": "class Scratch { void main( {" },
      "Scratch.java",
    ],
    [
      "a broken file hidden by a nested class",
      { "Main.java": usesFish.replace("{", `{ static ${fish("right")}`), "Fish.java": "class Fish {" },
      "Fish.java",
    ],
    [
      "helpers in a file of another name",
      {
        "Main.java": main("new Sea(); System.out.print(Fish.say());"),
        "Parts.java": `class Sea {} ${fish("right")}`,
      },
    ],
    [
      "two homes for a class",
      { "Main.java": usesFish, "Fish.java": fish("right"), "Fish2.java": fish("wrong") },
      "Fish2.java",
    ],
    [
      "a lone main of another name",
      { "Game.java": right.replace("Main", "Game") },
      "starts in the class Game",
    ],
    [
      "a class from another module",
      { "Main.java": `import java.awt.Point; ${main('new Point(); System.out.print("right");')}` },
    ],
    [
      "names beyond ASCII",
      {
        "Main.java": main(
          'class Größe { static final String É = "right"; } new Größe(); System.out.print(Größe.É);',
        ),
      },
    ],
  ])("runs %s", async (_, files, note) => {
    expect((await bench.build(files)).notes).toEqual(note ? [expect.stringContaining(note)] : []);
    expect(await run(await bench.load(files), "")).toMatchObject({ stdout: "right" });
  });

  it.each<[string, Files, string]>([
    [
      "two programs",
      { "a/Main.java": right, "b/Main.java": wrong },
      "a/Main.java and b/Main.java are different",
    ],
    [
      "two helpers",
      { "Main.java": usesFish, "a/Fish.java": fish("a"), "b/Fish.java": fish("b") },
      "a/Fish.java and b/Fish.java",
    ],
    ["no main", { "Main.java": "public class Main { void mian() {} }" }, "public static void main"],
    ["an empty file", { "Main.java": "" }, "public static void main"],
  ])("fails on %s, and says why", async (_, files, reason) => {
    expect(await bench.build(files)).toMatchObject({
      kind: "failed",
      reason: expect.stringContaining(reason),
    });
  });

  it("points to an error in the student's own file", async () => {
    const built = await bench.build({
      "Main.java": usesFish,
      "x/fish-2.java": "class Fish {\n\tstatic int say() { return 1 } }",
    });
    expect(built).toMatchObject({
      diagnostics: [{ file: "x/fish-2.java", line: 2, column: 29, message: "';' expected" }],
    });
  });

  it("shows a submission neither an earlier one nor our own classes", async () => {
    await bench.build({ "Main.java": usesFish, "Fish.java": fish("a") });
    for (const text of [usesFish, main("bigfish.host.Steps.step();")]) {
      expect(await bench.build({ "Main.java": text })).toMatchObject({
        kind: "failed",
        diagnostics: [{ line: 1 }],
      });
    }
  });

  it.each([
    'String word = "right"; class Fish {} void main() { IO.print(word); }',
    'class Main { int runs; void main(String[] args) { System.out.print("right"); } }',
  ])("takes the short forms of main from JDK 25 on", async (text) => {
    const files = { "main (2).java": text };
    if (jdk.found && jdk.feature < 25) expect(await bench.build(files)).toMatchObject({ kind: "failed" });
    else expect(await run(await bench.load(files), "")).toMatchObject({ stdout: "right" });
  });

  it("goes on to the next student after one whose source is too much for the compiler", async () => {
    // Each call doubles the size of the type to infer.
    const pairs = "class M { static <T> java.util.Map<T, T> m(T x) { return null; } }";
    const slow = main(`var x = ${"M.m(".repeat(60)}0${")".repeat(60)}; String s = x;`) + pairs;
    const deep = main(`int x = ${"(".repeat(200_000)}1${")".repeat(200_000)};`);
    const builds = await Promise.all(
      [slow, deep, right].map((text) => impatient.build({ "Main.java": text })),
    );
    expect(builds).toMatchObject([
      { reason: expect.stringMatching(/limits.buildSeconds|too large/) },
      { reason: expect.stringContaining("too deeply nested") },
      { kind: "built" },
    ]);
  });
});

it("plans a build for any text, however it is broken", () => {
  const piece = fc.constantFrom(
    ...'class public void main ( { } ; . package A " \' """ /* */ // \\ \n é'.split(" "),
  );
  const text = fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join(" "));
  const property = fc.property(fc.array(fc.record({ path: fc.string(), text })), (sources) => {
    const plan = planBuild(sources, "Main");
    if ("units" in plan) for (const { name } of plan.units) expect(name).toMatch(/^[\p{L}\d_$]+$/u);
    else expect(plan.problem).toMatch(/\.$/);
  });
  fc.assert(property, { seed: 1 });
});
