import * as z from "zod";
import { sourceFileSchema } from "../../files/source-file.js";
import { type Evidence, judgementSchema, ruleVerdictSchema } from "../../games/judgement.js";

/** Evidence is checked once, when it is made. It is most of a verdict, and a regrade reads every verdict. */
const storedRuleSchema = ruleVerdictSchema.extend({ evidence: z.custom<Evidence[]>(Array.isArray) });

/** All that was found out about one set of sources. It holds no points, and names no student. */
export const verdictSchema = z.object({
  version: z.literal(1),
  language: z.string().nullable(),
  ...judgementSchema.shape,
  /** Every rule of the game, starting with `builds`. */
  rules: z.array(storedRuleSchema),
  sources: z.array(sourceFileSchema),
});

export type Verdict = z.infer<typeof verdictSchema>;

/** The rule that the pipeline judges for every game. */
export const buildsRule = "builds";
