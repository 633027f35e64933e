import { stemOf } from "./file-kinds.js";
import { readHandIn } from "./hand-in/read-hand-in.js";
import type { IntakeOptions, Submission } from "./submission.js";
import { openPath } from "./tree/disk.js";
import { contentsOf } from "./tree/entry.js";

/** One hand-in: a folder, a source file or an archive. Each `read` looks at the files afresh. */
export async function openSubmission(path: string, options: IntakeOptions): Promise<Submission> {
  const entry = openPath(path);
  const name = entry.kind === "folder" ? entry.name : stemOf(entry.name);
  return {
    student: { id: name, name, platformIds: {} },
    read: () => readHandIn(() => contentsOf(entry), options),
  };
}
