import { describe, expect, it } from "vitest";
import type { InteractiveProgram, Reply } from "../../run/program.js";
import { fixtureFaults, programFaults } from "./faults/known-faults.js";
import { type ModelDialect, modelDialects } from "./faults/model-dialects.js";
import { correctDecisions, type Decisions, modelProgram } from "./faults/model-program.js";
import { judge } from "./judge.js";
import { optionsSchema } from "./options.js";

const [tiles, , words] = modelDialects as [ModelDialect, ModelDialect, ModelDialect];

function model(dialect: ModelDialect, name?: string, more: Partial<Decisions> = {}): InteractiveProgram {
  const correct = correctDecisions(dialect.reading);
  const known = [...fixtureFaults, ...programFaults].find(({ fault }) => fault === name);
  expect(known?.fault).toBe(name);
  return modelProgram({ ...correct, ...known?.apply(correct), ...more }, dialect);
}

const judged = (program: InteractiveProgram, options: object = {}) =>
  judge(program, { seed: "test", options: optionsSchema.parse(options), fixtures: [], fewestGames: 30 });

async function unpassed(program: InteractiveProgram, options?: object) {
  return (await judged(program, options)).rules.filter(({ status }) => status !== "pass");
}

/** Changes each reply to a start, which is told how many lines came with it. */
function altered(
  program: InteractiveProgram,
  change: (reply: Reply, lines: number) => Reply,
): InteractiveProgram {
  return {
    ...program,
    start: async (play) =>
      (await program.start(play)).map((reply) => change(reply, play.lines.length)) as [Reply],
  };
}

describe("a breach that the audit's faults leave to another check", () => {
  // Near enough to the right one for each result to come up, since the referee plays on for one that does not.
  const wrongAiScore: Partial<Decisions> = {
    points: (visited, side) => visited.slice(1).map((fish) => (side === "ai" ? 2 : fish)),
  };
  const silent = { ...words, results: { player: "", ai: "", tie: "" } };
  const quitter = altered(model(words), () => ({ kind: "exited", code: 0, stdout: "To do\n" }));
  const overrunner: InteractiveProgram = {
    ...model(words),
    inspect: async () => ({ defect: { kind: "memory", description: "overruns" } }),
  };

  it.each<[string[], InteractiveProgram, object?]>([
    [["exits before the game", "prints no board"], quitter],
    [["crashes"], model(words, undefined, { dies: () => "crashes" })],
    [["has a memory error"], overrunner, { memoryErrors: "fail" }],
    [["an inner tile has the wrong value"], model(words), { board: Array(6).fill(Array(6).fill(1)) }],
    [
      ["both penguins can start on one tile"],
      model(words, undefined, { start: () => ({ player: 0, ai: 0 }) }),
    ],
    [["crashes after an illegal move"], model(words, "an illegal move crashes it")],
    [["an illegal move uses up the turn"], model(words, "an illegal move uses up the turn")],
    [["an illegal move changes the board"], model(tiles, "an illegal move removes a tile")],
    [
      ["ends while the player can move", "the AI's score is wrong"],
      model(words, "ends when the AI is stuck", wrongAiScore),
    ],
    [
      ["ends while the AI can move", "the AI's score is wrong"],
      model(words, "ends when the player is stuck", wrongAiScore),
    ],
    [["a final score is not printed"], model({ ...words, scores: () => "Game over." })],
    [["the winner is not named rightly"], model(silent)],
  ])("is named: %j", async (faults, program, options) => {
    const failed = (await unpassed(program, options)).filter(({ status }) => status === "fail");
    expect(failed.map(({ fault }) => fault)).toEqual(faults);
  });
});

describe("a report", () => {
  const framed = (top: string, sides: string): ModelDialect => ({
    ...words,
    draw: (symbols) =>
      `${top}\n  +-----------+\n${words
        .draw(symbols)
        .trim()
        .replace(/^/gm, (_, at) => `${sides[at / 12]} | `)}\n`,
  });

  it.each([
    ["its own labels", framed("    a b c d e f", "654321"), "654321", "abcdef"],
    ["its moves, where its board has none", { ...tiles, draw: words.draw }, "123456", "123456"],
    ["nothing, where it numbers nothing", words, undefined, undefined],
  ])("numbers rows and columns by %s", async (_, dialect, rows, columns) => {
    const [{ evidence }] = (await unpassed(model(dialect, "the player erases its whole path"))) as [never];
    const grid = { rowLabels: rows && [...rows], columnLabels: columns && [...columns] };
    const { grids } = evidence[0] as { grids: (typeof grid)[] };
    expect(grids.map(({ rowLabels, columnLabels }) => ({ rowLabels, columnLabels }))).toEqual([
      grid,
      grid,
      grid,
    ]);
  });

  it("opens with what the program did", async () => {
    const [verdict] = await unpassed(model(words, "accepts an illegal move: onto-gap"));
    expect(verdict?.message).toMatch(
      /^Your program accepted "[A-Z]+ \d"\. The move must be refused, since that lands on a gap\. That was at move 2 of a game\.$/,
    );
  });
});

describe("a rule with no breach", () => {
  it("is not passed on illegal moves that were never tried", async () => {
    // No game can be repeated past its start.
    const unrepeatable = altered(model(words), (reply, lines) =>
      lines > 0 ? { ...reply, stdout: "" } : reply,
    );
    expect(await unpassed(unrepeatable)).toMatchObject([
      { id: "illegal-moves", status: "unknown", cause: "harness" },
    ]);
  });

  it("waits for the fault that is in its way", async () => {
    const verdicts = await unpassed(
      model(words, undefined, {
        dies: ({ tiles }) => tiles.filter((value) => !value).length > 4 && "crashes",
      }),
    );
    expect(verdicts.filter(({ status }) => status === "fail")).toMatchObject([{ id: "finishes" }]);
    expect(verdicts.find(({ id }) => id === "winner")).toMatchObject({
      cause: "program",
      waitsFor: ["finishes"],
    });
  });
});

describe("the config", () => {
  it("may ask for a total that leaves out the first and the last tile", async () => {
    const program = model(words, "neither side's first or last tile is counted");
    expect(await unpassed(program, { readings: { start: ["uncounted"] } })).toMatchObject([{ id: "score" }]);
    expect(await unpassed(program, { readings: { start: ["uncounted"], scoring: ["leaving"] } })).toEqual([]);
  });

  it("gets a note where the sanitizers fail, and no pass where it counts on them", async () => {
    const program = { ...model(words), inspect: async () => ({ problem: "There is no libasan." }) };
    const message = "Memory errors could not be looked for. There is no libasan.";
    expect((await judged(program)).notes).toEqual([message]);
    expect(await unpassed(program, { memoryErrors: "fail" })).toMatchObject([
      { id: "finishes", cause: "harness", message },
    ]);
  });
});

it("judges a slow program on fewer games, and still in full", async () => {
  const slow = altered(model(words), (reply) =>
    reply.kind === "waiting" ? { ...reply, steps: 1e8 } : reply,
  );
  const [usual, { runs, rules, notes }] = [
    await judged(model(words)),
    await judged({ ...slow, submissionSeconds: 45 }),
  ];
  expect(runs).toBeLessThan(usual.runs);
  expect(notes).toContainEqual(expect.stringContaining(`judged on only ${runs} games`));
  expect(rules.filter(({ status }) => status !== "pass")).toEqual([]);
});
