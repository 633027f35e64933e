import { isJunk } from "../file-kinds.js";
import { byName, type Entry, type Folder } from "./entry.js";

const longestPath = 1024;
const deepestPath = 50;

/** Turns an archive's flat list of paths into folders. */
export class ArchiveTree {
  readonly #folders = new Map<string, ArchiveTree>();
  readonly #leaves = new Map<string, Entry>();

  /** `onFolder` hears of each folder that is made, since a few long paths can imply a great many. */
  constructor(private readonly onFolder: () => void) {}

  /** Adds the entry that `leaf` makes, or else a folder. An unsafe path becomes a hazard where it goes wrong. */
  add(path: string, leaf?: (name: string) => Entry): void {
    const parts = path
      .slice(0, longestPath)
      .split(/[/\\]/)
      .filter((part) => part !== "" && part !== ".");
    if (/^([/\\]|[a-z]:[/\\])/i.test(path) && parts.length > 0) {
      this.#addHazard([], path, "is an absolute path");
    } else if (parts.includes("..")) {
      this.#addHazard(parts.slice(0, parts.indexOf("..")), path, "climbs out of its folder");
    } else if (path.includes("\0")) {
      this.#addHazard(parts.slice(0, -1), path, "cannot be a file's name");
    } else if (path.length > longestPath || (parts.length > deepestPath && !parts.some(isJunk))) {
      this.#addHazard(
        parts.slice(0, -1),
        path,
        `is over ${longestPath} characters or ${deepestPath} folders long`,
      );
    } else {
      const name = leaf && parts.pop();
      const folder = this.#descend(parts);
      if (folder && leaf && name) folder.#leaves.set(name, leaf(name));
    }
  }

  asFolder(name: string): Folder {
    const list = (): Entry[] => {
      const folders = [...this.#folders].map(([child, tree]) => tree.asFolder(child));
      return [...folders, ...this.#leaves.values()].sort(byName);
    };
    return { kind: "folder", name, list };
  }

  #addHazard(parts: string[], path: string, problem: string): void {
    const name = path.slice(0, 200);
    const junk = parts.findIndex(isJunk);
    const folder = this.#descend(parts.slice(0, junk < 0 ? deepestPath : junk)) ?? this;
    folder.#leaves.set(name, { kind: "hazard", name, reason: `The archive is unsafe: ${name} ${problem}.` });
  }

  /** A junk folder is kept empty, since it can hold most of an archive's entries. */
  #descend([first, ...rest]: string[]): ArchiveTree | undefined {
    if (first === undefined) return this;
    if (!this.#folders.has(first)) this.onFolder();
    const child = this.#folders.get(first) ?? new ArchiveTree(this.onFolder);
    this.#folders.set(first, child);
    return isJunk(first) ? undefined : child.#descend(rest);
  }
}
