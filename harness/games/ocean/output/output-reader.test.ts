import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededLayout, sideOf } from "../../../../reference/ocean/layout.js";
import { printLayout, printRun } from "../../../../reference/ocean/print.js";
import { endOf } from "../../../../reference/ocean/simulate.js";
import { defaultTerm } from "../../../../reference/ocean/term-rules.js";
import { Chance } from "../drive/chance.js";
import { livelyLayout } from "../drive/lively-oceans.js";
import { draw, drawings } from "../testing/output-styles.js";
import { OutputReader } from "./output-reader.js";

const beginning = "L.M.S...S";
const end = "......S.L";
const [first, last, debug] = [beginning, end, ".L..M...S"].map(printLayout);
const read = (output, side = 3) => new OutputReader().read(output, side);

describe("reading a program's output", () => {
  it("reads every combination of marks, frames, labels and rules", () => {
    const chance = new Chance("styles", "layouts");
    // As in grading, an ocean with both fish and water comes first.
    const layouts = [
      seededLayout({ L: 2, M: 3, S: 5 }, 10, "a"),
      ".........",
      "L",
      ".",
      "LMSS",
      "S...",
      "...M",
    ];
    layouts.push(
      seededLayout({ L: 9, M: 9, S: 9 }, 16, "b"),
      ...Array.from({ length: 8 }, () => livelyLayout(chance, defaultTerm)),
    );
    const headings = fc.constantFrom(
      ["BEGINNING:\n", "END:\n"],
      ["", "\n"],
      ["=== Start ===\n\n", "\nAll done:\n"],
    );

    fc.assert(
      fc.property(drawings, headings, fc.constantFrom("\n", "\r\n"), (drawing, [above, between], lineEnd) => {
        const reader = new OutputReader();
        for (const layout of layouts) {
          const output = (above + draw(layout, drawing) + between + draw(endOf(layout), drawing)).replaceAll(
            "\n",
            lineEnd,
          );
          const printed = reader.read(output, sideOf(layout));
          expect([printed.beginning, printed.end], output).toEqual([layout, endOf(layout)]);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    [
      "chatter and debug boards",
      `Welcome! L eats M\nBEGINNING:\n${first}After round 1:\n${debug}M ate S\nEND:\n${last}Bye`,
    ],
    ["debug boards that say end", `Start\n${first}End of round 1\n${debug}Result\n${last}`],
    ["no headings and no gaps", `${first}${debug}${last}`],
    ["the empty ocean first", `${printLayout(".........")}\n${first}\n${last}`],
    ["boards printed while placing", `Starting...\n${debug}BEGINNING\n${first}END\n${last}`],
    ["another grid after END", `BEGINNING\n${first}END\n${last}For comparison:\n${debug}`],
    ["a closing THE END", `Before:\n${first}Then:\n${last}THE END`],
    ["no final newline", printRun(beginning, end).trimEnd()],
    [
      "stray NUL and invalid bytes",
      `\ufffdBEGINNING:\0\n${first.replace("L", "L\0")}END:\n${last.replace("S", "\ufffdS")}`,
    ],
    [
      "a whole ocean on a line",
      "BEGINNING: [[L, _, M], [_, S, _], [_, _, S]]\nEND: [[_, _, _], [_, _, _], [S, _, L]]\n",
    ],
    ["a heading on the first row's line", `BEGINNING: ${first}END: ${last}`],
    [
      "fish padded with the water mark",
      "|_L_|___|_M_|\n|___|_S_|___|\n|___|___|_S_|\n\n|___|___|___|\n|___|___|___|\n|_S_|___|_L_|\n",
    ],
    ["quoted cells", printRun(beginning, end).replace(/(?<=\| )\w+/g, "'$&'")],
    ["a key that looks like a row", `L M S\n\nBEGINNING\n${first}END\n${last}`],
    [
      "marked fish and two lengths of water",
      printRun(beginning, end).replace("M", "M*").replaceAll("| __ |\n", "| _ |\n"),
    ],
  ])("is not misled by %s", (_, output) => {
    expect(read(output)).toMatchObject({ beginning, end });
  });

  it.each([
    [
      `BEGINNING:\n${first.replace("M", "Fish@1b6d")}END:\n${last}`,
      "prints a line that is not a row of 3 cells",
      2,
    ],
    [printRun("L..M", "...L"), "prints a line that is not a row of 3 cells", 2],
    [`BEGINNING:\n${first}END:\n${last}| __ | L | __ |\n`, "prints 4 rows where A is 3", 6],
    [`BEGINNING:\n${first}`, "prints one ocean, and no END after it", undefined],
    [`END:\n${last}`, "prints an END, and no BEGINNING before it", undefined],
    ["", "prints no ocean", undefined],
  ])("says what is wrong with unreadable output, and where (%#)", (output, text, line) => {
    const { trouble } = read(output);
    expect([trouble.text, trouble.line?.number]).toEqual([text, line]);
  });

  it("keeps the BEGINNING of output that was cut inside a later board", () => {
    expect(new OutputReader().read(`${first}${debug}${debug.slice(0, 20)}`, 3, true).beginning).toBe(
      beginning,
    );
  });

  it("gives two oceans of the right size, or a reason, for any text", () => {
    const unit = fc.constantFrom(..."LMS_.|[], \t\n\n\n0:\0\x1b", "END", "null", "[[", "]]");
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 200, size: "max" }),
        fc.integer({ min: 1, max: 3 }),
        (output, side) => {
          const printed = read(output, side);
          if (printed.trouble === undefined)
            expect(printed.beginning + printed.end).toMatch(new RegExp(`^[LMS.]{${2 * side * side}}$`));
          else expect(printed.trouble.text).toMatch(/^prints /);
        },
      ),
      { seed: 2, numRuns: 100 },
    );
  });
});
