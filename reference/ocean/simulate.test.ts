import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countsOf, fishIn, seededLayout } from "./layout.js";
import { defaultReading, readings } from "./reading.js";
import { handoutRules } from "./rules.js";
import { endOf, simulate } from "./simulate.js";
import { defaultTerm } from "./term-rules.js";

const rows = (text) => text.replaceAll(" ", "");

/** The ocean after each turn. */
function turns(beginning, reading = defaultReading) {
  const after = [];
  simulate(rows(beginning), handoutRules(reading, defaultTerm), (_, { ocean }) => after.push(ocean.layout()));
  return after;
}

describe("the handout's example", () => {
  it.each([
    ["rescan", "settle", "..... ..... ..... ..... .LLLL"],
    ["rescan", "all-large", "..... ..... ..... ..... LL.LL"],
    ["once", "settle", "..... ..... ..... ....L ...LL"],
    ["once", "all-large", "..... ..... ....L ..... ..L.L"],
  ])("ends as worked out for %s, %s", (turn, stop, end) => {
    expect(endOf(rows("L.M.S SMM.S L...S L...M M.M.S"), { turn, stop })).toBe(rows(end));
  });
});

describe("a turn", () => {
  it.each([
    ["an L eats an M", "LM ..", ".L .."],
    ["an L eats an S", "L. S.", ".. L."],
    ["an M eats an S", "MS ..", ".M .."],
    ["an M does not eat an M or an L", "MM L.", "MM L."],
    ["an S eats nothing", "SS S.", "SS S."],
    ["no fish eats diagonally", "L. .S", ".. LS"],
    ["no fish eats round the edge", "L.S ... ...", "..S L.. ..."],
    ["a fish swims down before right", "S. ..", ".. S."],
    ["a blocked fish swims right", "S. S.", ".S S."],
    ["a fish on the floor swims right", ".. S.", ".. .S"],
    ["a fish in the corner stays", ".. .S", ".. .S"],
  ])("%s", (_, beginning, after) => {
    expect(turns(beginning)[0]).toBe(rows(after));
  });

  it.each([
    [".S. SLS .S.", "LEFT"],
    [".S. .LS .S.", "TOP"],
    ["... .LS .M.", "RIGHT"],
    ["... .L. .S.", "BOTTOM"],
  ])("in %s, the L eats on the %s", (layout, side) => {
    const rules = handoutRules(defaultReading, defaultTerm);
    const world = simulate(rows(layout), { ...rules, isOver: () => true });
    const fish = world.ocean.cells[4];
    expect(rules.findPrey(world, fish, rules.eatOrder(fish)).direction.name).toBe(side);
  });

  it("makes an M an L on its third meal, across a swim, and resets its count", () => {
    const lives = [];
    simulate(rows("M.. S.. .SS"), handoutRules(defaultReading, defaultTerm), ({ size, fish, action }) => {
      if (size === "M") lives.push(`${action} ${fish.size}${fish.meals}`);
    });
    expect(lives).toEqual(["eat M1", "swim M1", "eat M2", "eat L0"]);
  });

  it("comes again in the same sweep only under rescan", () => {
    const sweeps = (turn) =>
      simulate(rows("S.. ... ..."), handoutRules({ turn, stop: "settle" }, defaultTerm)).sweep;
    expect([sweeps("rescan"), sweeps("once")]).toEqual([2, 5]);
  });
});

describe("any ocean", () => {
  const layouts = fc
    .integer({ min: 1, max: 7 })
    .chain((side) =>
      fc.string({ unit: fc.constantFrom(..."LMS.."), minLength: side * side, maxLength: side * side }),
    );

  it("ends, never gains a fish or loses an L, and leaves prey only where there is no L", () => {
    fc.assert(
      fc.property(layouts, fc.constantFrom(...readings), (layout, reading) => {
        const sizes = [layout, ...turns(layout, reading)].map(fishIn);
        expect(sizes.every((size, at) => at === 0 || [0, 1].includes(sizes[at - 1] - size))).toBe(true);
        const [before, after] = [countsOf(layout), countsOf(endOf(layout, reading))];
        expect(after.L).toBeGreaterThanOrEqual(before.L);
        expect(after.L - before.L).toBeLessThanOrEqual((before.S - after.S) / 3);
        expect(after.L > 0 && after.M + after.S > 0).toBe(false);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("is laid out by its seed alone, with the counts asked for", () => {
    const counts = { L: 2, M: 3, S: 11 };
    expect(countsOf(seededLayout(counts, 4, "a"))).toEqual(counts);
    expect(seededLayout(counts, 4, "a")).toBe(seededLayout(counts, 4, "a"));
    expect(seededLayout(counts, 4, "a")).not.toBe(seededLayout(counts, 4, "b"));
  });
});
