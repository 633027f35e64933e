export interface LaunchRequest {
  /** An absolute path among the system's programs or in `toolchain`, or a path in a mount: `../game/a.out`. */
  command: string;
  args: readonly string[];
  /** Installed files and folders that it needs beyond the system's programs, libraries and headers. */
  toolchain?: readonly string[];
  /** The names in `toolchain` that a copy of it can do without. */
  unneeded?: RegExp;
  /**
   * Files and folders to show it, read-only, by name. It starts in an empty scratch folder, and in every kind of
   * sandbox it finds the mount `game` at `../game`.
   */
  mounts?: Record<string, string>;
  /** Its whole environment, but for `TMPDIR`, which names its scratch. */
  env?: Record<string, string>;
  /** How many two-way pipes to open, from descriptor 3 up. */
  pipes?: number;
  /** CPU time for each of its processes, after which the system sends SIGXCPU. */
  cpuSeconds?: number;
  /** In place of `limits.scratchMegabytes`, as for a compiler. */
  scratchMegabytes?: number;
}

/** One kind of sandbox, made ready for one process. */
export interface Box {
  commandLine: string[];
  /** The scratch folder, where it is on disk and so has no size limit of its own. */
  scratch?: string;
  /** The user and group to run as. */
  user?: number;
  /** Told the process group that `close` must end. */
  guard(group: number): void;
  close(): Promise<void>;
}
