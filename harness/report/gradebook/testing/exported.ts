import { join } from "node:path";
import type { SubmissionResult } from "../../../grade/results.js";
import { scratch } from "../../../testing/scratch.js";
import { classOf, submission } from "../../testing/sample-results.js";
import { type Exported, exportMarks, type ExportRequest } from "../export-marks.js";

/** Here `roster` and `map` are the files' contents. */
export type Request = Omit<ExportRequest, "roster"> & { roster?: string | Buffer; platform?: string };

export function scored(id: string, score: number, rest: Partial<SubmissionResult> = {}): SubmissionResult {
  return submission(id, {}, { score, ...rest });
}

export function exported(submissions: SubmissionResult[], request: Request): Promise<Exported> {
  const saved = (name: string, content?: string | Buffer): string | undefined =>
    content === undefined ? undefined : join(scratch({ [name]: content }), name);
  return exportMarks(
    { ...classOf(submissions), platform: request.platform ?? "folders" },
    { ...request, roster: saved("roster.csv", request.roster), map: saved("map.csv", request.map) },
  );
}
