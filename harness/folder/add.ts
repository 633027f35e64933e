import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { isFolder } from "../files/is-folder.js";
import { isInside, realPath } from "../files/real-path.js";
import { isCalled } from "../grade/is-called.js";
import { InputError } from "../input-error.js";
import { openSubmission } from "../intake/open-submission.js";
import { overrideFor } from "./decide.js";
import type { Decided, MarkedClass } from "./marked-class.js";
import { names } from "./names.js";
import { newFolderFor } from "./place.js";

export interface Addition {
  id: string;
  path: string;
  reason: string;
  name?: string;
  submittedAt?: string;
  by?: string;
}

/** Keeps a copy of a hand-in in the output folder, and grades it in place of any in the download. */
export async function addHandIn(
  marked: MarkedClass,
  { id, path, reason, by, ...more }: Addition,
): Promise<Decided> {
  const out = marked.folder.path;
  if (isInside(out, path) || realPath(out) === realPath(path)) {
    throw new InputError(`${path} holds the output folder. Give the hand-in's own folder, file or zip.`);
  }
  return marked.decide(async (desk) => {
    const { students } = desk.marks.record;
    const entry = students.find(({ student }) => student.id === id);
    const namesake = entry ? undefined : students.find(({ student }) => isCalled(student, id))?.student;
    if (namesake !== undefined) {
      throw new InputError(
        `${namesake.name} is in the class already, with the id "${namesake.id}". Give that id.`,
      );
    }
    const { builder } = await marked.judge.open(desk.marks);
    const handIn = await (await openSubmission(path, builder.intakeOptions)).read();
    if (handIn.kind === "refused") throw new InputError(`${path} was not added. ${handIn.reason}`);

    const folder = await newFolderFor(id, join(out, names.added));
    const copy = isFolder(path) ? folder : join(folder, basename(path));
    const sources = entry?.handIn?.fingerprint ?? "none";
    const asked = { student: id, sources, handIn: { path: folder, ...more }, reason, seen: "all" as const };
    try {
      await cp(realPath(path), copy, { recursive: true, verbatimSymlinks: true });
      return { decisions: [await overrideFor(asked, desk)] };
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
  }, by);
}
