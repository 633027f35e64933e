import { afterAll, describe, expect, test } from "vitest";
import type { HandIn } from "../../intake/submission.js";
import { scratch } from "../../testing/scratch.js";
import { lacks } from "../../testing/system-tools.js";
import { loadConfig } from "../config/load-config.js";
import { VerdictStore } from "../store/verdict-store.js";
import type { Findings, Verdict } from "../store/verdict.js";
import { correct, lacksSemicolon, looksAtFiles } from "../testing/programs.js";
import { Builder, type Built } from "./builder.js";
import { ClassJudge } from "./class-judge.js";
import { judgeTask, type Task, withProgram } from "./judge-task.js";
import { reachVerdict } from "./reach-verdict.js";

const file = "BigFishGame.java";
const config = await loadConfig({ config: false, languages: ["javascript"] });
const builder = await Builder.open(config);
const cBuilder = await Builder.open(await loadConfig({ config: false, game: "penguins" }));
afterAll(() => Promise.all([builder.close(), cBuilder.close()]));

function handInOf(files: string | Record<string, string>): HandIn {
  const entries = Object.entries(typeof files === "string" ? { [file]: files } : files);
  return { kind: "sources", sources: entries.map(([path, text]) => ({ path, text })), notes: [] };
}

async function verdictOf(text: string): Promise<Verdict> {
  return reachVerdict(await builder.build(handInOf(text)), config.game, judgeTask);
}

function failures(findings?: Findings): string[] | undefined {
  return findings?.rules.filter(({ status }) => status === "fail").map(({ id }) => id);
}

const mendedOf = (built: Built) => (built.kind === "failed" ? built.mended : undefined);
const tokensOf = (text = ""): string => text.replace(/\s/g, "");
const starting = (code: string): string => correct.replace("args) {", `args) throws Exception { ${code}`);

