import * as z from "zod";
import { sourceFileSchema } from "../../files/source-file.js";
import { type Evidence, judgementSchema, ruleVerdictSchema } from "../../games/judgement.js";

/** Evidence is checked once, when it is made. It is most of a verdict, and a regrade reads every verdict. */
const storedRuleSchema = ruleVerdictSchema.extend({ evidence: z.custom<Evidence[]>(Array.isArray) });

const findingsSchema = z.object({
  language: z.string().nullable(),
  ...judgementSchema.shape,
  /** Every rule of the game, starting with `builds`. */
  rules: z.array(storedRuleSchema),
  sources: z.array(sourceFileSchema),
});

/** An accident, mended in a copy. What was found of the copy counts only once a person accepts it. */
const repairSchema = findingsSchema.extend({
  /** Each says, in a sentence for the student, what was wrong and what was done about it. */
  slips: z.array(z.object({ message: z.string(), file: z.string().optional(), line: z.number().optional() })),
});

/** All that was found out about one set of sources. It holds no points, and names no student. */
export const verdictSchema = z.object({
  version: z.literal(1),
  ...findingsSchema.shape,
  repair: repairSchema.optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Findings = z.infer<typeof findingsSchema>;
export type Repair = z.infer<typeof repairSchema>;

/** The rule that the pipeline judges for every game. */
export const buildsRule = "builds";
