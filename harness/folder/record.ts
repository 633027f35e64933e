import { resolve } from "node:path";
import * as z from "zod";
import { wayTo } from "../files/real-path.js";
import { overridesSchema } from "../grade/overrides/override.js";
import type { Results } from "../grade/results.js";
import type { Student } from "../intake/submission.js";

/** How far one hand-in got: to a stored verdict, or to a problem on our side. */
export const judgedSchema = z.object({
  fingerprint: z.string().optional(),
  /** What earlier releases gave, where that differs. */
  formerFingerprint: z.string().optional(),
  /** From intake. */
  notes: z.array(z.string()),
  key: z.string().optional(),
  /** It was not run, for want of a sandbox. */
  held: z.boolean().optional(),
  problem: z.string().optional(),
});

const entrySchema = z.object({
  student: z.custom<Student>((value) => typeof (value as Student | null)?.id === "string"),
  fileName: z.string(),
  /** What the download held. A student who was only added has none. */
  handIn: judgedSchema.optional(),
  /** What was judged in its place: by the id of the override that names it, or the key of a held verdict. */
  copies: z.record(z.string(), judgedSchema),
  /** Only the student's result is known, as in a folder of format 1. */
  resultOnly: z.boolean().optional(),
});

/**
 * All that a class's results are worked out from, but for the verdicts, the overrides, and what results.json
 * says of the grading. With it, a decision takes effect without the download. Its paths are relative to the
 * output folder, and it never holds the seed.
 */
export const recordSchema = z.object({
  version: z.literal(1),
  /** It belongs to the results.json that has the same. */
  run: z.string(),
  /** For judging a copy as the class was judged. */
  judging: z.object({ config: z.string(), fixtures: z.array(z.string()), plain: z.boolean() }).optional(),
  /** The files of overrides besides the folder's own, each with what it last held, in case it goes missing. */
  overrideFiles: z.array(z.object({ path: z.string(), content: overridesSchema })),
  students: z.array(entrySchema),
});

export type Judged = z.infer<typeof judgedSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type ClassRecord = z.infer<typeof recordSchema>;

/** What an output folder holds. */
export interface Stored {
  results: Results;
  record: ClassRecord;
}

/** Stands in for the record of results that have none. */
export function recordOf({ submissions }: Results, run: string): ClassRecord {
  const students = submissions.map((result): Entry => {
    const { id, formerIds, name, late, submittedAt, platformIds, fileName, fingerprint } = result;
    return {
      student: { id, formerIds, name, late, submittedAt, platformIds },
      fileName,
      handIn: result.added ? undefined : { fingerprint, notes: [], key: result.verdict },
      copies: {},
      resultOnly: true,
    };
  });
  return { version: 1, run, overrideFiles: [], students };
}

/** The record as another folder would hold it. */
export function moved(record: ClassRecord, from: string, to: string): ClassRecord {
  const { judging, overrideFiles } = record;
  const move = (path: string): string => wayTo(resolve(from, path), to);
  return {
    ...record,
    judging: judging && { ...judging, fixtures: judging.fixtures.map(move) },
    overrideFiles: overrideFiles.map(({ path, content }) => ({ path: move(path), content })),
  };
}

/** The keys of all the verdicts that the record may need. */
export function keysIn({ students }: ClassRecord): string[] {
  return students
    .flatMap(({ handIn, copies }) => [handIn, ...Object.values(copies)])
    .flatMap((judged) => judged?.key ?? []);
}
