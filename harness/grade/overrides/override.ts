import * as z from "zod";
import { timeSchema } from "../config/late.js";
import { mostPoints, pointsSchema } from "../config/points.js";
import { textSchema } from "../yaml/text-schema.js";

/** What bigfish adds to each entry that it writes. An entry written by hand needs none of it. */
const stampSchema = z.object({
  id: textSchema.optional().describe("What `undo` and `replaces` call this entry."),
  by: textSchema.optional().describe("Who made it. Students are not told."),
  at: textSchema.optional().describe("When it was made."),
  replaces: z.array(textSchema).optional().describe("The entries that its maker saw, and overruled."),
});

const handInSchema = z.strictObject({
  path: textSchema.describe("The hand-in, relative to this file."),
  name: textSchema.optional().describe("The student's name."),
  submittedAt: timeSchema.optional().describe("When it was handed in."),
});

const fieldsSchema = z.strictObject({
  student: textSchema.describe("The submission's id."),
  sources: textSchema.describe("The submission's `fingerprint` in results.json."),
  rule: z.string().optional().describe("The rule that `points`, `items` or `comment` is about."),
  points: pointsSchema.optional().describe("The rule's points or, with no rule, the whole score."),
  items: z.array(textSchema).optional().describe("The rubric items that mark the rule."),
  comment: textSchema.optional().describe("A comment for the student."),
  file: textSchema.optional().describe("The source file that `comment` is about."),
  line: z.int().positive().optional().describe("The line that `comment` is about."),
  patched: textSchema.optional().describe("A mended copy to grade instead, relative to this file."),
  acceptRepair: z.boolean().optional().describe("The repair that bigfish offered counts."),
  deduct: pointsSchema.optional().describe("Points taken off the score."),
  onTime: z.boolean().optional().describe("No penalty is taken for lateness."),
  reviewed: z.boolean().optional().describe("A person has looked at the submission."),
  handIn: handInSchema.optional().describe("A hand-in that takes the place of any in the download."),
  undo: textSchema.optional().describe("The `id` of an entry to take back."),
  reason: textSchema.optional().describe("Why. The student's report shows it."),
  ...stampSchema.shape,
});

export type Override = z.infer<typeof fieldsSchema>;

const needReason = ["points", "patched", "acceptRepair", "deduct", "onTime", "reviewed", "handIn"] as const;

function has(override: Override, ...keys: (keyof Override)[]): boolean {
  return keys.some((key) => override[key] !== undefined);
}

function goesWith(key: keyof Override, ...others: (keyof Override)[]): z.core.$ZodCheck<Override> {
  return z.refine<Override>((override) => !has(override, key) || has(override, ...others), {
    path: [key],
    error: `"${key}" goes with ${others.map((other) => `"${other}"`).join(" or ")}.`,
  });
}

function excludes(key: keyof Override, other: keyof Override): z.core.$ZodCheck<Override> {
  return z.refine<Override>((override) => !has(override, key) || !has(override, other), {
    path: [key],
    error: `Give "${key}" or "${other}", not both.`,
  });
}

export const overrideSchema = fieldsSchema
  .refine(
    (override) => has(override, ...needReason, "items", "comment", "undo"),
    'An override needs one of "points", "items", "comment", "patched", "acceptRepair", "deduct", "onTime", "reviewed" or "undo".',
  )
  .refine((override) => has(override, "reason") || !has(override, ...needReason), '"reason" is missing.')
  .check(
    goesWith("rule", "points", "items", "comment"),
    goesWith("items", "rule"),
    goesWith("line", "comment"),
    goesWith("line", "file"),
    goesWith("file", "line"),
    excludes("items", "points"),
    excludes("acceptRepair", "patched"),
  );

export const rubricItemSchema = z.strictObject({
  item: textSchema.describe("What overrides call this item."),
  rule: z.string().describe("The manual rule that it marks."),
  points: z
    .number()
    .min(-mostPoints)
    .max(mostPoints)
    .describe("What it earns or, below 0, what it takes off the rule's full points."),
  comment: textSchema.describe("What a student who has it reads."),
  removed: z.boolean().optional().describe("The item is no longer in use, and nobody has it."),
  ...stampSchema.shape,
});

export const overridesSchema = z.strictObject({
  version: z.literal(1).optional().describe("The version of this file's format."),
  rubric: z.array(rubricItemSchema).default([]).describe("Comments with points, to give to many students."),
  overrides: z
    .array(overrideSchema)
    .default([])
    .describe("Where two that were written by hand set the same thing, the later one wins."),
});

export type Stamp = z.infer<typeof stampSchema>;
export type RubricItem = z.infer<typeof rubricItemSchema>;
export type Overrides = z.infer<typeof overridesSchema>;
