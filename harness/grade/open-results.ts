import { join } from "node:path";
import { InputError } from "../input-error.js";
import { type Feedback, type Results, resultsSchema } from "./results.js";
import { feedbackFor } from "./scoring/feedback.js";
import { readStored } from "./store/read-stored.js";
import { VerdictStore } from "./store/verdict-store.js";

export const resultsFileName = "results.json";

/** An output folder of `grade` or `merge`. */
export interface OpenResults {
  results: Results;
  /** Reads one student's verdict, so a class of any size fits in memory. */
  feedback(id: string): Promise<Feedback>;
}

export async function openResults(folder: string): Promise<OpenResults> {
  const path = join(folder, resultsFileName);
  return withFeedback(folder, await readStored(path, resultsSchema, "the results of bigfish grade"));
}

export function withFeedback(folder: string, results: Results): OpenResults {
  const store = new VerdictStore(folder);
  const byId = new Map(results.submissions.map((result) => [result.id, result]));
  return {
    results,
    async feedback(id) {
      const result = byId.get(id);
      if (result === undefined) throw new InputError(`No submission in ${folder} has the id "${id}".`);
      return feedbackFor(results, result, result.verdict ? await store.get(result.verdict) : undefined);
    },
  };
}
