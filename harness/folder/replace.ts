import { existsSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { count } from "../count.js";
import { wayTo } from "../files/real-path.js";
import { fingerprintOf } from "../files/fingerprint.js";
import { OverridesFile } from "../grade/overrides/overrides-file.js";
import { type Results, resultsSchema } from "../grade/results.js";
import type { CopyJudge } from "./copy-judge.js";
import { names } from "./names.js";
import { OutputFolder } from "./output-folder.js";
import { byId, publish } from "./publish.js";
import { type ClassRecord, keysIn, moved, recordSchema, type Stored } from "./record.js";

export interface Replaced {
  results: Results;
  /** What the folder held before. */
  previous: Results | undefined;
}

/** Puts a new grading in the place of `previous`. If anyone would be lost by that, the old one is kept too. */
export async function replace(
  folder: OutputFolder,
  previous: Stored | undefined,
  next: { results: Results; record: Omit<ClassRecord, "run"> },
  judge: CopyJudge,
): Promise<Replaced> {
  // The schemas put the keys in order, so the same class gives the same bytes however it was put together.
  const record = recordSchema.parse({
    ...next.record,
    run: "",
    students: next.record.students.toSorted(byId),
  });
  const handIns = record.students.flatMap(({ student, handIn }) => (handIn ? [[student, handIn]] : []));
  const { game, seed, rules, late } = next.results;
  const run = fingerprintOf([game, seed, rules, late, handIns]);
  const stored = { results: resultsSchema.parse({ ...next.results, run }), record: { ...record, run } };

  const loss = previous && lossIn(previous, stored);
  if (previous !== undefined && loss !== undefined) {
    const kept = await keepEarlier(folder, previous);
    folder.warn(
      `${folder.path} held ${loss}. Those results are kept in ${kept}, which export and review can open. ` +
        `To bring one more hand-in into a class, grade the whole class again, and use: bigfish add ${folder.path} ID PATH`,
    );
  }
  const published = await publish(folder, stored, judge, previous?.results ?? { submissions: [] });
  const { shard, submissions } = published.results;
  // After a partial run, such as one with no JDK, the earlier verdicts may yet be wanted.
  if (!loss && shard === undefined && submissions.every(({ status }) => status === "graded")) {
    await folder.verdicts.keepOnly(keysIn(published.record));
  }
  return { results: published.results, previous: previous?.results };
}

/** What `previous` has that `next` would not. Those who were added stay in any case. */
function lossIn(previous: Stored, next: Stored): string | undefined {
  if (previous.results.game !== next.results.game) return `the results of the ${previous.results.game} game`;
  const ids = new Set(
    next.record.students.flatMap(({ student }) => [student.id, ...(student.formerIds ?? [])]),
  );
  const lost = previous.results.submissions.filter(({ id, added }) => !added && !ids.has(id));
  if (lost.length === 0) return undefined;
  const some = lost.slice(0, 3).map(({ id }) => id);
  return `the results of ${count(lost.length, "submission")} that this run lacks (${[...some, ...(lost.length > 3 ? ["…"] : [])].join(", ")})`;
}

/** Gives the output folder that now holds a copy. It goes on following the same files of overrides. */
async function keepEarlier(folder: OutputFolder, { results, record }: Stored): Promise<string> {
  let number = 1;
  const pathOf = (): string => join(folder.path, names.earlier, String(number));
  while (existsSync(join(pathOf(), names.results))) number += 1;
  const kept = new OutputFolder(pathOf());
  await mkdir(kept.verdicts.folder, { recursive: true });
  for (const name of new Set(keysIn(record).map((key) => `${key}.json`))) {
    const path = join(folder.verdicts.folder, name);
    if (existsSync(path)) await copyFile(path, join(kept.verdicts.folder, name));
  }
  await kept.write({ results, record: await withOwnOverrides(folder, record, kept.path) });
  return kept.path;
}

/** `folder`'s record for the folder `to`, to which its own file of overrides is one more to remember. */
export async function withOwnOverrides(
  folder: OutputFolder,
  record: ClassRecord,
  to: string,
): Promise<ClassRecord> {
  const { own } = folder.overrides;
  const there = moved(record, folder.path, to);
  if (!existsSync(own)) return there;
  const file = { path: wayTo(own, to), content: await new OverridesFile(own).read() };
  return { ...there, overrideFiles: [file, ...there.overrideFiles] };
}
