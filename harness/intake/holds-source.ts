import { isArchive, isForeignArchive, isJunk } from "./file-kinds.js";
import { restoreName } from "./hand-in/restore-name.js";
import type { IntakeOptions } from "./submission.js";
import type { Entry } from "./tree/entry.js";

/** Whether this is, or holds, a source file or an archive. It goes by names, and reads no file. */
export function holdsSource(entry: Entry, isSource: IntakeOptions["isSource"]): boolean {
  if (isJunk(entry.name)) return false;
  if (entry.kind === "folder") return entriesOf(entry).some((child) => holdsSource(child, isSource));
  const { name } = entry;
  return isArchive(name) || isForeignArchive(name) || restoreName(name, isSource) !== undefined;
}

/** A look inside while the class is listed. A folder that cannot be read is reported when it is graded. */
export function entriesOf(entry: Entry): Entry[] {
  try {
    return entry.kind === "folder" ? entry.list() : [];
  } catch {
    return [];
  }
}
