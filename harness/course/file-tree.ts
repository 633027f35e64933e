import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { listFiles } from "../files/list-files.js";

/** Files by their paths, with forward slashes. */
export type FileTree = Map<string, Buffer>;

export function treeOf(texts: Record<string, string>): FileTree {
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

export function readTree(folder: string, keeps?: (path: string) => boolean): FileTree {
  return new Map(listFiles(folder, keeps).map((path) => [path, readFileSync(join(folder, path))]));
}

export function under(folder: string, tree: FileTree): FileTree {
  return new Map([...tree].map(([path, content]) => [`${folder}/${path}`, content]));
}

export function together(...trees: FileTree[]): FileTree {
  return new Map(trees.flatMap((tree) => [...tree]));
}

/** The same tree always gives the same bytes. A file that starts with `#!` is executable once unzipped. */
export function zipTree(tree: FileTree): Buffer {
  const unix = 3;
  const files: Zippable = {};
  for (const [path, content] of tree) {
    const mode = content.subarray(0, 2).toString() === "#!" ? 0o100755 : 0o100644;
    files[path] = [content, { os: unix, attrs: mode * 2 ** 16 }];
  }
  return Buffer.from(zipSync(files, { mtime: new Date(2000, 0, 1) }));
}
