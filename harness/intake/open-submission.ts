import { dirname } from "node:path";
import { stemOf } from "./file-kinds.js";
import { readHandIn } from "./hand-in/read-hand-in.js";
import { entriesOf } from "./holds-source.js";
import type { HandIn, IntakeOptions, Submission } from "./submission.js";
import { openPath } from "./tree/disk.js";
import { contentsOf } from "./tree/entry.js";

/** One hand-in: a folder, a source file or an archive. Each `read` looks at the files afresh. */
export async function openSubmission(path: string, options: IntakeOptions): Promise<Submission> {
  const entry = openPath(path);
  const name = entry.kind === "folder" ? entry.name : stemOf(entry.name);
  const isOneSource = entry.kind === "file" && options.isSource(entry.name);
  return {
    student: { id: name, name, platformIds: {} },
    async read() {
      const handIn = await readHandIn(() => contentsOf(entry), options);
      if (isOneSource) handIn.notes.push(...notesOnNeighbours(path, entry.name, handIn, options));
      return handIn;
    },
  };
}

/** A compiler would find the files beside this one, so their absence needs explaining. */
function notesOnNeighbours(path: string, own: string, handIn: HandIn, options: IntakeOptions): string[] {
  const words = new Set(handIn.kind === "sources" ? handIn.sources[0]?.text.match(/\w+/g) : []);
  const named = entriesOf(openPath(dirname(path)))
    .map(({ name }) => name)
    .filter((name) => name !== own && options.isSource(name) && words.has(stemOf(name)));
  if (named.length === 0) return [];
  return [`Only ${own} was read. If it needs ${named.join(", ")}, give their folder instead.`];
}
