import type { SourceFile } from "../../../files/source-file.js";
import { leftOutNote, stemOf } from "../../rival-files.js";
import type { Build, Compiler, Diagnostic, RunSettings } from "../../language.js";
import type { JavaArtifact } from "../artifact.js";
import { readClass } from "../bytecode/class-file.js";
import { reaches } from "../bytecode/reaches.js";
import { requireJdk } from "../find-jdk.js";
import { type Compiled, CompilerProcess } from "./compiler-process.js";
import { findMain } from "./find-main.js";
import { noMain, planBuild, type PlannedUnit } from "./plan-build.js";

export class JavaCompiler implements Compiler<JavaArtifact> {
  private readonly process: CompilerProcess;

  constructor(settings: RunSettings) {
    this.process = new CompilerProcess(settings);
  }

  async compile(sources: readonly SourceFile[], entryName: string): Promise<Build<JavaArtifact>> {
    const plan = planBuild(sources, entryName);
    if ("problem" in plan) return failed(plan.problem);
    const { units } = plan;
    const compiled = await this.process.compile(units);
    if ("problem" in compiled) return failed(compiled.problem);

    const used = units.filter((_, at) => compiled.used[at]);
    const dispute = used.find((unit) => unit.dispute)?.dispute;
    if (dispute) return failed(dispute);
    const notes = used.flatMap(renamingNote);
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
    return {
      kind: "built",
      artifact: { main, classes },
      reaches: reaches(files.map(({ file }) => file)),
      notes: [...notes, ...leftOutNote(sources, used)],
    };
  }

  close(): Promise<void> {
    return this.process.close();
  }
}

function endlessLoopsIn(text: string): number[] {
  const endless = /\bwhile ?\( ?true ?\)|\bfor ?\( ?; ?;/;
  return text.split("\n").flatMap((line, at) => (endless.test(line) ? at + 1 : []));
}

function failed(reason: string): Build<JavaArtifact> {
  return { kind: "failed", reason, diagnostics: [], notes: [] };
}

function diagnose({ message, offset }: Compiled["errors"][number], unit?: PlannedUnit): Diagnostic {
  if (unit === undefined || offset < 0) return { message, file: unit?.path };
  // javac's own columns count a tab as eight.
  const lines = unit.text.slice(0, offset).split("\n");
  return { message, file: unit.path, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function renamingNote(unit: PlannedUnit): string[] {
  if (unit.publicType === undefined || unit.publicType === stemOf(unit)) return [];
  return [`${unit.path} was compiled as ${unit.name}.java, the name of its public class.`];
}
