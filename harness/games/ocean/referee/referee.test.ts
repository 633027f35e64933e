import { describe, expect, it } from "vitest";
import { readings } from "../../../../reference/ocean/reading.js";
import { defaultTerm as term } from "../../../../reference/ocean/term-rules.js";
import { faultNamed, judgeModel, rulesWith } from "../testing/model-program.js";
import { watchableProgram } from "../testing/watchable-program.js";

const watched = (texts, { turn, stop } = readings[0], options = {}) =>
  judgeModel(watchableProgram({ term, turn, faults: texts.map((text) => faultNamed(text)) }, stop), options);
const verdictOn = (id, { rules }) => rules.find((rule) => rule.id === id);

describe("turns that can be read in two ways", () => {
  it.each([
    ["M fish eat L fish", "M fish eat L fish"],
    ["fish swim onto other fish, which vanish", "fish swim onto other fish"],
    ["fish swim in the same turn as a meal", "fish swim in the same turn as a meal"],
    ["fish move away from the prey that they eat", "fish end a meal in another cell than their prey's"],
    ["fish can eat right after a swim, in the same turn", "fish eat in the same turn as a swim"],
    [
      "fish looking any way past the edge eat fish at the opposite edge",
      "fish eat fish that are not next to them",
    ],
    ["L fish do not eat M fish (only for prey on the TOP)", "L fish do not eat M fish on the TOP"],
    ["fish do not swim right along the floor", "fish in the last row never swim right"],
    ["sweep goes from the bottom row up", "sweep goes from the bottom row up"],
    ["grown fish print as L but can still be eaten like an M", "grown fish can still be eaten"],
    ["simulation ends after 3 sweeps, finished or not", "simulation ends after 3 sweeps, finished or not"],
  ])("%s", async (text, fault) => {
    const { rule } = faultNamed(text);
    const judgement = await watched([text], readings[2]);
    expect(judgement.watched).toBe(true);
    expect(rulesWith("fail", judgement)).toEqual([rule]);
    expect(rulesWith("unknown", judgement)).toEqual([]);
    expect(verdictOn(rule, judgement).fault).toContain(fault);
  });
});

it("charges turn flags that are never cleared to stop", async () => {
  const fault =
    "simulation runs down too soon, because a cell that a fish has moved into never gets another turn";
  const judgement = await watched([fault], readings[2]);
  // No M moves more than once, so none has a third meal.
  expect([rulesWith("fail", judgement), rulesWith("unknown", judgement)]).toEqual([["stop"], ["growth"]]);
});

describe("several faults", () => {
  it("are all found, and the rules beside them still pass", async () => {
    const judgement = await watched([
      "L fish eat L fish",
      "M fish looking LEFT do not see prey in the first column",
      "L fish try BOTTOM before RIGHT",
      "M fish grow on their second meal",
      "S fish never swim right",
      "sweep goes through each row from right to left",
    ]);
    expect(rulesWith("fail", judgement)).toEqual([
      "food-chain",
      "adjacency",
      "eat-order",
      "growth",
      "swim",
      "scan-order",
    ]);
    expect(rulesWith("unknown", judgement)).toEqual([]);
  });

  it("leave a rule unknown where it cannot show, and say what is in the way", async () => {
    const judgement = await watched(["M fish do not eat S fish"]);
    expect(verdictOn("growth", judgement)).toMatchObject({
      status: "unknown",
      cause: "program",
      waitsFor: ["food-chain"],
    });
    expect(verdictOn("eat-order", judgement).status).toBe("pass");
  });
});

describe("the reading of a watched program", () => {
  it.each([readings[0], readings[3]])("is told from its turns: %j", async (reading) => {
    expect((await watched(["fish try TOP before LEFT"], reading)).reading).toEqual(reading);
  });

  it("is charged beside its faults where the course refuses it", async () => {
    const judgement = await watched(["M fish never grow"], readings[2], { readings: { turn: ["rescan"] } });
    expect(rulesWith("fail", judgement)).toEqual(["growth", "scan-order"]);
  });
});
