import { join } from "node:path";
import type { SourcePaths } from "../outcome.js";
import type { Spot } from "../program.js";

/** A JavaScript or TypeScript submission, as CommonJS with its lines where the student wrote them. */
export interface ScriptArtifact {
  /** The entry point comes first. */
  modules: ScriptModule[];
  /** One for each module. */
  watched: WatchedModule[];
  /** Whether it imports what only a sandbox makes safe. */
  reachesOut: boolean;
}

export interface WatchedModule {
  code: string;
  spots: Spot[];
  /** `at` counts the characters of `code`. */
  edits: { line: number; at: number; removed: number; added: string }[];
}

export interface ScriptModule {
  /** Its `SourceFile.path`. */
  path: string;
  code: string;
  /** Whether it has an `await` outside any function. */
  awaits: boolean;
  /** The path of the file that each of its relative imports names. */
  imports: Record<string, string>;
}

/** The object through which a module's code reaches its loader. */
export const hooksName = "$bigfish";

/** What a module takes its own file to be, and what stack traces call it. On Windows a file's URL needs a drive. */
export function fileNameOf(path: string): string {
  return join(process.platform === "win32" ? "C:\\program" : "/program", path);
}

export function sourcePaths({ modules }: ScriptArtifact): SourcePaths {
  return new Map(modules.map(({ path }) => [fileNameOf(path), path]));
}
