import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { isFolder } from "../files/is-folder.js";
import { isInside, realPath } from "../files/real-path.js";
import { fileNamer } from "../grade/file-names.js";
import { storeFolderName } from "../grade/store/verdict-store.js";
import { InputError } from "../input-error.js";
import { generatorTag } from "../report/html/page.js";
import { names } from "./names.js";

/** The folder that intake must not take for a student: `out`, or the one that was made to hold it. */
export function outputFolderIn(source: string, out: string): string | undefined {
  if (realPath(source) === realPath(out)) {
    throw new InputError(`--out cannot be the class itself. Try --out ${join(source, "marks")}`);
  }
  if (!isInside(out, source)) return undefined;
  if (isFolder(out) && readdirSync(out).length > 0 && !isOutput(out)) {
    throw new InputError(`${out} is in the class's folder, and may be a hand-in. Choose another --out.`);
  }
  return withEmptyParents(resolve(source, relative(realPath(source), realPath(out))), resolve(source));
}

/** Refuses a folder in which we would write over a file that is not ours. */
export function assertNothingIsOverwritten(out: string): void {
  const lacks = (name: string, sign: string): boolean =>
    existsSync(join(out, name)) &&
    (isFolder(join(out, name)) || !readFileSync(join(out, name), "utf8").includes(sign));
  const reports = isFolder(join(out, names.students)) ? readdirSync(join(out, names.students)) : [];
  const isNew = !isOutput(out) && !existsSync(join(out, names.page));
  const theirs = [
    lacks(names.page, generatorTag) && names.page,
    !isOutput(out) && lacks(names.results, '"schemaVersion"') && names.results,
    lacks(names.record, '"run"') && !isOutput(out) && names.record,
    ...reports.map((name) => isNew && /\.(html|txt)$/.test(name) && join(names.students, name)),
  ].find((name) => name !== false);
  if (theirs === undefined) return;
  throw new InputError(
    `${join(out, theirs)} was not written by bigfish, and could be overwritten. Move it, or choose another folder.`,
  );
}

/** Makes a folder in `parent` for a copy of a student's work. Earlier ones stay, for an override that is undone. */
export async function newFolderFor(id: string, parent: string): Promise<string> {
  // mkdtemp would keep out the other markers who share the folder.
  const folder = join(parent, `${fileNamer([id])(id)}-${randomUUID().slice(0, 8)}`);
  await mkdir(folder, { recursive: true });
  return folder;
}

function isOutput(folder: string): boolean {
  return isFolder(join(folder, storeFolderName));
}

/** With `--out class/marks/week1`, `marks` is no hand-in either. */
function withEmptyParents(folder: string, source: string): string {
  const parent = dirname(folder);
  if (parent === source) return folder;
  const siblings = isFolder(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
  return siblings.every((path) => path === folder || isOutput(path))
    ? withEmptyParents(parent, source)
    : folder;
}
