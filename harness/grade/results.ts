import * as z from "zod";
import type { SourceFile } from "../files/source-file.js";
import {
  causeSchema,
  type Evidence,
  fixtureCountsSchema,
  placeSchema,
  ruleStatusSchema,
  slipsSchema,
} from "../games/judgement.js";
import { lateSchema } from "./config/late.js";

export type { Evidence, Grid, Place } from "../games/judgement.js";

const ruleResultSchema = z.object({
  id: z.string(),
  status: ruleStatusSchema,
  cause: causeSchema.optional().describe("With `unknown`: the program is in the way, or we could not tell."),
  waitsFor: z
    .array(z.string())
    .optional()
    .describe("With `unknown`: the failed rules that must be mended first."),
  points: z.number(),
  maxPoints: z.number(),
  message: z.string().describe("What the program did, or what is in the way."),
  fault: z.string().optional().describe("The fault, in the same words for everyone who has it."),
  inferred: z.boolean().optional().describe("The likeliest rule, where no exact explanation was found."),
  where: z
    .array(placeSchema)
    .max(3)
    .optional()
    .describe("With `fail`: lines to look at, the likeliest first."),
});

const changeSchema = z.object({
  kind: z.enum(["points", "comment", "patch", "review", "deduction", "on-time", "hand-in"]),
  rule: z.string().optional(),
  item: z.string().optional().describe("With `points`: the rubric item that gave them."),
  file: z.string().optional().describe("With `comment`: the file that it is about."),
  line: z.number().optional().describe("With `comment`: the line that it is about."),
  description: z.string().describe("What was changed, in a sentence."),
  reason: z.string(),
  applied: z.boolean().describe("False for an override that was made for other source files."),
  clash: z.boolean().optional().describe("Another marker set the same thing otherwise."),
  id: z.string().optional().describe("Of the override, for `override --undo`."),
  by: z.string().optional(),
  at: z.string().optional(),
});

const latePenaltySchema = z.object({
  due: z.string().describe("The student's own deadline."),
  days: z.number().describe("Days begun since then."),
  points: z.number().describe("What was taken off. `score` is what is left."),
});

const repairSchema = z.object({
  slips: slipsSchema,
  score: z.number().describe("What the rules give the mended copy."),
  accepted: z.boolean(),
});

export const submissionResultSchema = z.object({
  id: z.string().describe("Unique and stable: the folder's name, or the platform's id."),
  formerIds: z.array(z.string()).optional().describe("What earlier releases gave as `id`."),
  name: z.string(),
  fileName: z.string().describe("Unique and safe on any system: the stem of this submission's files."),
  added: z.boolean().optional().describe("It is in no download: `bigfish add` brought it in."),
  late: z.boolean().optional(),
  latePenalty: latePenaltySchema.optional(),
  submittedAt: z.string().optional(),
  platformIds: z.record(z.string(), z.string()),
  status: z.enum(["graded", "not-graded"]),
  problem: z.string().optional().describe("With `not-graded`: what went wrong on our side."),
  score: z.number().nullable(),
  maxScore: z.number(),
  provisional: z.boolean().describe("The score may rise: a rule is `unknown` with cause `harness`."),
  needsReview: z.boolean(),
  reviewReasons: z.array(z.string()),
  language: z.string().nullable(),
  reading: z.record(z.string(), z.string()).nullable(),
  watched: z.boolean().default(false).describe("Whether its single turns were seen and judged."),
  runs: z.number().describe("Oceans or games judged."),
  fixtures: fixtureCountsSchema,
  rules: z.array(ruleResultSchema),
  changes: z.array(changeSchema).describe("What a person changed."),
  repair: repairSchema.optional().describe("An accident that was mended in a copy. It counts once accepted."),
  notes: z.array(z.string()),
  instructorNotes: z.array(z.string()).optional().describe("In nothing that a student gets."),
  fingerprint: z.string().optional().describe("Of what was handed in. An override names it as `sources`."),
  verdict: z.string().optional().describe("The key of the stored verdict, which holds sources and evidence."),
  basis: z.string().optional().describe("A fingerprint of all that this result was worked out from."),
});

export const detailSchema = z
  .enum(["full", "examples", "messages", "marks"])
  .describe(
    "What students see of a broken rule: its lines too, its example too, its message, or only its points.",
  );

const shardSchema = z.object({
  index: z.number(),
  count: z.number(),
  conditions: z
    .record(z.string(), z.string())
    .describe("A fingerprint of each thing that the shards of one run must share."),
});

/** What a run was graded by. It holds nothing that a student may not see. */
const gradingSchema = z.object({
  game: z.string(),
  title: z.string(),
  harnessVersion: z.string(),
  config: z.string().nullable().describe("The config's file name, or null for the default rules."),
  seedFingerprint: z.string(),
  sandbox: z.enum(["bubblewrap", "user", "none"]),
  rules: z.array(
    z.object({ id: z.string(), statement: z.string(), maxPoints: z.number(), manual: z.boolean() }),
  ),
});

export const resultsSchema = z.object({
  schemaVersion: z.literal(1),
  ...gradingSchema.shape,
  seed: z.string(),
  platform: z.string().describe("The form in which the class was found."),
  strays: z.array(z.string()).describe("Files in the download that belong to nobody."),
  detail: detailSchema.optional(),
  late: lateSchema.optional(),
  run: z.string().optional().describe("A fingerprint of this grading, which `class.json` shares."),
  shard: shardSchema.optional().describe("Present when this is one part of a class."),
  submissions: z.array(submissionResultSchema),
});

export type Results = z.infer<typeof resultsSchema>;
export type Grading = z.infer<typeof gradingSchema>;
export type SubmissionResult = z.infer<typeof submissionResultSchema>;
export type RuleResult = z.infer<typeof ruleResultSchema>;
export type Detail = z.infer<typeof detailSchema>;
export type Change = z.infer<typeof changeSchema>;

/** All that one student may see, at the detail that the config allows: no seed, and nobody else. */
export interface Feedback {
  grading: Grading;
  result: SubmissionResult;
  sources: SourceFile[];
  /** With a repair: the sources as they were handed in, and as they were mended. */
  repaired?: { before: SourceFile[]; after: SourceFile[] };
  /** By rule id. */
  details: Record<string, RuleDetail>;
}

/** What checking one submission gives. */
export interface Checked {
  /** With the one submission. */
  results: Results;
  feedback: Feedback;
}

export interface RuleDetail {
  evidence: Evidence[];
  example?: SavedExample;
}

export interface SavedExample {
  /** A name to save `content` under, such as `eat-order.json`. */
  fileName: string;
  /** One line of JSON, which `bigfish run --replay` takes. */
  content: string;
  /** The command that replays it, quoted for a shell, where the example is saved on the reader's machine. */
  command?: string;
  /** The command for any clone of the repository that was checked, once the example is saved at its top. */
  repositoryCommand?: string;
}
