import { megabyte } from "../limits.js";
import { openBytes } from "./tree/bytes.js";
import type { Entry, File } from "./tree/entry.js";

/**
 * Whether these are the entries of a copy of bigfish, as in an unzipped kit. The name alone does not tell:
 * `npm init` gives it to any student's project in a folder called bigfish.
 */
export function isBundle(entries: Entry[]): boolean {
  const manifest = fileNamed(entries, "package.json");
  if (manifest === undefined || manifest.size() > megabyte) return false;
  if (!/"name"\s*:\s*"bigfish"/.test(manifest.read().toString())) return false;
  const dist = entries.find(({ name }) => name === "dist");
  return fileNamed([...entries, ...(dist?.kind === "folder" ? dist.list() : [])], "bigfish.js") !== undefined;
}

/** Whether a `results.json` that bigfish wrote is among these entries. */
export function holdsResults(entries: Entry[]): boolean {
  const results = fileNamed(entries, "results.json");
  if (results === undefined || (!results.diskPath && results.size() > 64 * megabyte)) return false;
  const bytes = openBytes(results);
  const start = bytes.slice(0, 4096).toString();
  bytes.close();
  return start.includes('"schemaVersion"') && start.includes('"game"');
}

function fileNamed(entries: Entry[], name: string): File | undefined {
  return entries.find((entry): entry is File => entry.kind === "file" && entry.name === name);
}
