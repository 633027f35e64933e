import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

const listName = "checksums.json";

/** The checksum of each file that has been read, for as long as it keeps its `stamp`. */
const known = new Map<string, { stamp: string; checksum: number }>();

/** Lists a folder's files in it, so that later damage shows. */
export function writeChecksums(folder: string): void {
  const checksums = readdirSync(folder).map((name) => [name, checksumOf(join(folder, name))]);
  writeFileSync(join(folder, listName), JSON.stringify(Object.fromEntries(checksums)));
}

/** Whether a folder has its list, and its files, or those of these `names`, are as listed. */
export function isWhole(folder: string, names?: readonly string[]): boolean {
  try {
    const listed = JSON.parse(readFileSync(join(folder, listName), "utf8")) as Record<string, number>;
    const present = readdirSync(folder).filter((name) => name !== listName);
    return (
      present.length > 0 &&
      [...new Set([...present, ...Object.keys(listed)])]
        .filter((name) => names?.includes(name) ?? true)
        .every((name) => checksumOf(join(folder, name)) === listed[name])
    );
  } catch {
    return false;
  }
}

function checksumOf(path: string): number {
  const { ino, size, mtimeMs } = statSync(path);
  const stamp = [ino, size, mtimeMs].join();
  const earlier = known.get(path);
  const checksum = earlier?.stamp === stamp ? earlier.checksum : crc32(readFileSync(path));
  known.set(path, { stamp, checksum });
  return checksum;
}
