import { basename } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { defaultMarker, findStudent } from "../folder/decide.js";
import { MarkedClass } from "../folder/marked-class.js";
import type { FolderOptions } from "../folder/output-folder.js";
import type { Published } from "../folder/publish.js";
import { score } from "../grade/scoring/score.js";
import { InputError } from "../input-error.js";
import { rosterNames } from "../report/gradebook/export-marks.js";
import type { Likeness, SideBySide, SimilarOptions } from "../similar/protocol.js";
import { exportFor } from "./export.js";
import { LatestComparison } from "./similar.js";
import { assertSafePaths, stepFor, undoOf } from "./steps.js";
import type {
  ClassView,
  ExportQuery,
  ExportReply,
  StepReply,
  StepRequest,
  StudentView,
  Trial,
} from "./protocol.js";
import { classView, evidenceOf, studentView } from "./views.js";

export interface MarkerOptions extends Omit<FolderOptions, "patienceSeconds">, SimilarOptions {
  by?: string;
  /** Gives the students their names, and is what the page exports to. */
  roster?: string;
  map?: string;
}

/** A page should hear that the folder is busy, as it is during `grade`, rather than hang. */
const patienceSeconds = 20;

/** All that the marking page can ask for. It stores nothing but overrides, and the copies that they name. */
export class Marker {
  #names = new Map<string, string>();
  #shown: { marks: Published; view: ClassView } | undefined;

  static async open(path: string, options: MarkerOptions): Promise<Marker> {
    const marker = new Marker(
      new MarkedClass(path, { ...options, patienceSeconds }),
      new LatestComparison(path, options),
      options,
    );
    try {
      const { results } = await marker.marked.latest();
      if (options.roster !== undefined)
        marker.#names = await rosterNames(results, options.roster, options.map);
      return marker;
    } catch (error) {
      await marker.close();
      throw error;
    }
  }

  private constructor(
    private readonly marked: MarkedClass,
    private readonly comparison: LatestComparison,
    private readonly options: MarkerOptions,
  ) {}

  async classView(): Promise<ClassView> {
    return this.#viewOf(await this.marked.latest());
  }

  async studentView(id: string): Promise<StudentView> {
    const marks = await this.marked.latest();
    const result = findStudent(id, marks.results.submissions);
    const verdict =
      result.verdict === undefined ? undefined : await this.marked.folder.verdicts.get(result.verdict);
    return studentView(marks, result, verdict, this.#names.get(result.id));
  }

  async take(request: StepRequest): Promise<StepReply> {
    const decided = await this.marked.decide((desk) => stepFor(request, desk), request.by || this.options.by);
    return { view: this.#viewOf(decided.after), undo: undoOf(decided) };
  }

  /** Judges a mended copy, and decides nothing. */
  async tryOut(sources: SourceFile[]): Promise<Trial> {
    assertSafePaths(sources);
    const marks = await this.marked.latest();
    const { key, problem, notes } = await this.marked.judge.judgeSources(sources, marks);
    if (key === undefined) throw new InputError(`It could not be judged. ${problem}`);
    const verdict = await this.marked.folder.verdicts.get(key);
    const rules = marks.results.rules.filter(({ manual }) => !manual);
    const result = score(
      { student: { id: "", name: "", platformIds: {} }, fileName: "", notes, verdict },
      rules,
    );
    return { result, evidence: evidenceOf(marks, result, verdict) };
  }

  async export(query: ExportQuery): Promise<ExportReply> {
    return exportFor(this.marked, query, this.options);
  }

  async likeness(): Promise<Likeness> {
    const comparer = await this.comparison.of((await this.marked.latest()).results);
    const likeness = await comparer.likeness;
    return { ...likeness, names: { ...likeness.names, ...Object.fromEntries(this.#names) } };
  }

  async sideBySide(a: string, b: string): Promise<SideBySide> {
    return (await this.comparison.of((await this.marked.latest()).results)).sideBySide(a, b);
  }

  async close(): Promise<void> {
    await Promise.all([this.marked.close(), this.comparison.close()]);
  }

  #viewOf(marks: Published): ClassView {
    const { by = defaultMarker(), roster } = this.options;
    if (this.#shown?.marks !== marks) {
      this.#shown = {
        marks,
        view: { ...classView(marks, this.#names), marker: by, roster: roster && basename(roster) },
      };
    }
    return this.#shown.view;
  }
}
