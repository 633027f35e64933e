import { describe, expect, it } from "vitest";
import { countsOf, fishIn, seededLayout, sideOf } from "../../../reference/ocean/layout.js";
import { printRun } from "../../../reference/ocean/print.js";
import { readings } from "../../../reference/ocean/reading.js";
import { endOf } from "../../../reference/ocean/simulate.js";
import { defaultTerm as term } from "../../../reference/ocean/term-rules.js";
import { predict } from "./faults/explanation.js";
import { catalogueFor } from "./faults/catalogue/catalogue.js";
import { simulationRules } from "./rules.js";
import { faultNamed, judgeModel, modelProgram, rulesWith } from "./testing/model-program.js";
import { watchableProgram } from "./testing/watchable-program.js";

const catalogue = catalogueFor(term);
const withFaults = (faults, { turn, stop } = readings[0]) =>
  modelProgram((beginning) => predict({ term, turn, faults }, beginning, stop));
const verdictOn = (id, { rules }) => rules.find((rule) => rule.id === id);

/** A correct program whose outcomes are then changed. */
function altered(change) {
  const program = modelProgram((beginning) => endOf(beginning));
  const runBatch = async (requests) =>
    (await program.runBatch(requests)).map((outcome, at) => ({
      ...outcome,
      ...change(requests[at].args.map(Number), outcome),
    }));
  return { ...program, runBatch };
}

describe("known faults in a program that cannot be watched", () => {
  it("have distinct words", () => {
    expect(new Set(catalogue.map(({ text }) => text)).size).toBe(catalogue.length);
  });

  const spread = catalogue
    .filter((_, index) => index % 31 === 5)
    .map((fault, index) => [fault.text, fault, readings[index % 4]]);
  it.each(spread)("%s: costs its own rule, and has a small example", async (_, fault, reading) => {
    const judgement = await judgeModel(withFaults([fault], reading));
    expect(rulesWith("pass", judgement)).toHaveLength(12);
    const { status, inferred, example } = verdictOn(fault.rule, judgement);
    expect([status, inferred]).toEqual(["fail", undefined]);
    expect(fishIn(example.beginning)).toBeLessThanOrEqual(6);
  });

  it("are found two at once, each with an example that shows it alone", async () => {
    const faults = ["M fish try BOTTOM before RIGHT", "S fish swim right before down"].map((text) =>
      faultNamed(text),
    );
    const judgement = await judgeModel(withFaults(faults));
    expect(rulesWith("fail", judgement)).toEqual(["eat-order", "swim"]);
    for (const fault of faults) {
      const { message, example } = verdictOn(fault.rule, judgement);
      expect(message).toBe(`Your ${fault.text}.`);
      expect(
        predict(
          { term, turn: "rescan", faults: faults.filter((other) => other !== fault) },
          example.beginning,
        ),
      ).toBe(endOf(example.beginning));
    }
  });

  it("cost nothing where no output can show them", async () => {
    const judgement = await judgeModel(
      withFaults([faultNamed("S fish eat L fish (only for prey on the LEFT)")]),
    );
    expect(rulesWith("pass", judgement)).toHaveLength(13);
  });

  it("leave a rule unknown when they keep it from showing", async () => {
    const judgement = await judgeModel(withFaults([faultNamed("fish never eat")]));
    expect(rulesWith("fail", judgement)).toEqual(["food-chain"]);
    expect(verdictOn("eat-order", judgement)).toMatchObject({ status: "unknown", cause: "program" });
    expect(verdictOn("swim", judgement).status).toBe("pass");
  });
});

describe("faults outside the catalogue", () => {
  const eatsTwiceIntoOneCell = (base) => {
    const places = new Map();
    return {
      digest(world, meal) {
        const earlier = places.get(meal.fish) ?? [];
        places.set(meal.fish, [...earlier, meal.to]);
        if (!earlier.includes(meal.to)) base.digest(world, meal);
      },
    };
  };

  it("earn no rule of the simulation where nothing gives every END", async () => {
    const judgement = await judgeModel(withFaults([{ change: eatsTwiceIntoOneCell }], readings[2]));
    expect(rulesWith("pass", judgement)).toEqual(["finishes", "output", "setup", "random-placement"]);
    expect(verdictOn("swim", judgement)).toMatchObject({ status: "unknown", cause: "harness" });
  });

  it("are named where the program can be watched", async () => {
    const judgement = await judgeModel(
      watchableProgram({ term, turn: "once", faults: [{ change: eatsTwiceIntoOneCell }] }),
    );
    expect(rulesWith("fail", judgement)).toEqual(["growth"]);
    expect(rulesWith("pass", judgement)).toHaveLength(12);
  });

  it("names stop for any way of ending too soon", async () => {
    const change = (base) => ({
      isOver: (world, last) => world.sweep > fishIn(world.ocean.layout()) || base.isOver(world, last),
    });
    expect(rulesWith("fail", await judgeModel(withFaults([{ change }], readings[2])))).toEqual(["stop"]);
  });
});

