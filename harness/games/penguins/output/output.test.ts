import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { learnFormat, sampleOf } from "./board-format.js";
import { announcementIn, joinAnnouncements } from "./announcements.js";
import { figuresIn } from "./figures.js";
import { guessMarks } from "./marks.js";
import { answerInPassing, commandsOffered } from "./questions.js";
import { BoardReader } from "./read-boards.js";
import { promptOf, screenLines } from "./screen.js";

const first = ["11P111", "122221", "123321", "12332A", "122221", "111111"];
const late = ["......", "1....A", "1.....", "1....P", ".....1", "......"];

type Draw = (rows: string[][]) => string;
const each =
  (row: (cells: string[], at: number) => string, between = "\n"): Draw =>
  (rows) =>
    rows.map(row).join(between);

function readerOf(text: string): BoardReader {
  const format = learnFormat(screenLines(text))!;
  return new BoardReader(format, guessMarks(sampleOf(format))!);
}

describe("a board", () => {
  const styles: Record<string, Draw> = {
    bare: each((cells) => cells.join(" ")),
    unspaced: each((cells) => cells.join("")),
    "wide and indented": each((cells) => `     ${cells.join("  ")}`),
    tabs: each((cells) => cells.join("\t"), "\r\n"),
    labelled: (rows) => `   0 1 2 3 4 5\n${each((cells, at) => `${at}  ${cells.join(" ")}  ${at}`)(rows)}`,
    lettered: (rows) =>
      `    1 2 3 4 5 6\n${each((cells, at) => `${"ABCDEF"[at]} | ${cells.join(" ")}`)(rows)}`,
    ruled: each((cells) => `| ${cells.join(" | ")} |`, "\n+---+---+---+---+---+---+\n"),
    boxed: each((cells) => `║ ${cells.join(" │ ")} ║`, "\n╟───┼───╢\n"),
    bracketed: each((cells, at) => `Row ${at + 1}: [${cells.join("][")}]`),
    linked: each((cells) => cells.join(" - "), "\n|   |   |   |   |   |\n"),
    coloured: each((cells) => cells.map((cell) => `\x1b[1;36m${cell}\x1b[0m`).join(" ")),
    "beside a panel": each((cells, at) => `${cells.join(" ")}    ${["", "P: you", "A: the AI"][at] ?? ""}`),
  };

  describe.each([".", "X", "0", " "])("with %j for a gap", (gap) => {
    it.each(Object.entries(styles))("is read when it is %s", (_, draw) => {
      const text = (rows: string[]) => draw(rows.map((row) => [...row.replaceAll(".", gap)]));
      const reader = readerOf(`Welcome!\n\n${text(first)}\nYour move: `);
      const { boards, prose } = reader.read(`ai plays 1 right\n${text(late)}\nP 3  A 5\n`);
      expect(boards).toEqual([[...late.join("")].map((cell) => (cell === "." ? gap.trim() : cell))]);
      expect(prose).toEqual(["ai plays 1 right", "P 3  A 5"]);
    });
  });

  it.each([
    [
      "gaps that run together",
      (cell: string) => (cell === "." ? "~~~" : /\d/.test(cell) ? ` ${cell} ` : `<${cell}>`),
    ],
    [
      "drawn fish",
      (cell: string) =>
        `|${(/\d/.test(cell) ? "><>".repeat(Number(cell)) : cell.replace(".", "")).padEnd(9)}`,
    ],
  ])("is read with %s", (_, draw) => {
    const text = (rows: string[]) => rows.map((row) => [...row].map(draw).join("")).join("\n");
    const [board] = readerOf(text(first)).read(text(late)).boards;
    expect(board?.map((symbol) => symbol || ".").join("")).toBe(late.join(""));
  });

  it("is told from its labels, whatever its values", () => {
    const rows = ["1 2 1 P 2 1", "2 2 3 1 1 2", "1 1 2 1 2 3", "2 2 2 2 1 3", "1 3 1 1 2 2", "2 3 3 3 2 A"];
    const text = ["y\\x 1 2 3 4 5 6", ...rows.map((row, at) => `  ${at + 1} ${row}`)].join("\n");
    expect(readerOf(text).read(text).boards).toEqual([rows.join(" ").split(" ")]);
  });

  it("may have other marks for its penguins", () => {
    const drawn = first.map((row) => [...row].join(" ").replace("P", "🐧").replace("A", "AI")).join("\n");
    expect(readerOf(drawn).marks).toEqual({ player: "🐧", ai: "AI" });
  });
});

describe("scores", () => {
  it.each([
    ["Player: 1 + 3 + 8 = 12\nAI: 3 + 6 = 9"],
    ["Your score: 12 (1 + 3 + 8)\nComputer's score: 9 (3 + 6)"],
    ["You 12 - 9 CPU"],
    ["12 fish for you, and 9 for the computer."],
    ["Player 1: 12 points in 5 moves\nPlayer 2: 9 points in 4 moves"],
    ["Player   AI\n12      9"],
    ["PLAYER\n  total 12\nA.I.\n  total 9"],
  ])("are told apart by their words in %j", (text) => {
    const totals = figuresIn(text.split("\n"), new Map()).filter(({ isTotal }) => isTotal);
    expect(totals.map(({ side, value }) => `${side} ${value}`)).toEqual(["player 12", "ai 9"]);
  });
});

describe("a result", () => {
  it.each([
    ["Player A wins!", "player"],
    ["Congratulations, you beat the AI!", "player"],
    ["The computer loses.", "player"],
    ["And the winner is...\nYOU", "player"],
    ["YOU LOSE!", "ai"],
    ["You were beaten by the computer", "ai"],
    ["You 9, AI 12 - Winner: AI", "ai"],
    ["A wins by 3", "ai"],
    ["The AI won. You could win next time!", "ai"],
    ["It's a draw", "tie"],
    ["Nobody wins.", "tie"],
    ["You lose your turn.", undefined],
    ["Das Eis gehört dir", undefined],
  ])("%j is read as %s", (text, result) => {
    expect(announcementIn(joinAnnouncements(text.split("\n"))[0]!, new Map())?.result).toBe(result);
  });
});

describe("a question", () => {
  it.each([
    ["Press Enter to see the AI's move...", ""],
    ["Keep playing? (y/n)", "y"],
    ["Quit? (y/n)", "n"],
    ["Play again? (y/n)", undefined],
    ["Type a move and press Enter:", undefined],
  ])("%j is answered with %j", (prompt, answer) => {
    expect(answerInPassing(prompt)).toBe(answer);
  });

  it("may offer a command that looks like an illegal move", () => {
    expect(commandsOffered(["Enter a row, or -1 to quit", "9) Help"])).toEqual(new Set(["-1", "9"]));
  });
});

describe("any output", () => {
  it("is read without an error", () => {
    const reader = readerOf(first.join("\n"));
    const scraps = fc.oneof(
      fc.constantFrom(...first, ...late, "\n", "\t", "\x1b[3;4H", "wins", " + "),
      fc.string({ unit: "binary" }),
    );
    const read = (parts: string[]) => {
      const text = parts.join("");
      const { boards, prose } = reader.read(text);
      learnFormat(screenLines(text));
      answerInPassing(promptOf(text));
      for (const line of prose) announcementIn(line, new Map());
      return (
        boards.every((board) => board.length === 36) &&
        figuresIn(prose, new Map()).every(({ value }) => !Number.isNaN(value))
      );
    };
    fc.assert(fc.property(fc.array(scraps, { maxLength: 80, size: "max" }), read), { seed: 1, numRuns: 200 });
  });
});
