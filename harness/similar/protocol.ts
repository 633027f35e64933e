import type { SourceFile } from "../files/source-file.js";

// What is asked of a comparison, and what it gives.

export interface SimilarOptions {
  /** Earlier terms: output folders, folders of submissions, or downloads. */
  with?: string[];
  /** Files or folders of starter code, besides the config's. */
  starter?: string[];
  config?: string;
  /** The least similarity that is listed. */
  min?: number;
  /** An id means the same student in every term. */
  sameIds?: boolean;
}

export interface SharedFault {
  rule: string;
  fault: string;
  /** How many of all the programs have it. */
  programs: number;
}

export interface Pair {
  /** Always of the class itself. */
  a: string;
  /** One of an earlier term is `FOLDER/ID`. */
  b: string;
  /** From 0 to 1. */
  similarity: number;
  faults: SharedFault[];
  /** Why the two may be one student after all. */
  doubt?: string;
}

export interface Likeness {
  caution: string;
  /** How many programs of the class were compared, and of earlier terms. */
  compared: number;
  earlier: number;
  min: number;
  /** The paths of the starter code that was left out. */
  starter: string[];
  /** Who was not compared, or only in part, and why. */
  warnings: string[];
  /** By id, for those in a pair who have a name besides. */
  names: Record<string, string>;
  /** The closest first. */
  pairs: Pair[];
}

export interface MarkedLine {
  line: number;
  /** The same number marks its counterpart on the other side. They count from 1. */
  part: number;
  /** It is starter code, or much of the class has it, so it does not count. */
  isCommon: boolean;
}

export type Side = (SourceFile & { marks: MarkedLine[] })[];

export interface SideBySide {
  parts: number;
  sides: [Side, Side];
}

export type Question = { compare: { folder: string; options: SimilarOptions } } | { pair: [string, string] };

export type Answer = { value: Likeness | SideBySide } | { refusal: string } | { failure: unknown };