describe.skipIf(lacks("java"))("a slip in Java", () => {
  const curly = correct.replace(/"([^"]*)"/g, "“$1”");
  const rich = correct.replace(/[{}]/g, "\\$&").replaceAll("\n", "\\par\n");

  test.each<[string, string, number[]]>([
    ["A semicolon is missing", lacksSemicolon, [5]],
    ["A semicolon is missing", lacksSemicolon.replace("= false;", "= false"), [5, 21]],
    ["a colon in place of a semicolon", correct.replace("int n;", "int n:"), [5]],
    ["A closing parenthesis is missing", correct.replace("args[3])", "args[3]"), [9]],
    ["A closing parenthesis is missing", correct.replace("Random()", "Random("), [12]],
    ["one closing parenthesis too many", correct.replace("args[3])", "args[3]))"), [9]],
    ["A closing quote is missing", correct.replace('"END:"', '"END:'), [24]],
    ["A closing quote is missing", correct.replace('"| " +', '"|  +'), [53]],
    ["A closing brace } is missing", correct.replace(/\}\n$/, ""), [56]],
    ["A closing brace } is missing", correct.replace('"END:");\n  }', '"END:");\n'), [24]],
    ["one closing brace } too many", `${correct}}\n`, [58]],
    ["a Markdown fence", `Here it is:\n\`\`\`java\n${correct}\`\`\`\nEnjoy!`, [2]],
    ["text that is not code", `Jo O'Neil, lab 3\n${correct}`, [1]],
    ["text that is not code", `${correct}Sample run: 2 3 5 10\n`, [58]],
    ["curly quotes", curly, [19]],
    ["a no-break space", correct.replaceAll("  ", "\u00a0 "), [4]],
    [
      "rich text (RTF)",
      `{\\rtf1{\\fonttbl{\\f0 Arial;}}\n\\f0 ${rich.replace('"END:"', "\\'93END:\\u8221?")}}`,
      [1, 25],
    ],
  ])("is named, and undone in a copy: %s", async (problem, text, lines) => {
    const built = await builder.build(handInOf(text));
    expect(built).toMatchObject({ reason: expect.stringContaining(problem), sources: [{ text }] });
    expect(mendedOf(built)?.slips.map(({ line }) => line)).toEqual(lines);
    expect(tokensOf(mendedOf(built)?.sources[0]?.text)).toBe(tokensOf(correct));
  });

  test("may follow a bare return", async () => {
    const built = await builder.build(handInOf(starting("if (n < 0) { return }")));
    expect(mendedOf(built)?.sources[0]?.text).toBe(starting("if (n < 0) { return; }"));
  });

  test("may be a missing import, which moves no line", async () => {
    const text = correct.replace("import java.util.Random;", "package hw;");
    expect(mendedOf(await builder.build(handInOf(text)))).toMatchObject({
      slips: [{ line: 12, problem: expect.stringContaining("Random") }],
      sources: [{ text: text.replace(";", "; import java.util.*;") }],
    });
  });

  test.each([
    ["three slips", correct.replace(/(int n|= false|"END:"\));/g, "$1"), "It does not compile."],
    [
      "a brace that is missing further up",
      correct.replace('"|");\n    }', '"|");\n    n++;'),
      "It does not compile.",
    ],
    ["an import that is used", `import javafx.util.Pair;\n${starting("Pair pair;")}`, "It does not compile."],
    ["curly quotes and an unknown name", curly.replace("changed |=", "moved |="), "curly quotes"],
  ])("is not guessed at: %s", async (_, text, reason) => {
    const built = await builder.build(handInOf(text));
    expect([built, mendedOf(built)]).toMatchObject([{ reason: expect.stringContaining(reason) }, undefined]);
  });

  test("fails builds, and the copy is judged as a repair", async () => {
    const verdict = await verdictOf(lacksSemicolon);
    const problem = `A semicolon is missing on line 5 of ${file}.`;
    expect(verdict.rules[0]).toMatchObject({ status: "fail", message: problem });
    expect(verdict.repair).toMatchObject({
      slips: [{ message: `${problem} In a copy, one was added.`, file, line: 5 }],
      sources: [{ path: file, text: correct }],
      rules: config.game.rules.map(({ id }) => ({ id, status: "pass" })),
    });
  });

  test("does not get a program past the hold where there is no sandbox", async () => {
    const unboxed = await Builder.open(config);
    unboxed.settings.sandbox = "none";
    const judge = new ClassJudge(unboxed, new VerdictStore(scratch()), 1);
    const handIn = handInOf(looksAtFiles.replace("int n;", "int n"));
    const { verdict } = await judge.verdictOf(handIn, false).finally(() => unboxed.close());
    expect(verdict.repair?.runs).toBe(0);
    expect(verdict.repair?.rules[1]?.message).toContain("Not run until a person has reviewed it");
  });
});

describe.skipIf(lacks("cc"))("a slip in C", () => {
  const program =
    '#include <stdio.h>\nint main(void) {\n\tint n = 2;\n\tif (n > 1) {\n\t\tputs("two");\n\t}\n}\n';

  test.each([
    [program.replace("= 2;", "= 2"), [3]],
    [program.replace('");', '")').replace(/\}\n$/, ""), [5, 6]],
    [program.replace('"two"', "“two”"), [5]],
    [program.replace("\t}", "\t} else (n < 1) {\n\t}"), undefined],
  ])("is undone only where that is no guess: %#", async (text, lines) => {
    const mended = mendedOf(await cBuilder.build(handInOf({ "main.c": text })));
    expect(mended?.slips.map(({ line }) => line)).toEqual(lines);
    expect(tokensOf(mended?.sources[0]?.text)).toBe(lines ? tokensOf(program) : "");
  });
});

test("a fence around a script is taken out", async () => {
  const built = await builder.build(handInOf({ "BigFishGame.js": "```js\nconsole.log(1);\n```\n" }));
  expect(mendedOf(built)?.sources[0]?.text).toBe("\nconsole.log(1);\n\n");
});

