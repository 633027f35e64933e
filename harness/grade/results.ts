import * as z from "zod";
import type { SourceFile } from "../files/source-file.js";
import {
  causeSchema,
  type Evidence,
  fixtureCountsSchema,
  placeSchema,
  ruleStatusSchema,
} from "../games/judgement.js";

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
  kind: z.enum(["points", "comment", "patch", "review"]),
  rule: z.string().optional(),
  description: z.string().describe("What was changed, in a sentence."),
  reason: z.string(),
  applied: z.boolean().describe("False for an override that was made for other source files."),
});

const submissionResultSchema = z.object({
  id: z.string().describe("Unique and stable: the folder's name, or the platform's id."),
  formerIds: z
    .array(z.string())
    .optional()
    .describe("What earlier releases gave as `id`, where that differs."),
  name: z.string(),
  fileName: z.string().describe("Unique and safe on any system: the stem of this submission's files."),
  late: z.boolean().optional(),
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
  notes: z.array(z.string()),
  fingerprint: z.string().optional().describe("Of what was handed in. An override names it as `sources`."),
  verdict: z.string().optional().describe("The key of the stored verdict, which holds sources and evidence."),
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
