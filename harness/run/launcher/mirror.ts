import * as fs from "node:fs";
import { dirname, join } from "node:path";

/** Makes a read-only twin of a file or folder that any user can read, sharing its files where it can. */
export function mirror(path: string, twin: string, unneeded?: RegExp): void {
  mirrorEntry(fs.realpathSync(path), twin, unneeded);
}

/** Whether any user can run this program. */
export function isOpenToAll(path: string): boolean {
  return (fs.statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isOpenToAll(dirname(path)));
}

function mirrorEntry(path: string, twin: string, unneeded?: RegExp): void {
  const stats = fs.lstatSync(path);
  if (stats.isSymbolicLink()) {
    fs.symlinkSync(fs.readlinkSync(path), twin);
  } else if (stats.isDirectory()) {
    fs.mkdirSync(twin);
    fs.chmodSync(twin, 0o755);
    for (const name of fs.readdirSync(path))
      if (!unneeded?.test(name)) mirrorEntry(join(path, name), join(twin, name), unneeded);
  } else if (stats.isFile()) {
    const forOthers = stats.mode & 0o100 ? 0o005 : 0o004;
    if ((stats.mode & 0o007) === forOthers && tryLink(path, twin)) return;
    fs.copyFileSync(path, twin);
    fs.chmodSync(twin, forOthers * 0o111);
    // A JVM trusts its class-data archive only while the jar keeps its time.
    fs.utimesSync(twin, stats.atime, stats.mtime);
  }
}

/** A hard link cannot cross file systems. */
function tryLink(path: string, twin: string): boolean {
  try {
    fs.linkSync(path, twin);
    return true;
  } catch {
    return false;
  }
}