describe.skipIf(lacks("java"))("a program that works on its author's computer", () => {
  const main = (body: string, name = "BigFishGame"): string =>
    `import java.io.*; public class ${name} { public static void main(String[] args) throws Exception { ${body} } }`;
  const readsTitle = main(`System.out.print(new java.util.Scanner(new File("res/title.txt")).next());
    new FileWriter("res/title.txt").close();`);
  const shell = 'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();';

  test.each<[string, Record<string, string>, string, string?]>([
    [
      "prompts at the console",
      { [file]: main('Console at = System.console(); at.readLine("Go %d", 1);') },
      "Go 1\n",
    ],
    [
      "clears the screen and pauses",
      { [file]: main(`${shell} System.out.print(Runtime.getRuntime().exec("cmd /c pause").waitFor());`) },
      "0",
      "It was skipped",
    ],
    ["reads its own file, and spoils it", { [file]: readsTitle, "res/title.txt": "Sea" }, "Sea"],
    [
      "reads a resource",
      {
        [file]: main('System.out.write(BigFishGame.class.getResourceAsStream("/a.txt").read());'),
        "a.txt": "A",
      },
      "A",
    ],
    [
      "has imports that nothing uses",
      { [file]: `import javafx.util.Pair;\nimport org.junit.*;\n${main("System.out.print(1);")}` },
      "1",
      "javafx.util.Pair, org.junit.*",
    ],
    [
      "has another name than its backup",
      {
        "Main.java": main("System.out.print(args.length);", "Main"),
        [`Backup 2/${file}`]: main("args = null;"),
      },
      "0",
      `Backup 2/${file}`,
    ],
    [
      "has a draft in another language",
      { "BigFishGame.js": "console.log(process.argv.length);", [`draft/${file}`]: main("") },
      "2\n",
      `draft/${file}`,
    ],
  ])("runs here if it %s", async (_, files, stdout, note) => {
    const built = await builder.build(handInOf(files));
    if (built.kind === "failed") throw new Error(built.reason);
    const outcomes = await withProgram(built.task, async (program) =>
      program.kind === "batch" ? program.runBatch([1, 2].map((seed) => ({ args: [], seed }))) : [],
    );
    expect(outcomes).toMatchObject([1, 2].map(() => ({ kind: "exited", stdout })));
    expect(built.notes.join("\n")).toContain(note ?? "");
  });

  test("finds its files and what is typed in plain mode too", async () => {
    const text = readsTitle.replace("new FileWriter", "System.out.print((char) System.in.read()); $&");
    const built = await builder.build(handInOf({ [file]: text, "res/title.txt": "Sea" }));
    if (built.kind === "failed") throw new Error(built.reason);
    const task: Task = { ...built.task, settings: { ...built.task.settings, mode: "plain" } };
    const outcomes = await withProgram(task, async (program) =>
      program.kind === "batch" ? program.runBatch([{ args: [], seed: 1, typed: ["7"] }]) : [],
    );
    expect(outcomes).toMatchObject([{ kind: "exited", stdout: "Sea7" }]);
  });

  test.each([
    "for (int k = 0; k < 4; k++) args[k] = new java.util.Scanner(System.in).next();",
    'args[3] = System.console().readLine("Size? "); for (int k = 0; k < 3; k++) args[k] = System.console().readLine();',
  ])("fails setup if it asks for the numbers, and is judged with them typed: %#", async (code) => {
    const verdict = await verdictOf(starting(`args = new String[4]; ${code}`));
    expect(failures(verdict)).toEqual(["setup"]);
    expect(verdict.repair).toMatchObject({
      slips: [{ message: expect.stringMatching(/asks for the numbers.*as arguments/), file }],
      sources: verdict.sources,
      rules: config.game.rules.map(({ id }) => ({ id, status: "pass" })),
    });
  });

  test("needs review if it opens a window, even where it catches the error", async () => {
    const code =
      'try { javax.swing.JOptionPane.showMessageDialog(null, "Go"); } catch (Exception e) { return; }';
    const verdict = await verdictOf(starting(code));
    const told = expect.stringContaining(`opens a window on line 8 of ${file}`);
    expect(failures(verdict)).toEqual(["finishes"]);
    expect([verdict.rules[1]?.message, verdict.reviewReasons]).toEqual([told, [told]]);
  });
});
