import { existsSync } from "node:fs";
import { join } from "node:path";
import { fingerprintOf } from "../files/fingerprint.js";
import { type Feedback, type Results, resultsSchema, type SubmissionResult } from "../grade/results.js";
import { feedbackFor } from "../grade/scoring/feedback.js";
import { VerdictStore } from "../grade/store/verdict-store.js";
import { InputError } from "../input-error.js";
import { explainDiskError } from "./disk-error.js";
import { withLock } from "./lock.js";
import { names } from "./names.js";
import { OverrideFiles } from "./override-files.js";
import { type ClassRecord, recordOf, recordSchema, type Stored } from "./record.js";
import { StoredFile } from "./stored-file.js";

export interface FolderOptions {
  /** Files of overrides to apply besides the folder's own. New decisions go to the last. */
  overrides?: readonly string[];
  /** How long to wait for another command to finish with the folder; by default, for ever. */
  patienceSeconds?: number;
  onWarning?: (message: string) => void;
}

/** What `grade` or `merge` writes. Whoever reads in order to write does both inside `locked`. */
export class OutputFolder {
  readonly verdicts: VerdictStore;
  readonly overrides: OverrideFiles;
  readonly #results: StoredFile<Results>;
  readonly #record: StoredFile<ClassRecord>;
  readonly #warned = new Set<string>();

  constructor(
    readonly path: string,
    private readonly options: FolderOptions = {},
  ) {
    this.verdicts = new VerdictStore(path);
    this.overrides = new OverrideFiles(path, options.overrides ?? []);
    this.#results = new StoredFile(join(path, names.results), resultsSchema, "the results of bigfish grade");
    this.#record = new StoredFile(join(path, names.record), recordSchema, "a record that bigfish wrote");
  }

  async locked<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!existsSync(this.path)) throw new InputError(`There is no folder ${this.path}.`);
    const { patienceSeconds = Infinity } = this.options;
    const onWait = (seconds: number, holder: string): void => {
      const busy = `${this.path} is in use by another bigfish command`;
      if (seconds > patienceSeconds)
        throw new InputError(`${busy} (${holder}). Try again once it has finished.`);
      if (seconds > 3) this.warn(`${busy}. Waiting for it to finish.`);
    };
    return withLock(join(this.path, ".lock"), work, onWait).catch((error: unknown) => {
      throw explainDiskError(error, this.path);
    });
  }

  /** As it was last written, whatever overrides have come since. */
  async read(): Promise<Stored> {
    const results = await this.#results.read();
    // The record is written just before its results, so after a kill it may be that of a run that never ended.
    const record = await this.#record.read().catch(() => undefined);
    if (record !== undefined && record.run === results.run) return { results, record };
    return { results, record: recordOf(results, results.run ?? fingerprintOf(results)) };
  }

  async write({ results, record }: Stored): Promise<void> {
    await this.#record.write(record);
    await this.#results.write({ ...results, run: record.run }, 2);
  }

  /** What one student may see. It reads their verdict alone, so a class of any size fits in memory. */
  async feedback(results: Omit<Results, "submissions">, result: SubmissionResult): Promise<Feedback> {
    return feedbackFor(results, result, result.verdict ? await this.verdicts.get(result.verdict) : undefined);
  }

  feedbackById(results: Results): (id: string) => Promise<Feedback> {
    const byId = new Map(results.submissions.map((result) => [result.id, result]));
    return async (id) => {
      const result = byId.get(id);
      if (result === undefined) throw new InputError(`No submission in ${this.path} has the id "${id}".`);
      return this.feedback(results, result);
    };
  }

  /** Says it once. */
  warn(message: string): void {
    if (!this.#warned.has(message)) this.options.onWarning?.(message);
    this.#warned.add(message);
  }
}
