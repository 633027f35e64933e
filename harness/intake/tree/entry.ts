/** One thing in a folder, on disk or in an archive. Nothing is read until it is asked for. */
export type Entry = Folder | File | Link | Hazard;

export interface Folder {
  kind: "folder";
  name: string;
  /** Sorted by name. */
  list(): Entry[];
  diskPath?: Buffer;
}

export interface File {
  kind: "file";
  name: string;
  size(): number;
  /** Never gives more than `size()` bytes, whatever an archive's data unpacks to. */
  read(): Buffer;
  diskPath?: Buffer;
}

/** A link is never followed. */
export interface Link {
  kind: "link";
  name: string;
  /** With forward slashes; relative to the link's folder, unless it is absolute. */
  target(): string;
}

/** Something that must not be opened: a pipe, a device, a path that climbs out of its archive. */
export interface Hazard {
  kind: "hazard";
  name: string;
  reason: string;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return compareText(a.name, b.name);
}

/** The same order under any locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A folder's entries, or else the thing itself. */
export function contentsOf(entry: Entry): Entry[] {
  return entry.kind === "folder" ? entry.list() : [entry];
}
