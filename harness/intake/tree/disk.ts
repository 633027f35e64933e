import { isUtf8 } from "node:buffer";
import { type Dirent, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { decodeText } from "../../files/decode-text.js";
import { InputError, messageOf } from "../../input-error.js";
import { byName, type Entry } from "./entry.js";

/** What the user named on the command line. This one path may be a link. */
export function openPath(path: string): Entry {
  try {
    return diskEntry(Buffer.from(resolve(path)), basename(resolve(path)), statSync(path));
  } catch (error) {
    const missing = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new InputError(missing ? `${path} does not exist.` : `Cannot open ${path}: ${messageOf(error)}`);
  }
}

/** Paths stay bytes, since an unzipped name need not be UTF-8. */
function diskEntry(diskPath: Buffer, name: string, type: Dirent<Buffer> | Stats): Entry {
  if (type.isDirectory()) return { kind: "folder", name, diskPath, list: () => listFolder(diskPath) };
  if (type.isSymbolicLink()) return { kind: "link", name, target: () => linkTarget(diskPath) };
  if (!type.isFile()) return { kind: "hazard", name, reason: `${name} is a pipe or a device, not a file.` };
  return {
    kind: "file",
    name,
    diskPath,
    size: () => statSync(diskPath).size,
    read: () => readFileSync(diskPath),
  };
}

function listFolder(folder: Buffer): Entry[] {
  return readdirSync(folder, { withFileTypes: true, encoding: "buffer" })
    .map((child) => {
      const name = isUtf8(child.name) ? child.name.toString() : decodeText(child.name).text;
      return diskEntry(Buffer.concat([folder, Buffer.from(sep), child.name]), name, child);
    })
    .sort(byName);
}

function linkTarget(link: Buffer): string {
  const target = readlinkSync(link);
  return (isAbsolute(target) ? relative(dirname(link.toString()), target) : target).replaceAll(sep, "/");
}
