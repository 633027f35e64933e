import fc from "fast-check";
import { expect, test } from "vitest";
import { lineDiff } from "./line-diff.js";

function sides(expected: string, actual: string): string[] {
  const lines = lineDiff(expected, actual);
  return ["expected", "actual"].map((wanted) =>
    lines.flatMap(({ side, text }) => (side === wanted ? text : [])).join("\n"),
  );
}

test.each([
  ["a plain difference", "| L | M |\n", "| M | L |\n", ["| L | M |", "| M | L |"]],
  ["a trailing space", "END:\n", "END: \n", ["END:", "END:·"]],
  ["a carriage return", "END:\n", "END:\r\n", ["END:", "END:<CR>"]],
  ["a tab", "L M\n", "L\tM\n", ["L·M", "L<TAB>M"]],
  ["a Cyrillic letter", "| M |\n", "| М |\n", ["|·M·|", "|·<U+041C>·|"]],
  ["an accent in two parts", "é\n", "e\u0301\n", ["<U+00E9>", "e<U+0301>"]],
  ["a missing line end", "L\n", "L", ["L<LF>", "L"]],
  ["the name of a character", "<ESC>\n", "\x1b\n", ["<U+003C>ESC>", "<ESC>"]],
])("shows %s", (_, expected, actual, shown) => {
  expect(sides(expected, actual)).toEqual(shown);
});

test("shows a difference far along a line, and far down a text", () => {
  const [long, many] = ["x".repeat(5000), "same\n".repeat(5000)];
  expect(sides(`${long}L`, `${long}M`).map((side) => side.slice(-2))).toEqual(["xL", "xM"]);
  expect(
    lineDiff(`${many}L\n${many}`, `${many}M\n${many}`)
      .map(({ text }) => text)
      .join(" "),
  ).toBe("… same same same L M same same same …");
});

test("cuts a flood, and says so", () => {
  const lines = lineDiff("L\n", "flood\n".repeat(100_000));
  expect(lines).toHaveLength(121);
  expect(lines).toContainEqual({ side: "both", text: "… 99,881 lines left out …" });
});

test("two different lines never look the same", () => {
  const piece = fc.constantFrom(
    " ",
    "\t",
    "·",
    "\x1b",
    "<ESC>",
    "M",
    "М",
    "\u200b",
    "\u00a0",
    "\r",
    "é\u200d",
    "é",
  );
  const line = fc.string({ unit: piece, maxLength: 3 });
  const looks = (shown: string): string => shown.trimEnd().replaceAll("М", "M").replaceAll("\u200d", "");
  const property = fc.property(line, line, (one, other) => {
    fc.pre(one !== other);
    const [expected, actual] = sides(`${one}\n`, `${other}\n`).map(looks);
    expect(expected).not.toBe(actual);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
