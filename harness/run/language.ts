import type { Limits } from "../limits.js";
import type { SourceFile } from "../files/source-file.js";
import type { Program } from "./program.js";
import type { Mend } from "./repair/slip.js";

/**
 * One language. `Artifact` is plain data, so one compiler can serve a class while worker threads load and
 * judge what it built. A student's fault is a result; an exception is our own failure.
 */
export interface Language<Artifact = unknown> {
  /** As written in `--languages`. */
  id: string;
  name: string;
  /** Whether a file of this name is source in this language. */
  isSource(path: string): boolean;
  /** True if it has no plain mode. */
  isHostedOnly?: boolean;
  /**
   * True if its files count as source only in a course that accepts it. Every language added since the first release
   * needs this, or a stray script would change who is in a class, and what an override is tied to.
   */
  isOptIn?: boolean;
  /** Set if a course can state the release that it teaches, which is then passed on as `release`. */
  oldestRelease?: number;
  findToolchain(release?: number): Promise<Toolchain>;
  /** Throws if the toolchain does not work in this sandbox. It also does the work of a first use. */
  tryOut?(settings: RunSettings): Promise<void>;
  openCompiler(settings: RunSettings, release?: number): Compiler<Artifact>;
  /** The small changes, likeliest first, that may mend what its compiler says of `file` at `offset`. */
  mendsFor?(error: Diagnostic, file: SourceFile, offset: number): Mend[];
  load(artifact: Artifact, settings: RunSettings): Promise<Program>;
}

export type Toolchain =
  /** `version` is part of every verdict's key. */
  | { found: true; version: string; warning?: string }
  /** `advice` says how to install or fix it. */
  | { found: false; problem: string; advice: string };

/** Plain data. */
export interface RunSettings {
  sandbox: SandboxKind;
  limits: Limits;
  /** `hosted` runs a whole submission in one process, and can steer it; `plain` starts a process per run. */
  mode: "hosted" | "plain";
}

export type SandboxKind = "bubblewrap" | "user" | "none";

export interface Compiler<Artifact = unknown> {
  /**
   * Safe to call again before an earlier call settles. `entryName` is the handout's name for the program, and `data`
   * the files that it may want to read.
   */
  compile(
    sources: readonly SourceFile[],
    entryName: string,
    data?: readonly SourceFile[],
  ): Promise<Build<Artifact>>;
  close(): Promise<void>;
}

/** `notes` tell of repairs, such as a file renamed or left out. */
export type Build<Artifact = unknown> = { notes: string[] } & (
  | {
      kind: "built";
      artifact: Artifact;
      /** What it refers to that only a sandbox makes safe: "files", "the network". */
      reaches: string[];
    }
  /** With `isInDoubt`, a newer toolchain may build it, and the course has not ruled that out. */
  | { kind: "failed"; reason: string; diagnostics: Diagnostic[]; isInDoubt?: boolean }
);

export interface Diagnostic {
  message: string;
  /** The compiler's own name for this kind of error. */
  code?: string;
  /** A `SourceFile.path`. */
  file?: string;
  line?: number;
  column?: number;
}
