import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../input-error.js";
import { isFolder } from "../../files/is-folder.js";
import { storeFolderName } from "./verdict-store.js";

/** The folder that intake must not take for a student: `out`, or the one that was made to hold it. */
export function outputFolderIn(source: string, out: string): string | undefined {
  if (realPath(source) === realPath(out)) {
    throw new InputError(`--out cannot be the class itself. Try --out ${join(source, "marks")}`);
  }
  if (!isInside(out, source)) return undefined;
  if (isFolder(out) && readdirSync(out).length > 0 && !isOutput(out)) {
    throw new InputError(`${out} is in the class's folder, and may be a hand-in. Choose another --out.`);
  }
  return withEmptyParents(resolve(source, relative(realPath(source), realPath(out))), resolve(source));
}

/** Whether `path` lies somewhere below `folder`. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way !== "" && way.split(sep)[0] !== ".." && !isAbsolute(way);
}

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

function isOutput(folder: string): boolean {
  return isFolder(join(folder, storeFolderName));
}

/** With `--out class/marks/week1`, `marks` is no hand-in either. */
function withEmptyParents(folder: string, source: string): string {
  const parent = dirname(folder);
  if (parent === source) return folder;
  const siblings = isFolder(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
  return siblings.every((path) => path === folder || isOutput(path))
    ? withEmptyParents(parent, source)
    : folder;
}

/** With links resolved, as far as the path exists. */
function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
}
