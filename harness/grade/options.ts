/** What the command line says. It wins over the config file, but its languages add to the file's. */
export interface ConfigChoices {
  /** A config file; by default `bigfish.yaml` in the working directory, if there is one. `false` reads none. */
  config?: string | false;
  game?: string;
  languages?: readonly string[];
  seed?: string;
}

export interface CheckOptions extends ConfigChoices {
  /** Start a real process for each run. It is slow, and cannot steer a program to the fixtures. */
  plain?: boolean;
}

export interface GradeOptions extends CheckOptions {
  /** The output folder. What it holds is used again wherever nothing has changed. */
  out: string;
  /** Files of overrides, besides the output folder's own; by default, those that it was last given. */
  overrides?: string | readonly string[];
  /** Submissions judged at once; by default, one per core. */
  jobs?: number;
  shard?: Shard;
  onProgress?: (done: number, total: number) => void;
  onWarning?: (message: string) => void;
}

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}
