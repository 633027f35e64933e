import { messageOf } from "../input-error.js";
import { openSubmission } from "../intake/open-submission.js";
import { fileNamer } from "./file-names.js";
import { handInFingerprint } from "./fingerprint.js";
import type { Builder } from "./judging/builder.js";
import { judgeTask } from "./judging/judge-task.js";
import { reachVerdict } from "./judging/reach-verdict.js";
import type { Checked } from "./results.js";
import { emptyResults } from "./scoring/empty-results.js";
import { feedbackFor } from "./scoring/feedback.js";
import { score, type Unscored } from "./scoring/score.js";

/** Grades one submission in this thread, and stores nothing. */
export async function checkSubmission(path: string, builder: Builder): Promise<Checked> {
  const { config } = builder;
  const submission = await openSubmission(path, builder.intakeOptions);
  const { student } = submission;
  const unscored: Unscored = { student, fileName: fileNamer([student.id])(student.id), notes: [] };
  try {
    const handIn = await submission.read();
    unscored.notes = handIn.notes;
    unscored.fingerprint = handInFingerprint(handIn);
    // The game gets ready while the compiler starts. Whatever fails in that will fail again when it judges.
    const preparing = config.game.prepare?.(builder.context).catch(() => undefined);
    const [built] = await Promise.all([builder.build(handIn), preparing]);
    unscored.verdict = await reachVerdict(built, config.game, judgeTask);
  } catch (error) {
    unscored.problem = messageOf(error);
  }
  const results = emptyResults(config, builder.settings.sandbox);
  const feedback = feedbackFor(results, score(unscored, config.rules), unscored.verdict);
  return { results: { ...results, submissions: [feedback.result] }, feedback };
}
