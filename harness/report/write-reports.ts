import { join } from "node:path";
import { writeAtomically } from "../files/write-atomically.js";
import type { Feedback, Results } from "../grade/results.js";
import { feedbackText } from "./text/feedback-text.js";
import { plainText } from "./text/text-style.js";

/** Writes each student's report in `students/`. It holds one student's feedback at a time. */
export async function writeReports(
  dir: string,
  results: Results,
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<void> {
  for (const { id, fileName } of results.submissions) {
    await writeAtomically(
      join(dir, "students", `${fileName}.txt`),
      feedbackText(await feedbackOf(id), plainText),
    );
  }
}
