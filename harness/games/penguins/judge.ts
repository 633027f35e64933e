import type { InteractiveProgram, Program } from "../../run/program.js";
import type { JudgeContext, Replay } from "../game.js";
import type { Example, Judgement } from "../judgement.js";
import { readExample } from "./example.js";
import { readFixtures } from "./fixtures.js";
import { transcriptOf } from "./verdicts/evidence.js";
import { withDefects } from "./verdicts/defects.js";
import { failure, shortest, verdictsOf } from "./verdicts/verdicts.js";
import type { Options } from "./options.js";
import { referee } from "./referee.js";

export async function judge(
  program: Program,
  { seed, options, fixtureFolders }: JudgeContext<Options>,
): Promise<Judgement> {
  const brief = { seed, options, fixtures: await readFixtures(fixtureFolders) };
  const report = await withDefects(await referee(interactive(program), brief), interactive(program), options);
  const { reading, runs, fixtures, notes } = report;
  return { rules: verdictsOf(report), reading: reading ? { ...reading } : null, runs, fixtures, notes };
}

/** Scores and winners can only be read from many games, so the saved one is played among the others. */
export async function replay(
  program: Program,
  example: Example,
  { seed, options }: JudgeContext<Options>,
): Promise<Replay> {
  const saved = readExample(example);
  const heard = await referee(interactive(program), { seed, options, fixtures: [], saved });
  const report = await withDefects(heard, interactive(program), {
    memoryErrors: saved.rule === "finishes" && options.memoryErrors === "fail" ? "fail" : "ignore",
  });
  const here = shortest(
    report.breaches.filter(({ game, clock }) => (game ? game === report.saved : clock === saved.clock)),
    saved.rule,
  );
  const breach = here ?? shortest(report.breaches, saved.rule);
  if (breach) {
    const { message, evidence } = failure(breach, report.marks);
    return {
      status: "fail",
      message: here ? message : `The saved game no longer shows it, but another does. ${message}`,
      evidence,
    };
  }

  const standing = report.standings[saved.rule];
  if ("obstacle" in standing)
    return { status: "unreached", message: standing.obstacle, evidence: standing.evidence ?? [] };
  const from = report.saved?.turns[saved.typedMoves.length - 1]?.from;
  const evidence =
    report.saved && from !== undefined ? [transcriptOf(report.saved.log.slice(0, from + 1), from)] : [];
  return {
    status: "pass",
    message: `The rule ${saved.rule} holds, in the saved game and in the others.`,
    evidence,
  };
}

function interactive(program: Program): InteractiveProgram {
  if (program.kind !== "interactive")
    throw new Error("Penguins can only be played against an interactive program.");
  return program;
}
