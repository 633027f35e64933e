import { basename, join } from "node:path";
import { writeAtomically } from "../../files/write-atomically.js";
import { examplesFolderName, saveExamples } from "../examples/save-examples.js";
import { type OpenResults, openResults, resultsFileName, withFeedback } from "../open-results.js";
import type { Results } from "../results.js";
import { detailsOf } from "../scoring/feedback.js";
import { VerdictStore } from "./verdict-store.js";

export interface Published extends OpenResults {
  /** What the folder held before. */
  previous: Results | undefined;
}

/** Writes results.json and the examples beside the verdicts that they come from, and clears away what is stale. */
export async function publish(folder: string, unsorted: Results): Promise<Published> {
  const collator = new Intl.Collator("en", { numeric: true });
  const submissions = unsorted.submissions.toSorted(
    (a, b) => collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1),
  );
  const results = { ...unsorted, submissions };
  const previous = (await openResults(folder).catch(() => undefined))?.results;
  await writeAtomically(join(folder, resultsFileName), `${JSON.stringify(results, null, 2)}\n`);

  const store = new VerdictStore(folder);
  const examplesOf = (fileName: string): string => join(folder, examplesFolderName, basename(fileName));
  const fileNames = new Set(submissions.map(({ fileName }) => fileName));
  for (const { fileName } of previous?.submissions ?? []) {
    if (!fileNames.has(fileName)) await saveExamples(examplesOf(fileName), {});
  }
  for (const result of submissions) {
    const verdict = result.verdict ? await store.get(result.verdict) : undefined;
    await saveExamples(examplesOf(result.fileName), detailsOf(results.game, result, verdict));
  }

  // After a partial run, such as one with no JDK, the earlier verdicts may yet be wanted.
  if (results.shard === undefined && submissions.every(({ status }) => status === "graded")) {
    await store.keepOnly(submissions.flatMap(({ verdict }) => verdict ?? []));
  }
  return { ...withFeedback(folder, results), previous };
}
