import { megabyte } from "../../limits.js";
import { isArchive, isForeignArchive, stemOf } from "../file-kinds.js";
import { restoreName } from "../hand-in/restore-name.js";
import { entriesOf, holdsSource } from "../holds-source.js";
import type { IntakeOptions } from "../submission.js";
import type { Entry, File } from "../tree/entry.js";
import type { Attribution } from "./platform.js";

const projectFolder =
  /^(src|source|main|java|tests?|include|libs?|bin|out|build|target|dist|docs?|gradle|nbproject)$/i;
/** One program has few loose files, so more than this are not read to see whether they belong together. */
const mostProgramFiles = 30;

/** A folder, an archive or a loose source file per student. Gives nothing for what is plainly one program. */
export function attributeFolders(entries: Entry[], options: IntakeOptions): Attribution[] | undefined {
  const packed = entries.filter(isPacked);
  const loose = entries.filter(
    (entry): entry is File =>
      entry.kind === "file" && restoreName(entry.name, options.isSource) !== undefined,
  );
  const others = packed.filter(({ name }) => !projectFolder.test(name));
  const withSource = (): Entry[] => others.filter((entry) => holdsSource(entry, options.isSource));

  if (packed.some(({ name }) => name === "src") && withSource().length === 0) return undefined;
  if (loose.length === 1 && others.length === 0) return undefined;
  if (!formOneProgram(loose, options)) return attributeEach([...packed, ...loose]);
  // A program beside students' folders is a starter file or a model answer.
  const isClass =
    withSource().length > 1 || others.flatMap(entriesOf).some((entry) => isMainFile(entry, options));
  return isClass ? attributeEach(packed) : undefined;
}

/** Names each student after their entry. `a.zip` keeps its extension only where there is also an `a`. */
export function attributeEach(entries: Entry[], taken: string[] = []): Attribution[] {
  const shortName = ({ kind, name }: Entry): string => (kind === "folder" ? name : stemOf(name));
  const uses = new Map<string, number>();
  for (const name of [...taken, ...entries.map(shortName)]) uses.set(name, (uses.get(name) ?? 0) + 1);
  const ids = new Set(taken);
  return entries.map((entry) => {
    const name = uses.get(shortName(entry)) === 1 ? shortName(entry) : entry.name;
    let id = name;
    for (let number = 2; ids.has(id); number++) id = `${name} (${number})`;
    ids.add(id);
    return { student: { id, name, platformIds: {} }, entry };
  });
}

/** Whether this can be a student's whole hand-in. A link or a pipe is one too, so that its refusal is seen. */
export function isPacked({ kind, name }: Entry): boolean {
  if (kind === "file") return isArchive(name) || isForeignArchive(name);
  return kind !== "hazard" || !/[/\\]/.test(name);
}

/** By the handout's name, by a Makefile, or because one file names another. */
function formOneProgram(files: File[], options: IntakeOptions): boolean {
  if (files.some((file) => isMainFile(file, options) || !file.name.includes("."))) return true;
  if (files.length > mostProgramFiles) return false;
  return files.some((file) => {
    const text = file.size() <= megabyte ? file.read().toString() : "";
    return files.some((other) => other !== file && text.includes(`"${other.name}"`));
  });
}

function isMainFile({ name }: Entry, { entryName = "main", isSource }: IntakeOptions): boolean {
  const stem = stemOf(restoreName(name, isSource)?.name ?? "").toLowerCase();
  return stem === entryName.toLowerCase() || stem === "main";
}
