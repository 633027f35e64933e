import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./list-files.js";
import { isNeededToGrade, packagePath, packageVersion } from "./package-paths.js";

/** A hash of plain data. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** A hash that is short enough to read and to type. */
export function fingerprintOf(value: unknown): string {
  return hashOf(value).slice(0, 12);
}

/** Covers the names and content of a folder's files, and not where the folder is. */
export function folderFingerprint(folder: string, counts?: (path: string) => boolean): string {
  const content = (path: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("hex");
  return fingerprintOf(listFiles(folder, counts).map((path) => [path, content(path)]));
}

/** Of bigfish's own code. It is the same in a kit as in the installation that made the kit. */
export function harnessFingerprint(): string {
  return fingerprintOf([packageVersion(), folderFingerprint(packagePath("dist"), isNeededToGrade)]);
}
