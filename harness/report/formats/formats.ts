import { classroom50 } from "./classroom50.js";
import type { Format } from "./format.js";
import { github } from "./github.js";
import { gradescope } from "./gradescope.js";
import { junit } from "./junit.js";
import { prairielearn } from "./prairielearn.js";

export type { Format, FormatContext, Formatted } from "./format.js";

/** By their names in `check --format`. */
export const formats: Record<string, Format> = { junit, github, gradescope, prairielearn, classroom50 };
