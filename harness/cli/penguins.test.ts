import { describe, expect, it } from "vitest";
import { randomStart } from "../../reference/penguins/board.js";
import { transcript } from "../../reference/penguins/match.js";
import { directions } from "../../reference/penguins/moves.js";
import { bigfish } from "../testing/command-line.js";

it("refuses --plain, which C does not have", async () => {
  const { exitCode, stderr } = await bigfish([
    "check",
    "submissions/penguins/correct-words",
    "--game",
    "penguins",
    "--plain",
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("--plain does not work for C")]);
});

describe("bigfish penguins", () => {
  it("plays piped moves to the end, as the reference does", async () => {
    const lines = Array.from({ length: 200 }, (_, at) => `${directions[at % 8]} 1`);
    const { stdout, exitCode } = await bigfish(["penguins", "--seed", "7"], { input: lines.join("\n") });
    expect(`${stdout}\n`).toBe(transcript(randomStart("7"), lines));
    expect(stdout).toMatch(/You: [\d +]+= \d+\nAI: {2}[\d +]+= \d+\n(You win!|The AI wins\.|It is a tie\.)$/);
    expect(exitCode).toBe(0);
  });

  it("says why a move is refused, and ends cleanly with its input", async () => {
    const { stdout, exitCode } = await bigfish(["penguins"], { input: "UP 9\nhello\n" });
    expect(stdout).toContain("Your move: UP 9\nRefused: that goes off the board.\n");
    expect(stdout).toContain("Your move: hello\nRefused: a move is a direction and a distance");
    expect(stdout).toMatch(/The game was left unfinished\.\nYou: 0\nAI: {2}0$/);
    expect(exitCode).toBe(0);
  });
});
