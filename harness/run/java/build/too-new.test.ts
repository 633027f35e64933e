import { afterAll, describe, expect, it } from "vitest";
import { defaultLimits } from "../../../limits.js";
import { lacks } from "../../../testing/system-tools.js";
import type { Build } from "../../language.js";
import { findJdk } from "../find-jdk.js";
import { java } from "../java.js";

const jdk = await findJdk();
const { feature = 0, version = "" } = jdk.found ? jdk : {};

function builderFor(release?: number): (text: string) => Promise<Build> {
  const compiler = java.openCompiler({ sandbox: "none", limits: defaultLimits, mode: "hosted" }, release);
  afterAll(() => compiler.close());
  return (text) => compiler.compile([{ path: "Main.java", text }], "Main");
}

const [unstated, for8, for11, unsupported] = [builderFor(), builderFor(8), builderFor(11), builderFor(5)];

/** `body` is on line 2, and `members` on line 3. */
const main = (body: string, members = ""): string =>
  `import java.util.*; public class Main { public static void main(String[] args) { Object o = args; int n = 1;\n${body}\n}${members}}`;

const newer: [what: string, since: number, text: string][] = [
  ["a switch expression", 14, main("n = switch (n) { case 1: yield 2; default: yield 3; };")],
  ["a switch with arrows", 14, main('switch ("L") { case "L", "M" -> n++; }')],
  ["a case with several labels", 14, main("switch (n) { case 'a', 'b': n++; }")],
  ["a text block", 15, main('o = """\n  it\'s "so"\n  """;')],
  ["String.formatted", 15, main('o = "%d".formatted(n);')],
  ["a record", 16, main("", "record Cell(int row, int column) { int sum() { return row + column; } }")],
  ["a pattern in instanceof", 16, main("if (o instanceof String word) n++;")],
  ["Stream.toList", 16, main("o = Arrays.stream(args).toList();")],
  ["a static member or an enum in an inner scope", 16, main("", "class Fish { static int count; }")],
  ["Random.nextInt with a range", 17, main("n = new Random().nextInt(0, n);")],
  ["Random.nextDouble with a range", 17, main("o = new Random().nextDouble(n);")],
  ["the class RandomGenerator", 17, `import java.util.random.*; ${main("RandomGenerator random;")}`],
  ["a sealed class", 17, main("", "sealed interface Fish {} final class Shark implements Fish {}")],
  ["List.getFirst", 21, main("List<int[]> cells = null; o = cells.getFirst();")],
  ["ArrayList.removeLast", 21, main("new ArrayList<String>().removeLast();")],
  ["Math.clamp", 21, main("n = Math.clamp(n, 0, 9);")],
  ["a pattern in a switch", 21, main("switch (o) { case String word -> n++; default -> n--; }")],
  ["a record pattern", 21, main("if (o instanceof Cell(int row)) n++;", "record Cell(int row) {}")],
  ["an unnamed variable", 22, main("try { n++; } catch (Exception _) {}")],
  ["the class IO", 25, main("IO.println(n);")],
  ["a module import", 25, `import module java.base; ${main("")}`],
  ["a main method with no class around it", 25, "int n;\nvoid main() { n++; }"],
  ["Its main has another form", 25, "class Main { void main(String[] args) {} }"],
];

describe.skipIf(lacks("java"))("Java that is newer than the release in force", () => {
  it.each(newer)("%s, of %i, fails in a course on 11", async (what, since, text) => {
    expect(await for11(text)).toMatchObject({
      reason: expect.stringContaining(
        `${what}, which needs Java ${since} or later. This course uses Java 11.`,
      ),
      isInDoubt: false,
      notes: expect.arrayContaining([`The build used ${version}, compiling for Java 11.`]),
    });
  });

  it.each(newer)("%s, of %i, builds or is in doubt where no release is stated", async (what, since, text) => {
    const reason = expect.stringContaining(
      `${what}, which needs Java ${since} or later. It was compiled with ${version}`,
    );
    expect(await unstated(text)).toMatchObject(
      since <= feature ? { kind: "built" } : { reason, isInDoubt: true },
    );
  });

  it("points to the line of what needs the newest", async () => {
    const built = await for11(main("switch (n) { case 1 -> n++; }", "record Cell() {}"));
    expect(built).toMatchObject({
      diagnostics: [{ file: "Main.java", line: 3, message: expect.stringContaining("a record") }, {}],
    });
  });

  it("finds what it has no name for, by compiling without the release", async () => {
    expect(await for8(main("o = new java.awt.Point(n, n);"))).toMatchObject({ kind: "built" });
    expect(await for8(main('o = "-".repeat(n);'))).toMatchObject({
      reason: "The program needs a newer Java, which has what is refused here. This course uses Java 8.",
      diagnostics: [{ line: 2 }],
    });
  });

  it.each([
    ["a stray brace", "class Main { } void step() {} public static void main(String[] args) {} }"],
    ["a case with no colon", main("final int UP = 1; switch (n) { case UP default: n++; }")],
    ["a quote too many", main('o = """;')],
    ["new forms in a comment and a string", main('o = "case 1 -> record Cell(" // = switch (n)')],
    ["a method that only its own class lacks", main("new Main().getFirst();")],
    [
      "a method that no release has",
      main("Arrays.stream(new int[1]).toList(); new Random().nextInt(0.5, n);"),
    ],
  ])("does not blame the JDK for %s", async (_, text) => {
    const built = await unstated(text);
    expect(built).toMatchObject({ reason: "It does not compile.", notes: [`The build used ${version}.`] });
    expect(built).not.toHaveProperty("isInDoubt");
  });

  it("takes a release that javac refuses for our own trouble", async () => {
    await expect(unsupported(main(""))).rejects.toThrow(/cannot compile for the course's Java release.*5/);
  });
});
