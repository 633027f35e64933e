import { defaultLimits, type Limits } from "../../limits.js";
import type { IntakeOptions } from "../submission.js";

export function optionsWith(limits: Partial<Limits> = {}): IntakeOptions {
  return {
    limits: { ...defaultLimits, ...limits },
    entryName: "BigFishGame",
    isSource: (path) => /\.(java|c|h|ts|js)$|(^|\/)Makefile$/.test(path),
  };
}
