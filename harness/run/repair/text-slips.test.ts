import { expect, it } from "vitest";
import { textSlips } from "./text-slips.js";

const mendsIn = (path: string, text: string) => textSlips.flatMap((find) => find({ path, text }) ?? []);

it.each([
  ["a.py", "# Lab 3 – the “big fish”\nprint('Big fish – it’s a game', '''\n“quoted”\n```\n''')"],
  ["a.js", "console.log('Big fish – it’s a game', `\n“quoted”\u00a0`);"],
  ["A.java", '// Lab 3 – “fish”\nString title = "it’s – “big”" + """\n“quoted”\n""" + \'’\';'],
])("finds no slip in the comments and literals of %s", (path, text) => {
  expect(mendsIn(path, text)).toEqual([]);
});

it.each([
  ["a.py", "half = n // 2 – 1", "half = n // 2 - 1"],
  ["a.py", "print(‘END’, “it's”)  # “so”", "print('END', \"it's\")  # “so”"],
  ["a.js", "```js\nlet end = `${n}`;\n```", "\nlet end = `${n}`;\n"],
  ["a.c", "if (c == 'L’ || c == 'M') puts(\"big”);", "if (c == 'L' || c == 'M') puts(\"big\");"],
])("mends the code of %s: %j", (path, text, mended) => {
  expect(mendsIn(path, text)).toMatchObject([{ text: mended }]);
});

it("names curly quotes and their remedy once each", () => {
  expect(mendsIn("a.c", "\nputs(“END”);")).toMatchObject([
    {
      problem: "There are curly quotes in place of straight ones on line 2 of a.c.",
      remedy: "all of them were replaced",
    },
  ]);
});
