import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { realPath, wayTo } from "../files/real-path.js";
import { mistakeInPoints, type OverrideMistake } from "../grade/overrides/mistakes.js";
import type { Overrides } from "../grade/overrides/override.js";
import { OverridesFile } from "../grade/overrides/overrides-file.js";
import { type Decision, filed, type Rubric, rubricFrom, undoneIn } from "../grade/overrides/standing.js";
import type { Grading } from "../grade/results.js";
import { withLock } from "./lock.js";
import { names } from "./names.js";
import type { ClassRecord } from "./record.js";
import { stampOf } from "./stored-file.js";

type Remembered = ClassRecord["overrideFiles"];

export interface AllOverrides {
  decisions: Decision[];
  rubric: Rubric;
  /** For the record. */
  files: Remembered;
}

/** The files of overrides that apply to an output folder: its own, those that it remembers, and those named now. */
export class OverrideFiles {
  readonly own: string;
  /** Where new decisions go. */
  readonly target: string;
  readonly #files = new Map<string, OverridesFile>();

  constructor(
    private readonly folder: string,
    readonly named: readonly string[],
  ) {
    this.own = join(folder, names.overrides);
    this.target = named.at(-1) ?? this.own;
  }

  /** Refuses an override that does not fit `rules`, or in which `check` finds a mistake, and names its line. */
  async read(
    remembered: Remembered,
    rules: Readonly<Grading["rules"]>,
    check?: (decision: Decision) => OverrideMistake | undefined,
  ): Promise<AllOverrides> {
    const kept = new Map(
      remembered.map(({ path, content }) => [this.#fileAt(join(this.folder, path)), content]),
    );
    const files = new Set([
      this.#fileAt(this.own),
      ...kept.keys(),
      ...this.named.map((path) => this.#fileAt(path)),
    ]);
    const read = [];
    for (const file of files) {
      const copy = existsSync(file.path) ? undefined : kept.get(file);
      const content = copy ?? (await file.read());
      const decisions = content.overrides.map((override) => filed(override, file.path));
      read.push({ file, content, decisions, isCopy: copy !== undefined });
    }

    const decisions = read.flatMap((one) => one.decisions);
    const undone = undoneIn(decisions);
    for (const one of read.filter(({ isCopy }) => !isCopy)) {
      const mistakes = one.decisions.flatMap((decision, at) => {
        const mistake = undone.has(decision.id)
          ? undefined
          : (mistakeInPoints(decision, rules) ?? check?.(decision));
        return mistake ? [{ path: ["overrides", at, mistake.key], message: mistake.message }] : [];
      });
      if (mistakes.length > 0) throw one.file.yaml.refuse(...mistakes);
    }
    return {
      decisions,
      rubric: rubricFrom(
        read.flatMap(({ file, content }) => content.rubric.map((item) => filed(item, file.path))),
      ),
      files: read
        .slice(1)
        .filter(({ file, isCopy }) => isCopy || existsSync(file.path))
        .map(({ file, content }) => ({ path: wayTo(file.path, this.folder), content })),
    };
  }

  /** What `Decision.origin` calls the file that new decisions go to. */
  get origin(): string {
    return this.#fileAt(this.target).path;
  }

  /** `record`, made to remember the file that new decisions go to if it does not yet. */
  withTarget(record: ClassRecord): ClassRecord {
    if (this.#knownTo(record).some((path) => this.#fileAt(path) === this.#fileAt(this.target))) return record;
    const file = { path: wayTo(this.target, this.folder), content: { rubric: [], overrides: [] } };
    return { ...record, overrideFiles: [...record.overrideFiles, file] };
  }

  /** `remembered` brings back what the file held, should it have gone missing. */
  async append(more: Overrides, remembered: Remembered): Promise<void> {
    const file = this.#fileAt(this.target);
    const lost = existsSync(file.path)
      ? undefined
      : remembered.find(({ path }) => this.#fileAt(join(this.folder, path)) === file)?.content;
    const all = {
      rubric: [...(lost?.rubric ?? []), ...more.rubric],
      overrides: [...(lost?.overrides ?? []), ...more.overrides],
    };
    await mkdir(dirname(file.path), { recursive: true });
    // Several output folders may share one file.
    await withLock(join(dirname(file.path), `.${basename(file.path)}.lock`), () => file.append(all));
  }

  /** It changes whenever one of the files that apply does. */
  stamp(record: ClassRecord): string {
    return stampOf(...this.#knownTo(record), ...this.named);
  }

  #knownTo({ overrideFiles }: ClassRecord): string[] {
    return [this.own, ...overrideFiles.map(({ path }) => join(this.folder, path))];
  }

  /** One file may be called by several paths. */
  #fileAt(path: string): OverridesFile {
    const key = realPath(path);
    const file = this.#files.get(key) ?? new OverridesFile(path);
    this.#files.set(key, file);
    return file;
  }
}
