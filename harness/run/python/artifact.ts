import type { SourceFile } from "../../files/source-file.js";
import type { Limits } from "../../limits.js";
import type { WatchedBuild } from "../hosted/watched-build.js";
import type { Writer } from "../hosted/wire.js";
import type { Spot } from "../program.js";
import type { Interpreter } from "./find-python.js";

/** A Python submission. Its host compiles the text, and numbers spots and edits just as the build did. */
export interface PythonArtifact {
  python: Interpreter;
  files: PythonFile[];
  /** The entry point is called `__main__`. */
  modules: PythonModule[];
  /** For an entry point with relative imports. */
  entryPackage: string;
  /** The standard modules that it imports. */
  libraries: string[];
  /** The names that it uses and never defines. */
  unbound: string[];
  data: readonly SourceFile[];
  reachesOut: boolean;
  /** As in a `Host`. */
  needsCare: boolean;
}

export interface PythonFile extends SourceFile {
  /** The modules that it imports, never uses, and is run without. */
  idleImports: string[];
  spots: [kind: Spot["kind"], line: number, does: Spot["does"] | null][];
  /** The line of each. */
  edits: number[];
}

export interface PythonModule {
  name: string;
  /** Empty for a package with no `__init__.py`. */
  path: string;
  /** Its `__file__`, from the scratch folder. */
  place: string;
  isPackage: boolean;
}

/** As py/_bigfish/program.py reads it. */
export function addProgram(message: Writer, artifact: PythonArtifact, limits: Limits): Writer {
  return message
    .number(limits.heapMegabytes)
    .list(artifact.files, ({ path, text, idleImports }) => message.text(path).text(text).texts(idleImports))
    .list(artifact.modules, ({ name, path, place, isPackage }) =>
      message.text(name).text(path).text(place).flag(isPackage),
    )
    .text(artifact.entryPackage)
    .texts(artifact.libraries)
    .texts(artifact.unbound)
    .list(artifact.data, ({ path, text }) => message.text(path).text(text))
    .flag(artifact.reachesOut);
}

export function watchedBuild({ files }: PythonArtifact): WatchedBuild {
  const nothing = new Uint8Array();
  return {
    program: nothing,
    spots: files.flatMap(({ path: file, spots }) =>
      spots.map(([kind, line, does]) => ({ kind, file, line, ...(does && { does }) })),
    ),
    edits: files.flatMap(({ path, edits }) =>
      edits.map((line, at) => ({ file: path, line, unit: path, at, removed: 0, added: nothing })),
    ),
  };
}
