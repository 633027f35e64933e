import { join } from "node:path";
import type { RubricItem } from "../grade/overrides/override.js";
import type { Decision } from "../grade/overrides/standing.js";
import { CopyJudge } from "./copy-judge.js";
import { defaultMarker, type Desk } from "./decide.js";
import { names } from "./names.js";
import { type FolderOptions, OutputFolder } from "./output-folder.js";
import { assertNothingIsOverwritten } from "./place.js";
import { publish, type Published } from "./publish.js";
import type { Stored } from "./record.js";
import { stampOf } from "./stored-file.js";

/** What a person adds to a class's overrides in one step. */
export interface Step {
  decisions?: Decision[];
  rubric?: RubricItem[];
}

export interface Decided extends Required<Step> {
  before: Published;
  after: Published;
}

/** A graded class, for the commands that come after `grade`. Each finds it with every override applied. */
export class MarkedClass {
  readonly folder: OutputFolder;
  readonly judge: CopyJudge;
  /** What was last published, and the state of the files that it came from. */
  #last: { marks: Published; stamp: string } | undefined;

  constructor(path: string, options?: FolderOptions) {
    this.folder = new OutputFolder(path, options);
    this.judge = new CopyJudge(this.folder);
  }

  /** To look at. While no file has changed it costs nothing, and does not wait for a `grade` under way. */
  async latest(): Promise<Published> {
    return this.#unchanged() ?? this.withMarks(async (marks) => marks);
  }

  /** Nobody changes the marks until `work` is done. */
  async withMarks<Result>(work: (marks: Published) => Promise<Result>): Promise<Result> {
    return this.folder.locked(async () =>
      work(this.#unchanged() ?? (await this.#publish(await this.folder.read()))),
    );
  }

  /** Stores all of the step that `choose` gives, or none of it. Once it is in its file, nothing can lose it. */
  async decide(choose: (desk: Desk) => Promise<Step>, by = defaultMarker()): Promise<Decided> {
    const { folder } = this;
    return this.withMarks(async (before) => {
      assertNothingIsOverwritten(folder.path);
      const { decisions = [], rubric = [] } = await choose({ folder, marks: before, by });
      if (decisions.length + rubric.length === 0) return { decisions, rubric, before, after: before };
      const stored = folder.overrides.withTarget(before.record);
      // The folder must know of a file before a decision is in it.
      if (stored !== before.record) await folder.write({ results: before.results, record: stored });
      const overrides = decisions.map((decision) => ({ ...decision, origin: undefined }));
      await folder.overrides.append({ overrides, rubric }, stored.overrideFiles);
      return { decisions, rubric, before, after: await this.#publish({ ...before, record: stored }) };
    });
  }

  async close(): Promise<void> {
    await this.judge.close();
  }

  async #publish(stored: Stored | Published): Promise<Published> {
    // People edit these with no lock, so they are stamped before they are read.
    const overrides = this.folder.overrides.stamp(stored.record);
    const marks = await publish(this.folder, stored, this.judge);
    this.#last = { marks, stamp: overrides + this.#resultsStamp() };
    return marks;
  }

  #unchanged(): Published | undefined {
    const { marks, stamp } = this.#last ?? {};
    return marks && stamp === this.folder.overrides.stamp(marks.record) + this.#resultsStamp()
      ? marks
      : undefined;
  }

  #resultsStamp(): string {
    return stampOf(...[names.results, names.unfinished].map((name) => join(this.folder.path, name)));
  }
}
