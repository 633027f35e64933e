import type { SourceFile } from "../files/source-file.js";
import type { Replay } from "../games/game.js";
import type { Example } from "../games/judgement.js";
import { openSubmission } from "../intake/open-submission.js";
import type { Builder } from "./judging/builder.js";
import { withProgram } from "./judging/judge-task.js";
import { diagnosticEvidence } from "./judging/reach-verdict.js";
import { evidenceWithoutLines, lineHider } from "./scoring/without-lines.js";

/** Runs one submission on one example. A program that does not build fails it. */
export async function replay(
  path: string,
  example: Example,
  builder: Builder,
  wanted: { trace?: boolean } = {},
): Promise<Replay & { sources: SourceFile[] }> {
  const submission = await openSubmission(path, builder.intakeOptions);
  const built = await builder.build(await submission.read());
  const { sources } = built;
  if (built.kind === "failed") {
    return {
      status: "fail",
      message: built.reason,
      evidence: built.diagnostics.map(diagnosticEvidence),
      sources,
    };
  }
  const { task } = built;
  const replayed = await withProgram(task, (program, game) =>
    game.replay(program, example, task.context, wanted),
  );
  if (builder.config.detail === "full") return { ...replayed, sources };
  const { status, message, evidence } = replayed;
  return {
    status,
    message: lineHider(sources)(message),
    evidence: evidenceWithoutLines(evidence, sources),
    sources,
  };
}
