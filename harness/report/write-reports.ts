import { existsSync, readFileSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../files/write-atomically.js";
import type { Feedback, Results } from "../grade/results.js";
import { classPage } from "./html/class-page.js";
import { generatorTag } from "./html/page.js";
import { studentPage } from "./html/student-page.js";
import { feedbackText } from "./text/feedback-text.js";
import { plainText } from "./text/text-style.js";

/** Writes `index.html`, and a page and a text in `students/` for each student, reading one at a time. */
export async function writeReports(
  dir: string,
  results: Results,
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<void> {
  const folder = join(dir, "students");
  await writeIfChanged(join(dir, "index.html"), await classPage(results, feedbackOf));
  await removeStale(folder, new Set(results.submissions.map(({ fileName }) => fileName)));
  for (const { id, fileName } of results.submissions) {
    const feedback = await feedbackOf(id);
    await Promise.all([
      writeIfChanged(join(folder, `${fileName}.html`), studentPage(feedback)),
      writeIfChanged(join(folder, `${fileName}.txt`), feedbackText(feedback, plainText)),
    ]);
  }
}

/** A regrade changes few reports, and reading one is much cheaper than writing it. */
async function writeIfChanged(path: string, text: string): Promise<void> {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) await writeAtomically(path, text);
}

/** Removes the reports of students who are gone, and no file that we did not write. */
async function removeStale(folder: string, current: Set<string>): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const stem = /^(.*)\.html$/.exec(entry.name)?.[1];
    if (stem === undefined || current.has(stem) || !entry.isFile()) continue;
    if (!readFileSync(join(folder, entry.name), "utf8").includes(generatorTag)) continue;
    await rm(join(folder, `${stem}.txt`), { force: true });
    await rm(join(folder, entry.name));
  }
}
