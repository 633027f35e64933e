import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededLayout } from "../../../reference/ocean/layout.js";
import { readings } from "../../../reference/ocean/reading.js";
import { handoutRules } from "../../../reference/ocean/rules.js";
import { endOf, simulate } from "../../../reference/ocean/simulate.js";
import { changedIn, defaultTerm } from "../../../reference/ocean/term-rules.js";
import { catalogueFor, defaultRulesAsFaults } from "./faults/catalogue/catalogue.js";
import { predict } from "./faults/explanation.js";
import { workedExample } from "./handout/worked-example.js";
import { termOf, termSchema } from "./term-schema.js";
import { faultNamed, judgeModel, modelProgram, rulesWith } from "./testing/model-program.js";
import { watchableProgram } from "./testing/watchable-program.js";

const anyTerm = fc
  .record({
    eatOrder: fc.shuffledSubarray(["left", "top", "right", "bottom"], { minLength: 4 }),
    swimOrder: fc
      .tuple(fc.constantFrom("top", "bottom"), fc.constantFrom("left", "right"))
      .chain((ways) => fc.shuffledSubarray(ways, { minLength: 2 })),
    mealsToGrow: fc.integer({ min: 1, max: 5 }),
  })
  .map(termOf);
const anyOcean = fc.string().map((seed) => seededLayout({ L: seed.length % 2, M: 4, S: 12 }, 5, seed));
const anyReading = fc.constantFrom(...readings);

describe("under any rules that a config takes", () => {
  it("the simulation ends well before the sweep at which a faulty one is cut off", () => {
    const ends = (term, reading, layout) =>
      void simulate(layout, handoutRules(reading, term), (_, { sweep }) => expect(sweep).toBeLessThan(50));
    fc.assert(fc.property(anyTerm, anyReading, anyOcean, ends), { seed: 1, numRuns: 100 });
  });

  it("the default rules, taken as faults, give the default's END", () => {
    const isSame = (term, reading, layout) =>
      predict({ term, turn: reading.turn, faults: defaultRulesAsFaults(term) }, layout, reading.stop) ===
      endOf(layout, reading);
    fc.assert(fc.property(anyTerm, anyReading, anyOcean, isSame), { seed: 2, numRuns: 200 });
  });

  it("known faults have distinct words, with no hole in them", () => {
    const areWorded = (term) => {
      const texts = catalogueFor(term).map(({ text }) => text);
      return new Set(texts).size === texts.length && !texts.join().includes("undefined");
    };
    fc.assert(fc.property(anyTerm, areWorded), { seed: 3, numRuns: 20 });
  });

  it("the worked example has another END if any one change is left out", () => {
    const showsEach = (term, reading) => {
      const { beginning, steps } = workedExample(term, reading);
      const end = endOf(beginning, reading, term);
      expect(steps.at(-1).after).toBe(end);
      for (const key of changedIn(term))
        expect(endOf(beginning, reading, { ...term, [key]: defaultTerm[key] })).not.toBe(end);
    };
    fc.assert(fc.property(anyTerm, anyReading, showsEach), { seed: 4, numRuns: 6 });
  });
});

it("takes sides in capitals, and up and down", () => {
  expect(termSchema.parse({ swimOrder: ["LEFT", "up"] }).swimOrder).toEqual(["left", "top"]);
});

describe("in a changed term", () => {
  const rules = { eatOrder: ["right", "bottom", "left", "top"], swimOrder: ["top", "left"], mealsToGrow: 4 };
  const term = termOf(rules);

  it.each([
    ["fish do not swim left along the first row", "fish in the first row never swim left"],
    ["fish swim right in place of left", "fish swim to another cell than the one above or on the left"],
    ["fish swim down, else right", "fish never swim left; fish never swim up"],
    ["M fish grow on their fifth meal", "M fish can stay M after their fourth meal"],
    ["L fish try LEFT before BOTTOM", "L fish try LEFT before BOTTOM"],
  ])("%s is named in its words", async (text, words) => {
    const fault = faultNamed(text, term);
    const judgement = await judgeModel(watchableProgram({ term, turn: "once", faults: [fault] }), { rules });
    expect([rulesWith("fail", judgement), rulesWith("unknown", judgement)]).toEqual([[fault.rule], []]);
    expect(judgement.rules.find(({ id }) => id === fault.rule).fault).toContain(words);
    expect(judgement.instructorNotes).toBeUndefined();
  });

  it.each([
    ["every default rule", defaultTerm, ["eat-order", "growth", "swim"], 1],
    ["only the default swims", { ...term, swimOrder: defaultTerm.swimOrder }, ["swim"], undefined],
  ])("a program that cannot be watched, and keeps %s, fails just that", async (_, kept, failed, notes) => {
    const judgement = await judgeModel(
      modelProgram((beginning) => endOf(beginning, readings[1], kept)),
      { rules },
    );
    expect([rulesWith("fail", judgement), rulesWith("unknown", judgement)]).toEqual([failed, []]);
    expect(judgement.instructorNotes?.length).toBe(notes);
  });
});
