import type { SourceFile } from "../../../files/source-file.js";
import { leftOutNote, stemOf } from "../../rival-files.js";
import type { Build, Compiler, Diagnostic, RunSettings } from "../../language.js";
import type { JavaArtifact } from "../artifact.js";
import { type ClassFile, readClass } from "../bytecode/class-file.js";
import { reaches } from "../bytecode/reaches.js";
import { requireJdk } from "../find-jdk.js";
import { type Compiled, CompilerProcess } from "./compiler-process.js";
import { findMain } from "./find-main.js";
import { type IdleImport, idleImports, withoutImports } from "./idle-imports.js";
import { noMain, planBuild, type PlannedUnit } from "./plan-build.js";

/** javac tells of only so many errors at a time. */
const mostRounds = 3;

export class JavaCompiler implements Compiler<JavaArtifact> {
  private readonly process: CompilerProcess;

  constructor(private readonly settings: RunSettings) {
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
    const { compiled, idle } = await this.compileWithoutIdleImports(units);
    if ("problem" in compiled) return failed(compiled.problem);

    const used = units.filter((_, at) => compiled.used[at]);
    const dispute = used.find((unit) => unit.dispute)?.dispute;
    if (dispute) return failed(dispute);
    const notes = [...used.flatMap(renamingNote), ...importNote(idle, compiled.built)];
    if (!compiled.built) {
      const diagnostics = compiled.errors.map((error) => diagnose(error, units[error.unit]));
      return { kind: "failed", reason: "It does not compile.", diagnostics, notes };
    }

    const files = compiled.classes.map((built) => ({ ...built, file: readClass(built.bytes) }));
    const inEntry = new Map(files.filter(({ unit }) => unit === 0).map(({ name, file }) => [name, file]));
    const main = findMain(inEntry, entryName, (await requireJdk()).feature);
    if (main === undefined) return failed(noMain);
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
  ): Promise<{ compiled: Compiled | { problem: string }; idle: IdleImport[] }> {
    const idle: IdleImport[] = [];
    for (let round = 1; ; round++) {
      const compiled = await this.process.compile(withoutImports(units, idle));
      const more = "problem" in compiled || round === mostRounds ? [] : idleImports(units, compiled);
      if (more.length === 0) return { compiled, idle };
      idle.push(...more);
    }
  }
}

function endlessLoopsIn(text: string): number[] {
  const endless = /\bwhile ?\( ?true ?\)|\bfor ?\( ?; ?;/;
  return text.split("\n").flatMap((line, at) => (endless.test(line) ? at + 1 : []));
}

function failed(reason: string): Build<JavaArtifact> {
  return { kind: "failed", reason, diagnostics: [], notes: [] };
}

function diagnose({ code, message, offset }: Compiled["errors"][number], unit?: PlannedUnit): Diagnostic {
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
