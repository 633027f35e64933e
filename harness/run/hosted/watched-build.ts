import type { SourceLine, Spot } from "../program.js";

/** A second form of a program, which tells its host of each spot that it reaches, and can be cut short. */
export interface WatchedBuild {
  /** As the language's host reads it. */
  program: Uint8Array;
  spots: Spot[];
  edits: Edit[];
}

/** A small change to one unit of the watched program, such as a class or a module. It moves no spot. */
export interface Edit extends SourceLine {
  unit: string;
  at: number;
  removed: number;
  added: Uint8Array;
  odds?: number;
}
