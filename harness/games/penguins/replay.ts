import type { Program } from "../../run/program.js";
import type { JudgeContext, Replay } from "../game.js";
import type { Example } from "../judgement.js";
import { readExample } from "./example.js";
import { observe } from "./judge.js";
import type { Options } from "./options.js";
import { transcriptOf } from "./verdicts/evidence.js";
import { plainest, withEvidence } from "./verdicts/observed.js";

/** Scores and winners can only be read from many games, so the saved one is played among the others. */
export async function replay(
  program: Program,
  example: Example,
  { seed, options }: JudgeContext<Options>,
): Promise<Replay> {
  const saved = readExample(example);
  const memoryErrors = saved.rule === "finishes" && options.memoryErrors === "fail" ? "fail" : "ignore";
  const report = await observe(program, { seed, options: { ...options, memoryErrors }, fixtures: [], saved });
  const own = report.breaches.filter(({ game, clock }) =>
    game ? game === report.saved : clock === saved.clock,
  );
  const breach = plainest(own, saved.rule) ?? plainest(report.breaches, saved.rule);
  if (breach) {
    const { message, evidence } = withEvidence(breach, report.drawing);
    const lead = own.includes(breach) ? "" : "The saved game no longer shows it, but another does. ";
    return { status: "fail", message: lead + message, evidence };
  }

  const coverage = report.coverage[saved.rule];
  if ("cause" in coverage)
    return { status: "unreached", message: coverage.message, evidence: coverage.evidence ?? [] };
  const from = report.saved?.turns[saved.typedMoves.length - 1]?.from;
  const evidence = report.saved && from ? [transcriptOf(report.saved.log.slice(0, from + 1), from)] : [];
  const message = `The rule ${saved.rule} holds, in the saved game and in the others.`;
  return { status: "pass", message, evidence };
}
