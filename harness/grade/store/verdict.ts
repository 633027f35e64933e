import * as z from "zod";
import { sourceFileSchema } from "../../files/source-file.js";
import { type Evidence, judgementSchema, ruleVerdictSchema, slipsSchema } from "../../games/judgement.js";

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
const repairSchema = findingsSchema.extend({ slips: slipsSchema });

/** All that was found out about one set of sources. It holds no points, and names no student. */
export const verdictSchema = z.object({
  version: z.literal(1),
  ...findingsSchema.shape,
  repair: repairSchema.optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Findings = z.infer<typeof findingsSchema>;

/** The rule that the pipeline judges for every game. */
export const buildsRule = "builds";

/** The findings that count: the mended copy's once its repair is accepted. */
export function findingsOf(verdict: Verdict | undefined, repairIsAccepted = false): Findings | undefined {
  return (repairIsAccepted && verdict?.repair) || verdict;
}
