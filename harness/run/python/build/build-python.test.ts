import { describe, expect, it } from "vitest";
import { lacks } from "../../../testing/system-tools.js";
import { mendBuild } from "../../repair/mend-build.js";
import { type Files, run, workbench } from "../../testing/workbench.js";
import { python } from "../python.js";
import { versionProblem } from "./versions.js";

const bench = await workbench(python);
const says = (word: string) => `import sys\nprint("${word}", *sys.argv[2:])\n`;
const library = 'import random\nrandom.seed()\ndef say():\n    print("right")\n';

describe.skipIf(lacks("python"))("building Python", () => {
  it.each<[string, Files]>([
    ["any name, beside a test", { "fish.py": says("right"), "check.py": "import unittest\nunittest.main()" }],
    ["a file that is called a test", { "test.py": says("right"), "notes.py": "x = 1" }],
    ["the newer of two", { "fish.py": says("right"), "fish_old.py": says("a"), "backup/Main.py": says("b") }],
    ["the handout's name, beside a broken file", { "main.py": says("right"), "scratch.py": "argv(" }],
    ["the file that imports the others", { "Main.py": library, "go.py": "import Main\nMain.say()" }],
    [
      "a module named like a standard one",
      { "a.py": "import random\nprint(random.x)", "random.py": "x = 'right'" },
    ],
    [
      "a package that is run with -m",
      { "sea/__init__.py": "", "sea/__main__.py": "from . import fish\nfish.say()", "sea/fish.py": library },
    ],
    [
      "packages from a project's root",
      {
        "src/app/run.py": "from src.model import ocean\nocean.say()",
        "src/model/ocean.py": "from ..text.words import *",
        "src/text/words.py": library,
      },
    ],
    ["annotations of any version", { "a.py": "def f(x: int | None) -> Later:\n    print('right')\nf(1)" }],
    ["a long chain of elif", { "a.py": `if 0: pass\n${"elif 0: pass\n".repeat(400)}else: print('right')` }],
    ["an idle window", { "a.py": "from math import *\nfrom turtle import *\nprint('right'[floor(0):])" }],
    [
      "no package that it can do without",
      { "a.py": "import numpy as np, os\ntry:\n    import pip\nexcept ImportError:\n    print('right')" },
    ],
  ])("runs %s", async (_, files) => {
    expect(await run(await bench.load(files), "")).toMatchObject({ kind: "exited", stdout: "right\n" });
  });

  it.each<[string, Files, string, object[]]>([
    ["two programs", { "a.py": says("a"), "b.py": says("b") }, "a.py and b.py are different", []],
    ["no call", { "a.py": "def main():\n    print(1)" }, "Nothing starts the program: a.py", []],
    [
      "a syntax error in a module",
      { "Main.py": "import b\nb.f()", "b.py": "\nx = 1 +* 2" },
      "It has a syntax error.",
      [{ file: "b.py", line: 2, column: 8 }],
    ],
    [
      "Python 2",
      { "a.py": 'x = 1\nprint "END"' },
      "It is written for Python 2, as line 2 of a.py",
      [{ line: 2 }],
    ],
    [
      "a package, even one that is installed",
      { "a.py": "import os\nimport pip\npip.main()" },
      "It needs pip, which it cannot import.",
      [{ file: "a.py", line: 2 }],
    ],
  ])("names the cause for %s", async (_, files, reason, diagnostics) => {
    expect(await bench.build(files)).toMatchObject({ reason: expect.stringContaining(reason), diagnostics });
  });

  it.each([
    ["import os\nos.system('cls' if os.name == 'nt' else 'clear')\nopen_cells = os.sep", []],
    ["import os\nos.system('cls||clear')\nos.system('pause>nul')", []],
    [
      "from os import system as do\nimport urllib.request\ndo('ls')\nopen('f')",
      ["files", "processes", "the network"],
    ],
  ])("tells what %j reaches", async (text, reaches) => {
    expect(await bench.build({ "a.py": text })).toMatchObject({ reaches });
  });

  it.each([
    ["if (1 and\n    2)  # why: not\n    print(1)", "A colon is missing on line 2 of a.py."],
    ["x = int(str(1)\nprint(x)", "A closing parenthesis is missing on line 1 of a.py."],
    ["for x in range(len('a'):\n    print(x)", "A closing parenthesis is missing on line 1 of a.py."],
    ["x = [1,\n  2\n\nprint(x)", "A closing square bracket is missing on line 2 of a.py."],
    [
      "Here:\n```python\nimport sys\nprint(1)\n```",
      "There is a Markdown fence on line 2 of a.py, which is not code.",
    ],
    ["print(':)'))", "There is one closing parenthesis too many on line 1 of a.py."],
  ])("mends %j", async (text, problem) => {
    const compile = ([file]) => bench.build({ "a.py": file.text });
    const sources = [{ path: "a.py", text }];
    const copy = await mendBuild(sources, await compile(sources), python, compile);
    expect(copy).toMatchObject({ slips: [{ problem }], build: { kind: "built" } });
  });
});

describe("source for a newer Python", () => {
  const problem = (text: string, minor: number) =>
    versionProblem({ path: "a.py", text, error: { line: 1 } }, { minor, version: `Python 3.${minor}.0` });

  it.each([
    ["match fish.size:", 10],
    ['print(f"| {" | ".join(row)} |")', 12],
    ["print(f'{a} {'\\n'.join(rows)}')", 12],
    ["type Grid = list[str]", 12],
  ])("%s needs 3.%i", (text, minor) => {
    expect(problem(text, minor - 1)).toEqual({
      reason: expect.stringContaining(`It needs Python 3.${minor} or later`),
      isInDoubt: true,
    });
    expect(problem(text, minor)).toBeUndefined();
  });

  it.each(["match = (1:", `print(f"{a['b']}", "{" + c`, "print('a' b)"])("%s is only wrong", (text) => {
    expect(problem(text, 9)).toBeUndefined();
  });
});
