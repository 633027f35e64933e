import * as z from "zod";
import { InputError } from "../../input-error.js";
import type { Example } from "../judgement.js";
import type { Trial } from "./drive/trial.js";

const amount = z.int().min(0).max(1_000_000);
const longestSavedTape = 300;

const exampleSchema = z.object({
  /** What to look at. `end` also covers finishing and output, and `turn` all that `end` does. */
  shows: z.enum(["end", "turn", "setup", "placement"]),
  /** With `turn`: the rule whose wrong turn to show, if there are several. */
  rule: z.string().optional(),
  /** The ocean to steer to, if the draws below no longer lead there. */
  beginning: z
    .string()
    .regex(/^[LMS.]+$/)
    .refine((layout) => Number.isInteger(Math.sqrt(layout.length)))
    .optional(),
  run: z
    .object({
      args: z.tuple([amount, amount, amount, z.int().min(1).max(1000)]),
      seed: z
        .int()
        .min(0)
        .max(2 ** 31),
      tape: z.array(z.number().min(0).lt(1)).optional(),
    })
    .optional(),
});

export type OceanExample = z.infer<typeof exampleSchema>;

export function exampleOf(
  shows: OceanExample["shows"],
  { beginning, case: { args, seed, tape } }: Trial,
  rule?: string,
): Example {
  const draws: { tape?: number[] } =
    tape !== undefined && tape.length <= longestSavedTape ? { tape: [...tape] } : {};
  const ocean: { beginning?: string } =
    beginning !== undefined && (shows === "end" || shows === "turn") ? { beginning } : {};
  return { shows, ...(rule && { rule }), ...ocean, run: { args: [...args], seed, ...draws } };
}

export function parseExample(example: Example): OceanExample {
  const { data } = exampleSchema.safeParse(example);
  const complete = data?.shows === "placement" || data?.run !== undefined || data?.beginning !== undefined;
  if (data === undefined || !complete)
    throw new InputError("This is not a saved example of the ocean game, or it was changed.");
  return data;
}
