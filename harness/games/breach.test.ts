import { expect, it } from "vitest";
import { type Breach, type Coverage, verdictsOf } from "./breach.js";

const breach = (rule: string, message: string): Breach => ({ rule, message, fault: "slips", evidence: [] });

it("fails a rule on its first breach, passes one on proof, and leaves the rest waiting for what failed", () => {
  const coverage: Record<string, Coverage> = {
    moves: { proof: "Never asked for." },
    board: { proof: "All were right." },
    score: { cause: "program", message: "No game ended.", waitsFor: ["board", "moves"] },
  };
  const breaches = [breach("moves", "First."), breach("moves", "Second.")];
  expect(verdictsOf(["board", "moves", "score"], breaches, (rule) => coverage[rule]!)).toEqual([
    { id: "board", status: "pass", message: "All were right.", evidence: [] },
    { id: "moves", status: "fail", message: "First.", fault: "slips", evidence: [] },
    {
      id: "score",
      status: "unknown",
      cause: "program",
      message: "No game ended.",
      waitsFor: ["moves"],
      evidence: [],
    },
  ]);
});
