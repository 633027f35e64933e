import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** With links resolved, as far as the path exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
}

/** Whether `path` lies somewhere below `folder`. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way !== "" && way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The way from `folder` to `path`, as a stored file gives it: one that holds on any system. */
export function wayTo(path: string, folder: string): string {
  return relative(folder, path).replaceAll("\\", "/");
}
