import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The files below a folder that are `wanted`, sorted, by their relative paths with forward slashes. */
export function listFiles(folder: string, wanted: (path: string) => boolean = () => true): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => wanted(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .sort();
}
