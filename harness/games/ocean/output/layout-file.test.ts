import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { printRun } from "../../../../reference/ocean/print.js";
import { InputError } from "../../../input-error.js";
import { draw, drawings } from "../testing/output-styles.js";
import { parseLayout } from "./layout-file.js";

const parse = (text) => parseLayout(text, "a.txt");

describe("layout files", () => {
  it("may be drawn in any way that a program prints", () => {
    // Blanks alone leave the size open, `#` starts a comment, and `0` may be a label.
    const clear = drawings.filter(
      ({ water, frame, labels }) =>
        frame[0] !== "#" &&
        !(water === " " && frame[1].trim() === "") &&
        !(water === "0" && labels === "from 0"),
    );
    fc.assert(
      fc.property(
        clear,
        fc.constantFrom("L.M.S...S", "....", "LMSS", "L...", ".....M.........S", "M"),
        (drawing, layout) => {
          fc.pre(/[LMS]/.test(layout) || (drawing.water !== " " && drawing.rule === ""));
          expect(parse(draw(layout, drawing)), draw(layout, drawing)).toBe(layout);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    ["comments", "# what it tests: L M S\n| L | __ |\n# more\n| __ | M |\n"],
    ["a title and blank lines", "Week 3 ocean, test case\n\n\n| L | __ |\n\n| __ | M |\n\n"],
    ["the handout's marks", "BEGINNING:\n| L | _ |\n| __ | M* |"],
    ["a whole output", printRun("L..M", "...L")],
  ])("may have %s", (_, text) => {
    expect(parse(text)).toBe("L..M");
  });

  it.each([
    [
      "| L | __ |\n| X1 | M |\n",
      'a.txt, line 2: "X1" is not a cell. A cell is L, M, S, or one mark for water, such as __.',
    ],
    ["# note\n| L | Q |\n| __ | M |\n", 'a.txt, line 2: "Q" is not a cell.'],
    ["| L | __ |\n| X | M |\n", "a.txt, line 2: "],
    ["L . .\n. Z .\n. . M\n", 'a.txt, line 2: "Z" is not a cell.'],
    ["L . .\n. M\n. . S\n", "a.txt, line 2: this row has 2 cells, but line 1 has 3."],
    ["L . .\n. M .\n", "a.txt, line 2: an ocean is square, but this one has 2 rows of 3 cells."],
    [
      "| L | __ | __ |\n| __ | M | __ |\n",
      "a.txt, line 2: an ocean is square, but this one has 2 rows of 3 cells.",
    ],
    [
      "| L | M |\n| M | S |\n| S | S |\n",
      "a.txt, line 3: an ocean is square, but this one has 3 rows of 2 cells.",
    ],
    ["L .\n. M\nS .\n. .\n", "a.txt, line 3: an ocean is square, but this one has 4 rows of 2 cells."],
    ["# nothing\n", "a.txt: no ocean is drawn here."],
    [`${"L ".repeat(1001)}\n`, "a.txt, line 1: an ocean has at most 1,000 columns."],
  ])("name the cause and its line (%#)", (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it("give a square or a clear error for any text", () => {
    const unit = fc.constantFrom(..."LMS_.|[], \t\n\n0#x", "END", "null");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
        try {
          expect(Number.isInteger(Math.sqrt(parse(text).length))).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 2, numRuns: 100 },
    );
  });
});
