import { InputError } from "../input-error.js";

/** Explains a failure of the disk under `out`. Any other error is returned as it is. */
export function explainDiskError(error: unknown, out: string): unknown {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (["ENOSPC", "EDQUOT"].includes(code)) {
    return new InputError(
      `There is no room left to write in ${out}. What was graded is kept: make room, and run the same command again.`,
    );
  }
  const refused = ["EACCES", "EPERM", "EROFS", "ENOTDIR", "EEXIST", "EISDIR"].includes(code);
  return refused ? new InputError(`Cannot write in ${out}. ${message}`) : error;
}
