import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { moveText, checkMove, parseMove } from "./typed-move.js";
import { isBorder, openingPosition, publishedValues, randomStart } from "./board.js";
import { Match } from "./match.js";
import { isStuck, legalMoves } from "./moves.js";
import { pointsOf, readings, sum } from "./scoring.js";

describe("the start", () => {
  it("is two different border tiles, fixed by the seed", () => {
    const starts = Array.from({ length: 2000 }, (_, seed) => randomStart(String(seed)));
    expect(starts.every(({ player, ai }) => player !== ai && isBorder(player) && isBorder(ai))).toBe(true);
    expect(new Set(starts.map(({ player }) => player)).size).toBe(20);
    expect(randomStart("7")).toEqual(starts[7]);
  });
});

describe("a move", () => {
  // P is at the top left, A is two tiles to its right, and there is a gap two tiles below it.
  const opening = openingPosition({ player: 0, ai: 2 }, publishedValues);
  const position = { ...opening, tiles: opening.tiles.with(12, null) };

  it.each([
    ["SIDEWAYS 1", "unknown-word"],
    ["DOWN 0", "zero-distance"],
    ["1 1", "zero-distance"],
    ["UP -1", "negative-distance"],
    ["2 3", "not-straight"],
    ["LEFT 1", "off-board"],
    ["DOWNRIGHT 6", "off-board"],
    ["DOWN 2", "onto-gap"],
    ["DOWN 3", "across-gap"],
    ["RIGHT 2", "onto-penguin"],
    ["RIGHT 3", "across-penguin"],
  ])("%s is refused as %s", (text, refusal) => {
    expect(checkMove(position, parseMove(text)!)).toBe(refusal);
  });

  it.each(["DOWNRIGHT 5", "down-right 5", " Down Right 5 ", "6,6"])("can be typed as %j", (text) => {
    expect(checkMove(position, parseMove(text)!)).toMatchObject({ to: 35 });
  });
});

describe("a game", () => {
  it("ends with both sides stuck, and with every tile that went scored once", () => {
    const play = (seed: string, choices: number[]) => {
      const match = new Match(randomStart(seed));
      let text = "";
      while (!match.isOver) {
        const moves = legalMoves(match.position, "player");
        text = match.type(moveText(moves[(choices.pop() ?? 0) % moves.length]!));
      }
      const scores = [...text.matchAll(/^(?:You|AI):.*?(\d+)$/gm)].map(([, total]) => Number(total));
      expect(isStuck(match.position, "player") && isStuck(match.position, "ai")).toBe(true);
      expect(sum(scores) + sum(match.position.tiles.map((value) => value ?? 0))).toBe(
        sum(publishedValues) - 2,
      );
    };
    fc.assert(fc.property(fc.string(), fc.array(fc.nat(), { minLength: 20 }), play), {
      seed: 1,
      numRuns: 50,
    });
  });

  it("is scored in four ways", () => {
    expect(readings.map((reading) => pointsOf([1, 3, 2], reading))).toEqual([[3, 2], [1, 3, 2], [3], [1, 3]]);
  });
});