describe("programs that do not simulate", () => {
  let fresh = 0;
  it.each([
    ["BEGINNING twice", (beginning) => beginning],
    [
      "an END from the arguments",
      (beginning) => "L".repeat(countsOf(beginning).L).padStart(beginning.length, "."),
    ],
    [
      "the END of another ocean",
      (beginning) => endOf(seededLayout(countsOf(beginning), sideOf(beginning), `${fresh++}`)),
    ],
  ])("fail all nine rules for %s", async (_, end) => {
    expect(rulesWith("fail", await judgeModel(modelProgram(end)))).toEqual(simulationRules);
  });

  it("fail only output where BEGINNING is printed afterwards", async () => {
    const judgement = await judgeModel(
      altered((_, { stdout }) => ({
        stdout: `BEGINNING:${stdout.split("END:")[1]}END:${stdout.split("END:")[1]}`,
      })),
    );
    expect(rulesWith("fail", judgement)).toEqual(["output"]);
    expect(rulesWith("unknown", judgement)).toEqual(expect.arrayContaining([...simulationRules]));
  });
});

describe("edges", () => {
  it("notes a clean refusal of odd arguments, and judges the rest", async () => {
    const judgement = await judgeModel(
      altered(([x, y, z, a]) => (x * y * z === 0 || x + y + z === a * a ? { stdout: "No.\n", code: 1 } : {})),
    );
    expect(rulesWith("pass", judgement)).toHaveLength(13);
    expect(judgement.notes.join()).toContain("declines some oceans");
  });

  it("does not pass setup or output where only an empty ocean is ever printed", async () => {
    const crash = { kind: "crashed", error: "Oops", trace: "Oops", stdout: "" };
    const judgement = await judgeModel(altered(([x, y, z]) => (x + y + z > 0 ? crash : {})));
    expect(rulesWith("pass", judgement)).toEqual([]);
    expect(judgement.reviewReasons).toEqual([
      expect.stringMatching(/^It did not finish 99% of its runs: it crashes/),
    ]);
  });

  it("fails output for an ordinary ocean that is refused", async () => {
    expect(
      rulesWith("fail", await judgeModel(altered(([, , , a]) => (a === 4 ? { stdout: "No.\n" } : {})))),
    ).toEqual(["output"]);
  });

  it("accepts one sweep on an ocean of only L fish under all-large", async () => {
    const oneSweep = {
      change: (base) => ({ isOver: (world, last) => last !== undefined && base.isOver(world, last) }),
    };
    const judgement = await judgeModel(withFaults([oneSweep], readings[3]), {
      readings: { stop: ["all-large"] },
    });
    expect([rulesWith("fail", judgement), judgement.reading]).toEqual([[], readings[3]]);
  });

  it("keeps a program to one reading of a turn", async () => {
    const mixed = modelProgram((beginning) =>
      endOf(beginning, readings[sideOf(beginning) % 2 === 0 ? 0 : 2]),
    );
    expect(rulesWith("pass", await judgeModel(mixed))).toEqual([
      "finishes",
      "output",
      "setup",
      "random-placement",
    ]);
  });

  it.each([
    ["cells that a size never gets", (layout) => layout.replace(/^L(.*)\./, ".$1L"), "fail"],
    ["a mild bias", (layout, seed) => (seed % 3 === 0 ? layout : layout.replace(/^L(.*)\./, ".$1L")), "pass"],
    [
      "sizes that always come in order",
      (layout) => ((fish) => layout.replace(/\w/g, () => fish.shift()))(layout.match(/\w/g)?.sort()),
      "fail",
    ],
  ])("random-placement: %s", async (_, skew, status) => {
    let seed = 0;
    const program = altered(([L, M, S, side]) => {
      const layout = skew(seededLayout({ L, M, S }, side, `${++seed}`), seed);
      return { stdout: printRun(layout, endOf(layout)) };
    });
    expect(verdictOn("random-placement", await judgeModel({ ...program, steerable: false })).status).toBe(
      status,
    );
  });
});

describe("a course's demands", () => {
  it.each([
    [{ turn: ["rescan"] }, "scan-order"],
    [{ stop: ["settle", "between"] }, "stop"],
  ])("charge a refused reading to one rule, with an example (%j)", async (accepted, rule) => {
    const judgement = await judgeModel(withFaults([], readings[3]), { readings: accepted });
    expect(rulesWith("fail", judgement)).toEqual([rule]);
    expect(verdictOn(rule, judgement).example.beginning).toMatch(/[LMS]/);
  });

  it("fail another output style only when strict", async () => {
    const dotted = altered((_, { stdout }) => ({ stdout: stdout.replaceAll("__", ".") }));
    expect(rulesWith("fail", await judgeModel(dotted))).toEqual([]);
    expect(rulesWith("fail", await judgeModel(dotted, { strictOutput: true }))).toEqual(["output"]);
    expect(rulesWith("fail", await judgeModel(withFaults([]), { strictOutput: true }))).toEqual([]);
  });
});
