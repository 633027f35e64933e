import type { Gradebook } from "./gradebook.js";
import { blackboard } from "./platforms/blackboard.js";
import { brightspace } from "./platforms/brightspace.js";
import { canvas } from "./platforms/canvas.js";
import { moodle } from "./platforms/moodle.js";
import { plainCsv } from "./platforms/plain-csv.js";

/** By their names under `--to`, which are also the names of the platforms' downloads. */
export const gradebooks = { csv: plainCsv, canvas, moodle, blackboard, brightspace } satisfies Record<
  string,
  Gradebook
>;

export type GradebookName = keyof typeof gradebooks;
