import type { SourceFile } from "../../../files/source-file.js";
import { leftOutNote, stemOf } from "../../rival-files.js";
import type { Build, Compiler, Diagnostic, RunSettings } from "../../language.js";
import type { JavaArtifact } from "../artifact.js";
import { type ClassFile, readClass } from "../bytecode/class-file.js";
import { reaches } from "../bytecode/reaches.js";
import { describeJdk, type Jdk, requireJdk } from "../find-jdk.js";
import { type Compiled, CompilerProcess } from "./compiler-process.js";
import { findMain, firstWithInstanceMain } from "./find-main.js";
import { type IdleImport, idleImports, withoutImports } from "./idle-imports.js";
import { noMain, planBuild, type PlannedUnit } from "./plan-build.js";
import { needs, newestNovelty, whatThereIs } from "./too-new.js";

type Failure = Build<JavaArtifact> & { kind: "failed" };

/** javac tells of only so many errors at a time. */
const mostRounds = 3;

export class JavaCompiler implements Compiler<JavaArtifact> {
  private readonly process: CompilerProcess;

  constructor(
    private readonly settings: RunSettings,
    /** The course's, if it has stated one. */
    private readonly release?: number,
  ) {
    this.process = new CompilerProcess(settings);
  }

  async compile(
    sources: readonly SourceFile[],
    entryName: string,
    data: readonly SourceFile[] = [],
  ): Promise<Build<JavaArtifact>> {
    const plan = planBuild(sources, entryName);
    if ("problem" in plan) return failed(plan.problem);
    const { units } = plan;
    const jdk = await requireJdk();
    const release = this.release ?? jdk.feature;
    const refuse = (failure: Failure, notes: string[] = []): Failure => ({
      ...failure,
      notes: [...notes, `The build used ${describeJdk(jdk, this.release)}.`],
    });
    // Without the flag, javac need not open its record of older releases.
    const { compiled, idle } = await this.compileWithoutIdleImports(
      units,
      release < jdk.feature ? release : undefined,
    );
    if ("problem" in compiled) return refuse(failed(compiled.problem));

    const used = units.filter((_, at) => compiled.used[at]);
    const dispute = used.find((unit) => unit.dispute)?.dispute;
    if (dispute) return failed(dispute);
    const notes = [...used.flatMap(renamingNote), ...importNote(idle, compiled.built)];
    if (!compiled.built) return refuse(await this.explain(units, compiled, jdk), notes);

    const files = compiled.classes.map((built) => ({ ...built, file: readClass(built.bytes) }));
    const inEntry = new Map(files.filter(({ unit }) => unit === 0).map(({ name, file }) => [name, file]));
    const main = findMain(inEntry, entryName, release);
    if (main === undefined) {
      if (findMain(inEntry, entryName, firstWithInstanceMain) === undefined) return refuse(failed(noMain));
      const other = `Its main has another form, which needs Java ${firstWithInstanceMain} or later.`;
      return refuse(this.tooNew(`${noMain} ${other}`, jdk));
    }
    if (main.className.split(".").at(-1) !== entryName) {
      notes.push(`The program starts in the class ${main.className}, where ${entryName} was asked for.`);
    }
    const classes = files.map(({ name, unit, bytes }) => {
      const { path = "", text = "" } = units[unit] ?? {};
      return { name, bytes, path, endlessLoops: endlessLoopsIn(text) };
    });
    const classFiles = files.map(({ file }) => file);
    const reached = reaches(classFiles);
    if (reached.includes("processes") && this.settings.mode === "hosted")
      notes.push(...screenNote(classFiles));
    return {
      kind: "built",
      artifact: { main, classes, data: reached.length > 0 ? data : [] },
      reaches: reached,
      notes: [...notes, ...leftOutNote(sources, used)],
    };
  }

  close(): Promise<void> {
    return this.process.close();
  }

  private async compileWithoutIdleImports(
    units: readonly PlannedUnit[],
    release?: number,
  ): Promise<{ compiled: Compiled | { problem: string }; idle: IdleImport[] }> {
    const idle: IdleImport[] = [];
    for (let round = 1; ; round++) {
      const compiled = await this.process.compile(withoutImports(units, idle), release);
      const more = "problem" in compiled || round === mostRounds ? [] : idleImports(units, compiled);
      if (more.length === 0) return { compiled, idle };
      idle.push(...more);
    }
  }

  private async explain(units: readonly PlannedUnit[], compiled: Compiled, jdk: Jdk): Promise<Failure> {
    const { release = jdk.feature } = this;
    const diagnostics = compiled.errors.map((error) => diagnose(error, units[error.unit]));
    const novelty = newestNovelty(units, compiled, release);
    if (novelty !== undefined) {
      const place = diagnose({ message: `This ${needs(novelty)}.`, offset: novelty.offset }, novelty.unit);
      // The compiler's first error follows. The rest are mostly its echoes.
      return this.tooNew(`The program ${needs(novelty)}.`, jdk, [place, ...diagnostics.slice(0, 1)]);
    }
    const unrestricted = release < jdk.feature && (await this.compileWithoutIdleImports(units)).compiled;
    if (unrestricted && "built" in unrestricted && unrestricted.built)
      return this.tooNew("The program needs a newer Java, which has what is refused here.", jdk, diagnostics);
    return { ...failed("It does not compile."), diagnostics };
  }

  private tooNew(reason: string, jdk: Jdk, diagnostics: Diagnostic[] = []): Failure {
    const isInDoubt = this.release === undefined;
    return { ...failed(`${reason} ${whatThereIs(jdk, this.release)}`), diagnostics, isInDoubt };
  }
}

function endlessLoopsIn(text: string): number[] {
  const endless = /\bwhile ?\( ?true ?\)|\bfor ?\( ?; ?;/;
  return text.split("\n").flatMap((line, at) => (endless.test(line) ? at + 1 : []));
}

function failed(reason: string): Failure {
  return { kind: "failed", reason, diagnostics: [], notes: [] };
}

function diagnose(
  { code, message, offset }: Diagnostic & { offset: number },
  unit?: PlannedUnit,
): Diagnostic {
  if (unit === undefined || offset < 0) return { message, file: unit?.path };
  // javac's own columns count a tab as eight.
  const lines = unit.text.slice(0, offset).split("\n");
  return { code, message, file: unit.path, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function importNote(idle: readonly IdleImport[], built: boolean): string[] {
  if (idle.length === 0) return [];
  const names = [...new Set(idle.map(({ name }) => name))].join(", ");
  const unused = built ? " Nothing uses it, so an editor may have added it." : "";
  return [`Left out the import of ${names}, which standard Java does not have.${unused}`];
}

/** Commands.java is what skips them. */
function screenNote(files: readonly ClassFile[]): string[] {
  const isCommand = (text: string): boolean => /(^|[ /])(cls|clear|pause)\b/i.test(text);
  if (!files.some(({ pool }) => pool.texts().some(isCommand))) return [];
  return [
    "The program runs a command to clear the screen or to pause, such as cls, clear or pause. It was skipped.",
  ];
}

function renamingNote(unit: PlannedUnit): string[] {
  if (unit.publicType === undefined || unit.publicType === stemOf(unit)) return [];
  return [`${unit.path} was compiled as ${unit.name}.java, the name of its public class.`];
}
