import * as z from "zod";

/** Text that may look like a number, such as a seed or a student's id. Editors are told to accept both. */
export const textSchema = z
  .string()
  .min(1)
  .meta({ type: ["string", "number"] });
