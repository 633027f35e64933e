import { existsSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { removeDrafts } from "../files/write-atomically.js";
import { fingerprintOf } from "../files/fingerprint.js";
import type { Decision, Rubric } from "../grade/overrides/standing.js";
import type { Results, SubmissionResult } from "../grade/results.js";
import { removeReports, writeClassPage, writeStudentReports } from "../report/write-reports.js";
import type { CopyJudge } from "./copy-judge.js";
import { mark, type Marked } from "./mark.js";
import { names } from "./names.js";
import type { OutputFolder } from "./output-folder.js";
import { findOwners } from "./owners.js";
import { assertNothingIsOverwritten } from "./place.js";
import type { Entry, Stored } from "./record.js";
import { saveExamples } from "./save-examples.js";

/** A class's marks, with every override applied. */
export interface Published extends Stored {
  /** By student's id. */
  decisionsOf: Map<string, Decision[]>;
  rubric: Rubric;
}

/** Students marked at once. It bounds the verdicts in memory, and lets several copies be judged together. */
const lanes = 8;

const collator = new Intl.Collator("en", { numeric: true });

/**
 * Brings the results and reports up to date with the overrides. Only what has changed is written, and
 * results.json last. If this is interrupted, the next command writes everything. So does a new grading, which
 * gives the results that it `replaced`. Given what it published before, it marks only those whose overrides differ.
 */
export async function publish(
  folder: OutputFolder,
  stored: Stored | Published,
  judge: CopyJudge,
  replaced?: { submissions: SubmissionResult[] },
): Promise<Published> {
  const { submissions: before, ...heading } = stored.results;
  const { decisions, rubric, files } = await folder.overrides.read(
    stored.record.overrideFiles,
    heading.rules,
  );
  const { entries, decisionsOf, strays } = findOwners(stored.record.students, decisions, heading.shard);
  for (const { origin, student } of heading.shard ? [] : strays) {
    folder.warn(`${origin} has an override for "${student}", who is not in this class.`);
  }

  const earlier = new Map(before.map((result) => [result.id, result]));
  const grading = fingerprintOf({ ...heading, shard: undefined, run: undefined });
  const marking = { stored, grading, rubric, verdicts: folder.verdicts, judge };
  const unfinished = join(folder.path, names.unfinished);
  const writesAll = replaced !== undefined || existsSync(unfinished);
  let isWriting = false;
  const beginWriting = (): void => {
    if (isWriting) return;
    assertNothingIsOverwritten(folder.path);
    writeFileSync(unfinished, "");
    isWriting = true;
  };
  const applied =
    !writesAll && "rubric" in stored && isDeepStrictEqual(stored.rubric, rubric)
      ? stored.decisionsOf
      : undefined;
  const markOne = async (entry: Entry): Promise<Marked> => {
    const { id } = entry.student;
    const [result, theirs] = [earlier.get(id), decisionsOf.get(id)];
    if (result && applied && isDeepStrictEqual(applied.get(id), theirs))
      return { entry, result, isNew: false };
    const marked = await mark(entry, theirs ?? [], result, marking);
    if (!marked.isNew && !writesAll) return marked;
    beginWriting();
    await writeStudent(folder, heading, marked.result);
    return marked;
  };
  const limit = pLimit(lanes);
  const work = entries.toSorted(byId).map((entry) => limit(markOne, entry));
  // Nothing may still be writing once a failure gives up the lock.
  await Promise.allSettled(work);
  const marked = await Promise.all(work);

  const results = { ...heading, submissions: marked.map(({ result }) => result) };
  const record = { ...stored.record, overrideFiles: files, students: marked.map(({ entry }) => entry) };
  const fileNames = new Set(results.submissions.map(({ fileName }) => fileName));
  const gone = (replaced?.submissions ?? before).filter(({ fileName }) => !fileNames.has(fileName));
  const hasNewFile = files.length !== stored.record.overrideFiles.length;
  if (isWriting || writesAll || hasNewFile || gone.length > 0) {
    beginWriting();
    for (const { fileName } of gone) await removeStudent(folder.path, basename(fileName));
    await writeClassPage(folder.path, results, folder.feedbackById({ ...results, detail: "full" }));
    await folder.write({ results, record });
    if (writesAll)
      for (const path of [folder.path, join(folder.path, names.students)]) await removeDrafts(path);
    unlinkSync(unfinished);
  }
  return { results: { ...results, run: record.run }, record, decisionsOf, rubric };
}

export function byId({ student: a }: Entry, { student: b }: Entry): number {
  return collator.compare(a.id, b.id) || (a.id < b.id ? -1 : 1);
}

/** The examples are the student's to see, so they follow `detail` as the reports do. */
async function writeStudent(
  folder: OutputFolder,
  heading: Omit<Results, "submissions">,
  result: SubmissionResult,
): Promise<void> {
  const feedback = await folder.feedback(heading, result);
  await writeStudentReports(folder.path, feedback);
  await saveExamples(join(folder.path, names.examples, basename(result.fileName)), feedback.details);
}

async function removeStudent(out: string, fileName: string): Promise<void> {
  await removeReports(out, fileName);
  await saveExamples(join(out, names.examples, fileName), {});
}
