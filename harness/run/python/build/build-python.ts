import type { SourceFile } from "../../../files/source-file.js";
import type { Build, Diagnostic, RunSettings } from "../../language.js";
import { buildTooHard } from "../../limit-names.js";
import { equalClaim, leftOutNote } from "../../rival-files.js";
import type { PythonArtifact } from "../artifact.js";
import { type Interpreter, requirePython } from "../find-python.js";
import { entryCandidates } from "./find-entry.js";
import type { Imports } from "./imports.js";
import { type Import, type Outline, outlineAll } from "./outline.js";
import { needsCare, reaches } from "./reaches.js";
import { versionProblem } from "./versions.js";

const screenCommand = /\b(system|run|call)\(.*["'](cls|clear|pause)\b/;

/** Finds the entry point, and checks it and every file that it imports. */
export async function buildPython(
  sources: readonly SourceFile[],
  entryName: string,
  data: readonly SourceFile[],
  settings: RunSettings,
): Promise<Build<PythonArtifact>> {
  const python = await requirePython();
  const outlines = await outlineAll(sources, python, settings);
  if ("problem" in outlines) return failed(outlines.problem);
  const candidates = entryCandidates(outlines, entryName);
  const [program] = candidates;
  if (program === undefined) return failed("There is no Python source file to run.");
  if (!program.entry.starts)
    return failed(`Nothing starts the program: ${program.entry.path} calls none of its code.`);
  const entries = candidates.map(({ entry }) => entry);
  if (entries.length > 1) return failed(equalClaim(entries, "the program"));

  const files = [...program.files];
  const failure = syntaxFailure(files, python) ?? importFailure(program);
  if (failure !== undefined) return failure;

  const idle = program.missing.filter(({ statement }) => statement.isCertain);
  const libraries = [...program.libraries];
  const reached = reaches([...libraries, ...files.flatMap(({ references }) => references)]);
  const artifact: PythonArtifact = {
    python,
    files: files.map(({ path, text, spots, edits }) => ({
      ...{ path, text, spots, edits },
      idleImports: idle.filter(({ file }) => file.path === path).map(({ statement }) => statement.module),
    })),
    modules: program.modules,
    entryPackage: program.entryPackage,
    libraries,
    unbound: unboundIn(program),
    data: reached.length > 0 ? data : [],
    reachesOut: reached.length > 0,
    needsCare: needsCare(reached, files),
  };
  return { kind: "built", artifact, reaches: reached, notes: [...notesOn(program, sources)] };
}

function syntaxFailure(files: readonly Outline[], python: Interpreter): Build<never> | undefined {
  const broken = files.filter(({ error }) => error !== undefined);
  if (broken.length === 0) return undefined;
  if (broken.some(({ error }) => error?.message === "")) return failed(buildTooHard);
  const [otherVersion] = broken.flatMap((file) => versionProblem(file, python) ?? []);
  const diagnostics = broken.flatMap(({ path, error }) =>
    error ? { ...error, file: path, code: otherVersion ? "version" : "syntax" } : [],
  );
  return { ...failed("It has a syntax error.", diagnostics), ...otherVersion };
}

/** An import that is sure to fail. One that nothing uses is left out instead. */
function importFailure(program: Imports): Build<never> | undefined {
  const isNeeded = (statement: Import, { unbound }: Outline): boolean =>
    statement.isUsed || statement.level > 0 || (statement.names.includes("*") && unbound.length > 0);
  const needed = program.missing.filter(
    ({ file, statement }) => statement.isCertain && isNeeded(statement, file),
  );
  if (needed.length === 0) return undefined;
  const diagnostics = needed.map(({ file, statement }) => ({
    message: `No module named ${nameOf(statement)}.`,
    file: file.path,
    line: statement.line,
  }));
  return failed(
    `It needs ${namesOf(needed)}, which it cannot import. ` +
      "Programs are graded with Python's standard library and the files handed in, and no other package.",
    diagnostics,
  );
}

function* notesOn({ entry, files, missing }: Imports, sources: readonly SourceFile[]): Generator<string> {
  if (sources.length > files.size) yield `The program starts in ${entry.path}.`;
  yield* leftOutNote(sources, [...files]);
  const idle = missing.filter(({ statement }) => statement.isCertain);
  if (idle.length > 0)
    yield `Left out the import of ${namesOf(idle)}, which standard Python does not have. Nothing uses it, so an editor may have added it.`;
  const optional = missing.filter(({ statement }) => !statement.isCertain);
  if (optional.length > 0)
    yield `The program was run without ${namesOf(optional)}, which standard Python does not have.`;
  if ([...files].some(({ text }) => screenCommand.test(text)))
    yield "The program runs a command to clear the screen or to pause, such as cls, clear or pause. It was skipped.";
}

function unboundIn({ files }: Imports): string[] {
  return [...new Set([...files].flatMap(({ unbound }) => unbound))];
}

function namesOf(imports: Imports["missing"]): string {
  return new Intl.ListFormat("en").format(new Set(imports.map(({ statement }) => nameOf(statement))));
}

function nameOf({ level, module }: Import): string {
  return ".".repeat(level) + module;
}

function failed(reason: string, diagnostics: Diagnostic[] = []): Build<never> {
  return { kind: "failed", reason, diagnostics, notes: [] };
}
