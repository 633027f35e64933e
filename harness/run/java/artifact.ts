import type { SourceFile } from "../../files/source-file.js";
import type { SourcePaths } from "../outcome.js";

/** A compiled submission, as javac wrote it. */
export interface JavaArtifact {
  main: MainMethod;
  classes: CompiledClass[];
  /** What each run finds in its scratch folder. */
  data: readonly SourceFile[];
}

export interface MainMethod {
  className: string;
  takesArguments: boolean;
}

export interface CompiledClass {
  /** As Java gives it: `hw3.Ocean$Fish`. */
  name: string;
  /** The `SourceFile.path` that it came from. */
  path: string;
  /** The lines of that file on which a loop with no test begins, such as `while (true)`. */
  endlessLoops: number[];
  bytes: Uint8Array;
}

export function sourcePaths({ classes }: JavaArtifact): SourcePaths {
  return new Map(classes.map(({ name, path }) => [name, path]));
}
