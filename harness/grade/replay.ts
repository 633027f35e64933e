import type { SourceFile } from "../files/source-file.js";
import type { Replay } from "../games/game.js";
import type { Example } from "../games/judgement.js";
import { openSubmission } from "../intake/open-submission.js";
import type { Builder } from "./judging/builder.js";
import { withProgram } from "./judging/judge-task.js";
import { diagnosticEvidence } from "./judging/reach-verdict.js";

/** Runs one submission on one example. A program that does not build fails it. */
export async function replay(
  path: string,
  example: Example,
  builder: Builder,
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
  return {
    ...(await withProgram(task, (program, game) => game.replay(program, example, task.context))),
    sources,
  };
}
