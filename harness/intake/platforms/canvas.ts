import { stemOf } from "../file-kinds.js";
import { groupBy } from "../group-by.js";
import type { Student } from "../submission.js";
import type { Entry } from "../tree/entry.js";
import { type CanvasName, isRising, likeliest, nearTo, splitsOf } from "./canvas-names.js";
import { attributeEach } from "./folders.js";
import type { Platform } from "./platform.js";

/** A file, every way to split its name, and the way that is taken. */
interface Upload extends CanvasName {
  entry: Entry;
  splits: [CanvasName, ...CanvasName[]];
  /** Whether the download alone rules out the other ways. */
  isSure: boolean;
}

/** `studenta_LATE_101_9001_Main.java`: the name, lateness, the user's id, the attachment's id, the file. */
export const canvas: Platform = {
  id: "canvas",
  attribute(entries) {
    const uploads = uploadsIn(entries);
    // Names such as `a_2025_1_hw.zip` have the same shape, but their numbers are shared between people.
    if (!determines(uploads.map(({ id, name }) => [id, name])) || !sharesOnlyCopies(uploads)) return [];
    const formerIds = formerIdsOf(uploads);
    const byUser = groupBy(uploads, ({ id }) => id);
    return uploads.map((upload) => ({
      student: studentOf(upload, byUser.get(upload.id) ?? [], formerIds),
      entry: upload.entry,
      fileName: upload.file,
    }));
  },
};

function uploadsIn(entries: Entry[]): Upload[] {
  const files = entries.flatMap((entry) => {
    const [first, ...rest] = splitsOf(entry.name);
    return first ? [{ entry, splits: [first, ...rest] satisfies Upload["splits"] }] : [];
  });
  const known = soleAttachments(files.map(({ splits }) => splits));
  const guides =
    known.length > 0 ? known : soleAttachments(files.map(({ splits }) => splits.filter(isRising)));
  const copies = groupBy(
    files.flatMap(({ splits }) => splits),
    ({ id, file }) => `${id}/${file}`,
  );
  return files.map(({ entry, splits }) => {
    if (splits.length === 1) return { ...splits[0], entry, splits, isSure: true };
    // Nobody has two files of one name, so such files are two people's.
    const possible = splits.filter(({ id, file }) => copies.get(`${id}/${file}`)?.length === 1);
    const near = nearTo(guides, possible);
    const isSure = known.length > 0 && near.length === 1;
    return { ...(near[0] ?? likeliest(possible) ?? splits[0]), entry, splits, isSure };
  });
}

function soleAttachments(files: CanvasName[][]): number[] {
  return files.flatMap(([sole, other]) => (sole?.attachment && !other ? [Number(sole.attachment)] : []));
}

/**
 * `splits` leaves the last word to the roster: ` ` parts the ways to split a name, and `/` parts the files.
 * `fileTypes`, such as `9001.zip 9002.pdf`, is for feedback, which Canvas shows under the name of a student's file.
 */
function studentOf(upload: Upload, all: Upload[], formerIds: Map<Entry, string>): Student {
  const { id, name, late, attachment } = upload;
  const attached = { ...(attachment && { attachmentId: attachment }) };
  const types = all.flatMap(({ splits }) => splits.flatMap(typedAttachment));
  const typed = { ...(types.length > 0 && { fileTypes: types.join(" ") }) };
  const former = [...new Set(all.flatMap(({ entry }) => formerIds.get(entry) ?? []))].filter(
    (old) => old !== id,
  );
  const student = { id, ...(former.length > 0 && { formerIds: former }), late };
  if (name === undefined)
    return { ...student, name: `Anonymous ${id}`, platformIds: { anonymousId: id, ...attached, ...typed } };

  const spelled = (split: CanvasName): string => `${split.name}_${split.id}_${split.attachment ?? ""}`;
  const platformIds = {
    ...(all.some(({ isSure }) => isSure) && { userId: id, ...attached }),
    splits: all.map(({ splits }) => splits.map(spelled).join(" ")).join("/"),
    ...typed,
    ...(name === "studenttest" && { role: "test-student" }),
  };
  return { ...student, name: name || `Anonymous ${id}`, platformIds };
}

function typedAttachment({ attachment, file }: CanvasName): string[] {
  const [extension = "."] = /(\.tar)?\.[a-z\d]+$/.exec(file.toLowerCase()) ?? [];
  return attachment === undefined ? [] : [attachment + extension];
}

/** Members of a group may share an attachment, and then each has a copy of the same file. */
function sharesOnlyCopies(uploads: Upload[]): boolean {
  const attached = uploads.filter(({ attachment }) => attachment !== undefined);
  return [...groupBy(attached, ({ attachment = "" }) => attachment).values()].every(
    (same) =>
      new Set(same.map(({ id }) => id)).size === 1 ||
      new Set(same.map(({ file }) => stemOf(file))).size === 1,
  );
}

/** Earlier releases took the first split. Where that gave a number to two people, each file was a student. */
function formerIdsOf(uploads: Upload[]): Map<Entry, string> {
  const firsts = uploads.map(({ splits }) => splits[0]);
  return determines(firsts.map(({ id, name }) => [id, name])) &&
    determines(firsts.map(({ attachment, id }) => [attachment, id]))
    ? new Map(uploads.map(({ entry, splits }) => [entry, splits[0].id]))
    : new Map(
        attributeEach(uploads.map(({ entry }) => entry)).map(({ entry, student }) => [entry, student.id]),
      );
}

/** Whether each key comes with one value only. */
function determines(pairs: [string | undefined, string | undefined][]): boolean {
  const values = new Map(pairs);
  return pairs.every(([key, value]) => key === undefined || values.get(key) === value);
}
