import * as z from "zod";
import { textSchema } from "../yaml/text-schema.js";

const overrideSchema = z
  .strictObject({
    student: textSchema.describe("The submission's id."),
    sources: textSchema.describe("The submission's `fingerprint` in results.json."),
    rule: z.string().optional().describe("The rule that `points` or `comment` is about."),
    points: z.number().min(0).optional().describe("The rule's points or, with no rule, the whole score."),
    comment: textSchema.optional().describe("A comment for the student."),
    patched: textSchema.optional().describe("A mended copy to grade instead, relative to this file."),
    deduct: z.number().min(0).optional().describe("Points taken off the patched copy's score."),
    reviewed: z.boolean().optional().describe("A person has looked at the submission."),
    reason: textSchema.describe("Why. The student's report shows it."),
  })
  .refine(
    ({ points, comment, patched, reviewed }) => (points ?? comment ?? patched ?? reviewed) !== undefined,
    'An override needs one of "points", "comment", "patched" or "reviewed".',
  )
  .refine(({ deduct, patched }) => deduct === undefined || patched !== undefined, {
    path: ["deduct"],
    error: '"deduct" goes with "patched".',
  })
  .refine(({ rule, points, comment }) => rule === undefined || (points ?? comment) !== undefined, {
    path: ["rule"],
    error: '"rule" goes with "points" or "comment".',
  });

export const overridesSchema = z.strictObject({
  version: z.literal(1).optional().describe("The version of this file's format."),
  overrides: z
    .array(overrideSchema)
    .default([])
    .describe("Where two set the same thing, the later one wins."),
});

export type Override = z.infer<typeof overrideSchema>;
