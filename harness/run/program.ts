/** A built submission, as a game sees it. */
export type Program = BatchProgram | InteractiveProgram;

/** A program that takes arguments and prints a result. */
export interface BatchProgram {
  kind: "batch";
  /** False when `tape` and `seed` have no effect, as in plain mode. */
  steerable: boolean;
  /**
   * Runs each request from a fresh start, in order. With `maxStopped`, returns early, with fewer outcomes,
   * once that many runs were stopped at a limit.
   */
  runBatch(requests: readonly RunRequest[], options?: { maxStopped?: number }): Promise<Outcome[]>;
  close(): Promise<void>;
}

export interface RunRequest {
  args: readonly string[];
  /** The first random draws, as fractions in [0, 1). A bounded draw is `floor(u × bound)`. */
  tape?: readonly number[];
  /** A 32-bit number that fixes the draws past the tape's end, and the run's clock. */
  seed: number;
  /** A step budget below the configured limit, to make a suspected hang cheap. */
  steps?: number;
  /** Asks for `Outcome.bounds`. */
  logDraws?: boolean;
}

export type Outcome = RunRecord &
  (
    | { kind: "exited"; code: number }
    | { kind: "crashed"; error: string; trace: string; at?: SourceLine }
    /** `allowed` names the limit for a reader: "1 s of CPU (limits.cpuSeconds)". */
    | { kind: "stopped"; limit: RunLimit; allowed: string; at?: SourceLine }
  );

export interface RunRecord {
  /** Everything printed before the run ended, decoded as UTF-8. */
  stdout: string;
  /** The start of what was printed to standard error. */
  stderr: string;
  /** Steps taken: the same at any load. Zero where they are not counted. */
  steps: number;
  /** Whether it read standard input. It is given blank lines, then end of input. */
  readInput: boolean;
  /** The bound of each of the first 1,000 steered draws; 0 for a plain fraction. */
  bounds?: number[];
}

export type RunLimit = "steps" | "cpu" | "wall-clock" | "memory" | "stack" | "output" | "disk";

/** A line of the student's own source, by its `SourceFile.path`. */
export interface SourceLine {
  file: string;
  line: number;
}

/** A program that is played on standard input, one game and one call at a time. */
export interface InteractiveProgram {
  kind: "interactive";
  /** Drops the game in play, and starts a fresh one. Gives its opening, and a reply to each line that it waited for. */
  start(play: Play, budget?: Budget): Promise<[Reply, ...Reply[]]>;
  /** Types one line, or with null ends the input, and runs the game until it waits again or ends. */
  type(line: string | null): Promise<Reply>;
  /** Repeats games under the sanitizers, and gives the first defect that they find. */
  inspect(plays: readonly Play[]): Promise<Inspection>;
  close(): Promise<void>;
}

/** What one reply may take. Below the configured limits, it makes a suspected hang or flood cheap. */
export interface Budget {
  steps?: number;
  bytes?: number;
}

/** What was printed since the last reply, on either stream, and why it ended. */
export type Reply = { stdout: string } & (
  | { kind: "waiting"; steps: number }
  | { kind: "exited"; code: number }
  | { kind: "crashed"; error: string }
  | { kind: "stopped"; limit: RunLimit; allowed: string }
);

/** All that is needed to repeat a game. */
export interface Play {
  /** The time at which the game begins, in seconds. */
  clock: number;
  lines: readonly (string | null)[];
}

export interface Inspection {
  defect?: Defect;
  /** Why nothing could be looked for, in a sentence. */
  problem?: string;
}

export interface Defect {
  /** `hang`: where it was when its steps ran out. */
  kind: "memory" | "crash" | "hang";
  /** Reads on from "It": "uses memory after freeing it". */
  description: string;
  at?: SourceLine;
}
