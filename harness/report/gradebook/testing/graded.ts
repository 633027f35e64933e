import { join } from "node:path";
import type { SubmissionResult } from "../../../grade/results.js";
import { openClass } from "../../../intake/open-class.js";
import { type Files, zipOf } from "../../../intake/testing/archives.js";
import { optionsWith } from "../../../intake/testing/options.js";
import { scratch } from "../../../testing/scratch.js";
import { scored } from "./exported.js";

/** Opens a download in which each source file holds its mark. Two marks in one submission are an error. */
export async function graded(files: Files): Promise<{ platform: string; submissions: SubmissionResult[] }> {
  const listing = await openClass(join(scratch({ "class.zip": zipOf(files) }), "class.zip"), optionsWith());
  const submissions: SubmissionResult[] = [];
  for (const { student, read } of listing.submissions) {
    const handIn = await read();
    const marks = new Set(handIn.kind === "sources" ? handIn.sources.map(({ text }) => Number(text)) : []);
    if (marks.size !== 1) throw new Error(`${student.id} has the marks ${[...marks].join(", ")}.`);
    submissions.push(scored(student.id, [...marks][0]!, student));
  }
  await listing.close();
  return { platform: listing.platform, submissions };
}
