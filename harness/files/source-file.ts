import * as z from "zod";

/** A decoded source file. `path` is relative to the hand-in, with forward slashes and no `..`. */
export const sourceFileSchema = z.object({ path: z.string(), text: z.string() });
export type SourceFile = z.infer<typeof sourceFileSchema>;
