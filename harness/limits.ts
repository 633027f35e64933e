/** Each key is also a key under `limits` in the config, and a refusal names it. */
export interface Limits {
  /** CPU time of one run. */
  cpuSeconds: number;
  /** How long one run may wait, as on a timer. */
  waitSeconds: number;
  /** What one run may print. */
  outputMegabytes: number;
  heapMegabytes: number;
  /** Loop iterations and calls in one run. */
  steps: number;
  /** What a program may write to its scratch folder. */
  scratchMegabytes: number;
  buildSeconds: number;
  /** What all the runs of one submission may take. */
  submissionSeconds: number;
  /** The source of one submission. */
  sourceMegabytes: number;
  sourceFiles: number;
  /** Archives inside archives. */
  archiveDepth: number;
  /** One download, unpacked. */
  downloadMegabytes: number;
  submissions: number;
}

export const defaultLimits: Limits = {
  cpuSeconds: 1,
  waitSeconds: 15,
  outputMegabytes: 1,
  heapMegabytes: 256,
  steps: 200_000_000,
  scratchMegabytes: 16,
  buildSeconds: 30,
  submissionSeconds: 45,
  sourceMegabytes: 5,
  sourceFiles: 500,
  archiveDepth: 3,
  downloadMegabytes: 2048,
  submissions: 20_000,
};

export const megabyte = 1024 * 1024;
