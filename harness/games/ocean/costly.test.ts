import { describe, expect, it } from "vitest";
import { countsOf, seededLayout, sideOf } from "../../../reference/ocean/layout.js";
import { printLayout, printRun } from "../../../reference/ocean/print.js";
import { endOf } from "../../../reference/ocean/simulate.js";
import { defaultTerm as term } from "../../../reference/ocean/term-rules.js";
import type { BatchProgram, Outcome, Used } from "../../run/program.js";
import { Lab } from "./drive/lab.js";
import { predict } from "./faults/explanation.js";
import { faultNamed, judgeModel, modelProgram, rulesWith } from "./testing/model-program.js";

const correct = modelProgram((beginning) => endOf(beginning));
const waiting = { waitSeconds: 2 };

/** A program with the default budget, each of whose runs uses some time and is then changed. */
function costing(program: BatchProgram, used: Partial<Used>, change?: (outcome: Outcome) => object) {
  const costly = { ...program, submissionSeconds: 45, runs: 0 };
  costly.runBatch = async (requests, { charge } = {}) => {
    const outcomes: Outcome[] = [];
    for (const request of requests) {
      const [outcome] = await program.runBatch([request]);
      outcomes.push({ ...outcome!, ...change?.(outcome!) });
      costly.runs++;
      if (charge?.(outcomes.at(-1)!, { cpuSeconds: 0, waitSeconds: 0, ...used }) === false) break;
    }
    return outcomes;
  };
  return costly;
}

describe("a costly program", () => {
  it.each([
    ["waits 2 s", costing(correct, waiting), 23],
    ["waits 2 s, as a late sample has it", costing(correct, { waitSeconds: 1.9 }), 23],
    ["waits 2 s, and cannot be steered", costing({ ...correct, steerable: false }, waiting), 23],
    ["takes 0.8 s in a library", costing(correct, { cpuSeconds: 0.8 }), 57],
    ["takes 0.8 s of steps", costing(correct, { cpuSeconds: 0.3 }, () => ({ steps: 160e6 })), 57],
  ])("that %s keeps its points, on fewer runs and with a note", async (_, program, runs) => {
    const judgement = await judgeModel(program);
    expect(rulesWith("pass", judgement)).toHaveLength(13);
    expect(program.runs).toBe(runs);
    expect(judgement.notes).toEqual([expect.stringMatching(/judged on only \d+ oceans.*submissionSeconds/)]);
  });

  it("still fails the rule of a slip in one size, and is put up for review", async () => {
    const faults = [faultNamed("M fish try BOTTOM before RIGHT")];
    const faulty = modelProgram((beginning) => predict({ term, turn: "rescan", faults }, beginning));
    const judgement = await judgeModel(costing(faulty, waiting));
    expect(rulesWith("fail", judgement)).toEqual(["eat-order"]);
    expect(judgement.reviewReasons).toEqual([expect.stringContaining("limits.submissionSeconds")]);
  });

  it("fails random-placement for one layout", async () => {
    const fixed = { ...correct, steerable: false };
    fixed.runBatch = (requests) => correct.runBatch(requests.map(({ args }) => ({ args, seed: 1 })));
    expect(rulesWith("fail", await judgeModel(costing(fixed, waiting)))).toEqual(["random-placement"]);
  });

  it("has what could not be seen put down to us", async () => {
    const { rules } = await judgeModel(costing(correct, { waitSeconds: 14 }));
    const open = rules.filter(({ status }) => status !== "pass");
    expect(open.map(({ id }) => id)).toContain("random-placement");
    for (const rule of open) expect(rule).toMatchObject({ status: "unknown", cause: "harness" });
  });

  it("is read past its chatter, of which little is kept", async () => {
    const chatter = "Thinking hard about the fish\n".repeat(30_000);
    const lab = new Lab(costing(correct, {}, ({ stdout }) => ({ stdout: chatter + stdout })));
    const [trial] = await lab.run([{ args: [2, 3, 5, 10], seed: 1 }]);
    expect(trial?.end).toBe(endOf(trial!.beginning!));
    expect(trial?.outcome.stdout.length).toBeLessThan(10_000);
  });
});

describe("a program that prints for ever", () => {
  const flood = { kind: "stopped", limit: "output", allowed: "1 MB" };
  const flooding = (after: (stdout: string) => string) =>
    costing(correct, { cpuSeconds: 0.5 }, ({ stdout }) => ({ ...flood, stdout: after(stdout) }));

  it.each([
    ["chatter", (stdout: string) => stdout + "Bye\n".repeat(9999)],
    ["its END again", (stdout: string) => stdout + stdout.slice(stdout.indexOf("END")).repeat(99)],
    ["new games", (stdout: string) => stdout.repeat(99)],
    ["chatter, with no headings", (stdout: string) => stdout.replace(/BEGINNING|END/g, "Sea") + "Bye\n"],
  ])("after a right END fails only finishes: %s", async (_, after) => {
    const judgement = await judgeModel(flooding(after));
    expect(rulesWith("fail", judgement)).toEqual(["finishes"]);
    expect(rulesWith("pass", judgement)).toHaveLength(12);
  });

  it("has no END if its ocean goes on changing", async () => {
    const first = seededLayout({ L: 1, M: 2, S: 3 }, 4, "first");
    const other = seededLayout(countsOf(first), sideOf(first), "other");
    const lab = new Lab(flooding(() => `${printRun(first, other)}END:\n${printLayout(first)}\nBye\n`));
    const [trial] = await lab.run([{ args: [1, 2, 3, 4], seed: 1 }]);
    expect(trial).toMatchObject({ beginning: first, end: undefined });
  });
});
