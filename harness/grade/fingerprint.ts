import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../files/list-files.js";
import type { HandIn } from "../intake/submission.js";

/** A hash of plain data. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** A hash that is short enough to read and to type. */
export function fingerprintOf(value: unknown): string {
  return hashOf(value).slice(0, 12);
}

/** What an override is tied to. It leaves out the files' names, which platforms change. */
export function handInFingerprint(handIn: HandIn): string {
  if (handIn.kind === "refused") return fingerprintOf(handIn.reason);
  return fingerprintOf((handIn.firstTexts ?? handIn.sources.map(({ text }) => text)).toSorted());
}

/** What earlier releases gave as its fingerprint, where that differs. */
export function formerFingerprint({ formerRefusal }: HandIn): string | undefined {
  return formerRefusal === undefined ? undefined : fingerprintOf(formerRefusal);
}

/** Covers the names and content of a folder's files, and not where the folder is. */
export function folderFingerprint(folder: string, counts?: (path: string) => boolean): string {
  const content = (path: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("hex");
  return fingerprintOf(listFiles(folder, counts).map((path) => [path, content(path)]));
}
