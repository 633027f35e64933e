import { blackboard } from "./blackboard.js";
import { brightspace } from "./brightspace.js";
import { canvas } from "./canvas.js";
import { gradescope } from "./gradescope.js";
import { moodle } from "./moodle.js";
import type { Platform } from "./platform.js";
import { repositories } from "./repositories.js";

/** The most distinctive names come first. */
export const platforms: Platform[] = [gradescope, moodle, blackboard, brightspace, canvas, repositories];
