import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { writeAtomically } from "../files/write-atomically.js";
import type { Feedback, Results } from "../grade/results.js";
import { classPage } from "./html/class-page.js";
import { studentPage } from "./html/student-page.js";
import { feedbackText } from "./text/feedback-text.js";
import { plainText } from "./text/text-style.js";

/** Writes `index.html`. `feedbackOf` gives the examples that it shows. */
export async function writeClassPage(
  dir: string,
  results: Results,
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<void> {
  await writeAtomically(join(dir, "index.html"), await classPage(results, feedbackOf));
}

/** Writes a page and a text in `students/`. */
export async function writeStudentReports(dir: string, feedback: Feedback): Promise<void> {
  const stem = stemOf(dir, feedback.result.fileName);
  await writeIfChanged(`${stem}.html`, studentPage(feedback));
  await writeIfChanged(`${stem}.txt`, feedbackText(feedback, plainText));
}

export async function removeReports(dir: string, fileName: string): Promise<void> {
  for (const ending of ["html", "txt"]) await rm(`${stemOf(dir, fileName)}.${ending}`, { force: true });
}

function stemOf(dir: string, fileName: string): string {
  return join(dir, "students", basename(fileName));
}

/** A regrade changes few reports, and reading one is much cheaper than writing it. */
async function writeIfChanged(path: string, text: string): Promise<void> {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) await writeAtomically(path, text);
}
