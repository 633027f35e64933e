export const exitCodes = {
  ok: 0,
  /** Something that was checked does not pass. */
  failed: 1,
  /** The job could not be done. */
  trouble: 2,
} as const;
