import { resolve } from "node:path";
import { isJunk } from "./file-kinds.js";
import { entriesOf, holdsSource } from "./holds-source.js";
import { holdsResults, isBundle } from "./own-folders.js";
import { attributeEach, attributeFolders, isPacked } from "./platforms/folders.js";
import type { Attribution } from "./platforms/platform.js";
import { platforms } from "./platforms/platforms.js";
import type { IntakeOptions } from "./submission.js";
import type { Entry, Folder } from "./tree/entry.js";

export interface FoundClass {
  platform: string;
  attributions: Attribution[];
  strays: string[];
}

/** Works out how a class is laid out, and whose each entry is. Gives nothing for a single submission. */
export function findClass(folder: Folder, options: IntakeOptions): FoundClass | undefined {
  const entries = folder.list().filter((entry) => !isNobodys(entry, options));
  return (
    asDownload(entries, folder.name, options) ??
    asWrapped(entries, folder.name, options) ??
    asFolders(entries, options)
  );
}

/** Junk, and bigfish's own files. A student who saved results beside their source is still a student. */
function isNobodys(entry: Entry, { outputFolder, isSource }: IntakeOptions): boolean {
  if (entry.kind === "hazard") return false;
  if (isJunk(entry.name) || /^(bigfish\.ya?ml|(bigfish-kit|autograder)\.zip|\.git\w+)$/.test(entry.name))
    return true;
  if (entry.kind !== "folder") return /^bigfish(\.cmd)?$/.test(entry.name);
  if (outputFolder !== undefined && entry.diskPath?.toString() === resolve(outputFolder)) return true;
  const inside = entriesOf(entry);
  const holdsWork = (children: Entry[]): boolean => children.some((child) => holdsSource(child, isSource));
  // Extract All puts the kit in one more folder.
  const isKit = (folder: Entry): boolean => {
    const children = /kit/i.test(folder.name) ? entriesOf(folder) : [];
    const rest = children.filter((child) =>
      child.name === "tool" ? !isBundle(entriesOf(child)) : !isKit(child),
    );
    return rest.length < children.length && !holdsWork(rest);
  };
  try {
    if (isKit(entry) || isBundle(inside)) return true;
    return holdsResults(inside) && !holdsWork(inside.filter(({ name }) => name !== "students"));
  } catch {
    // What is wrong with the folder is told when it is graded.
    return false;
  }
}

/** A platform is recognised when it attributes at least half of what could be a hand-in. */
function asDownload(entries: Entry[], folderName: string, options: IntakeOptions): FoundClass | undefined {
  for (const platform of platforms) {
    const attributions = platform.attribute(entries, folderName);
    if (attributions.length === 0) continue;
    const attributed = new Set(attributions.map(({ entry }) => entry));
    const rest = entries.filter(
      (entry) => !attributed.has(entry) && !platform.ownFiles?.includes(entry.name),
    );
    const work = rest.filter((entry) => holdsSource(entry, options.isSource));
    if (work.length > attributed.size) continue;
    // A folder added to a download by hand is a student too. Among clones, so is all that would be among folders.
    const added =
      platform.id === "repositories" ? rest.filter(isPacked) : work.filter(({ kind }) => kind === "folder");
    const ids = attributions.map(({ student }) => student.id);
    return withStrays(platform.id, [...attributions, ...attributeEach(added, ids)], rest);
  }
  return undefined;
}

/** A lone folder is a wrapper if a class is inside it, and otherwise the only student. */
function asWrapped(entries: Entry[], folderName: string, options: IntakeOptions): FoundClass | undefined {
  const candidates = entries.filter(
    (entry) => entry.kind === "folder" || holdsSource(entry, options.isSource),
  );
  const [wrapper] = candidates;
  if (candidates.length !== 1 || wrapper?.kind !== "folder" || entriesOf(wrapper).length === 0)
    return undefined;
  const inner = findClass(wrapper, options);
  if (inner === undefined) return undefined;
  // Zipping a class wraps it. On disk, two folders are as likely to be two versions of one student's work.
  const fewest = wrapper.name === folderName ? 1 : wrapper.diskPath ? 3 : 2;
  const withSource = inner.attributions.filter(({ entry }) => holdsSource(entry, options.isSource));
  if (inner.platform === "folders" && withSource.length < fewest) return undefined;
  const beside = entries.filter((entry) => entry !== wrapper).map(({ name }) => name);
  return { ...inner, strays: [...beside, ...inner.strays.map((stray) => `${wrapper.name}/${stray}`)] };
}

function asFolders(entries: Entry[], options: IntakeOptions): FoundClass | undefined {
  const attributions = attributeFolders(entries, options);
  return attributions && withStrays("folders", attributions, entries);
}

function withStrays(platform: string, attributions: Attribution[], entries: Entry[]): FoundClass {
  const attributed = new Set(attributions.map(({ entry }) => entry));
  const strays = entries.filter((entry) => !attributed.has(entry));
  return { platform, attributions, strays: strays.flatMap(pathsIn) };
}

function pathsIn(entry: Entry): string[] {
  const inside = entriesOf(entry).filter(({ name }) => !isJunk(name));
  return inside.length === 0 ? [entry.name] : inside.flatMap(pathsIn).map((path) => `${entry.name}/${path}`);
}
