import fc from "fast-check";
import { expect, test } from "vitest";
import { printable, printableBlock } from "./printable.js";

test.each([
  ["\x1b[31mred", "<ESC>[31mred"],
  ["a\0b\r\n\t", "a<NUL>b<CR><LF><TAB>"],
  ["\x9b2J", "<U+009B>2J"],
  ["L\u00a0M\u200bS\u200d", "L<U+00A0>M<U+200B>S<U+200D>"],
  ["\u202eavaj.exe", "<U+202E>avaj.exe"],
  ["\ud800 \uffff \u3164", "<U+D800> <U+FFFF> <U+3164>"],
])("shows %j", (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test.each(["Zoë Ñ", "学生甲", "دانش\u200cآموز", "❤️ 👩‍🎓", "│ L │"])("leaves %s alone", (text) => {
  expect(printable(text)).toBe(text);
});

test("a block keeps its lines and tabs", () => {
  expect(printableBlock("a\tb\r\nc")).toBe("a\tb<CR>\nc");
});

test("no control is left, and a second pass changes nothing", () => {
  const property = fc.property(
    fc.string({ unit: "binary" }),
    fc.string({ unit: "binary-ascii" }),
    (one, other) => {
      const shown = printable(one + other);
      expect(shown).not.toMatch(/\p{Cc}/u);
      expect(printable(shown)).toBe(shown);
    },
  );
  fc.assert(property, { seed: 1 });
});
