/** A built submission, as a game sees it. */
export type Program = BatchProgram | InteractiveProgram;

/** A program that takes arguments and prints a result. */
export interface BatchProgram {
  kind: "batch";
  /** False when `tape` and `seed` have no effect, as in plain mode. */
  steerable: boolean;
  /** What all its runs may take, as in `Limits`. The game keeps to it. */
  submissionSeconds?: number;
  /** Runs each request from a fresh start, in order. The options may end it early, with fewer outcomes. */
  runBatch(requests: readonly RunRequest[], options?: BatchOptions): Promise<Outcome[]>;
  /** What a `Watch` refers to. Absent where runs cannot be watched, as in plain mode. It is made on first use. */
  codeMap?(): CodeMap;
  close(): Promise<void>;
}

export interface BatchOptions {
  /** How many runs may be stopped at a limit. */
  maxStopped?: number;
  /** Told of each run as it ends. Gives whether to go on. */
  charge?(outcome: Outcome, used: Used): boolean;
}

/** Time as a quiet machine would count it. It is sampled, so short runs are right only on average. */
export interface Used {
  cpuSeconds: number;
  waitSeconds: number;
}

export interface RunRequest {
  args: readonly string[];
  /** Lines to type when it reads, ahead of the blank ones. */
  typed?: readonly string[];
  /** The first random draws, as fractions in [0, 1). A bounded draw is `floor(u × bound)`. */
  tape?: readonly number[];
  /** How many more times the tape's last draw is made. */
  repeats?: number;
  /** A 32-bit number that fixes the draws past the tape's end, and the run's clock. */
  seed: number;
  /** A step budget below the configured limit, to make a suspected hang cheap. */
  steps?: number;
  /** Likewise for the wall clock. */
  seconds?: number;
  /** Asks for `Outcome.bounds`. */
  logDraws?: boolean;
  watch?: Watch;
}

/** Ways to look inside a run. Spots and edits go by their index in the `CodeMap`. */
export interface Watch {
  /** Asks for `Outcome.log`. */
  log?: boolean;
  /**
   * Once the run has reached `spot`, a loop or a function, `after` times, it does not run that spot again, and every
   * loop that is running ends at its next test. Loops that begin later run as usual. So the program falls through
   * to whatever it prints last, with its data as it stood.
   */
  cut?: { spot: number; after: number };
  edit?: number;
}

export interface CodeMap {
  spots: Spot[];
  /** The line of each small change that a run can be made with: a comparison, a constant, a `break`. `odds` against its helping are 1 for most. */
  edits: (SourceLine & { odds?: number })[];
}

/** A place that a log tells of. A loop is reached once an iteration, and a function once a call. */
export interface Spot extends SourceLine {
  kind: "line" | "loop" | "function";
  does?: "draws" | "prints";
}

/** A log's entry is `4 × value + event`. The value is a spot, or for the last two a number of bytes. */
export const logEvents = { reached: 0, loopBegan: 1, stdout: 2, stderr: 3 } as const;
export const longestLog = 500_000;

export type Outcome = RunRecord &
  /** `caught` is an exception whose trace it printed before it gave up. */
  (
    | { kind: "exited"; code: number; caught?: Thrown }
    | ({ kind: "crashed"; at?: SourceLine; opensWindow?: boolean } & Thrown)
    /** `allowed` names the limit for a reader: "1 s of CPU (limits.cpuSeconds)". */
    | { kind: "stopped"; limit: RunLimit; allowed: string; at?: SourceLine }
  );

/** An exception, as its language describes it. */
export interface Thrown {
  /** Its first line. */
  error: string;
  trace: string;
  /** Its type alone, where that can be told: "NullPointerException". */
  name?: string;
  /** Whether it is of a kind that a student throws on purpose, to refuse an input. */
  isDeliberate?: boolean;
}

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
  /** What it did, in order, as far as `longestLog`. */
  log?: Int32Array;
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
  /** As in a `BatchProgram`. */
  submissionSeconds?: number;
  /** What its games have used since this was last asked. */
  takeUsed?(): Used;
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
  seconds?: number;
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
