import { expect, it } from "vitest";
import { defaultTerm as term } from "../../../../reference/ocean/term-rules.js";
import { chooseDeeds } from "./choose-deeds.js";

const preyAboveIsGone = { term, before: ".S.L", after: "...L", at: 3 };
const slipsBeside = (other) => chooseDeeds([preyAboveIsGone, other]).get(preyAboveIsGone).deed.slips;

it("takes a meal above and a swim back for what they are, where a fish is seen to go on from such a meal", () => {
  expect(slipsBeside({ term, before: "SSMM", after: ".M.M", at: 2 })).toEqual(["swims-after-meal"]);
});

it.each([
  ["eats twice from its own cell", { before: "S.LS", after: "..L.", at: 2 }],
  ["goes on from a meal on another side", { before: "S.SL", after: "L...", at: 3 }],
])("takes them for a meal in place where a fish only %s", (_, change) => {
  expect(slipsBeside({ term, ...change })).toEqual(["eats-in-place"]);
});
