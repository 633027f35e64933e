import { InputError } from "../input-error.js";
import { type Limits, megabyte } from "../limits.js";
import { isArchive, stemOf } from "./file-kinds.js";
import { findClass } from "./find-class.js";
import { groupBy } from "./group-by.js";
import { headroom } from "./hand-in/budget.js";
import { entriesOf } from "./holds-source.js";
import { type Attributions, latestAttempt } from "./latest-attempt.js";
import type { Attribution } from "./platforms/platform.js";
import { limitNamed, Refusal } from "./refusal.js";
import type { ClassListing, IntakeOptions, Submission } from "./submission.js";
import { type Bytes, openBytes } from "./tree/bytes.js";
import { openPath } from "./tree/disk.js";
import { compareText, type Entry, type Folder } from "./tree/entry.js";
import { isTar } from "./tree/tar.js";
import { openZip } from "./tree/zip.js";

/** How many entries a download may have for each submission that it may have. */
const entriesPerSubmission = 25;

/** Lists the class in a folder or a zip. No hand-in is read yet. */
export async function openClass(source: string, options: IntakeOptions): Promise<ClassListing> {
  const root = openPath(source);
  if (root.kind === "folder") return { ...listClass(root, source, options), close: async () => {} };
  if (root.kind !== "file" || options.isSource(root.name)) throw oneSubmission(source);

  const bytes = openBytes(root);
  try {
    const folder = await openDownload(bytes, source, options.limits);
    const name = isArchive(root.name) ? stemOf(root.name) : root.name;
    return { ...listClass({ ...folder, name }, source, options), close: async () => bytes.close() };
  } catch (error) {
    bytes.close();
    throw error instanceof Refusal ? new InputError(error.message) : error;
  }
}

function openDownload(bytes: Bytes, source: string, limits: Limits): Promise<Folder> {
  if (isTar(bytes)) {
    throw new InputError(`${source} is a tar archive. A class is a zip or a folder, so unpack it first.`);
  }
  const most = limits.submissions * entriesPerSubmission + limits.sourceFiles * headroom.entries;
  let entries = 0;
  return openZip(bytes, source, (count) => {
    entries += count;
    if (entries > most)
      throw new Refusal(`${source} holds more than ${most} files ${limitNamed(limits, "submissions")}.`);
  });
}

function listClass(folder: Folder, source: string, options: IntakeOptions): Omit<ClassListing, "close"> {
  const { limits } = options;
  const found = findClass(folder, options);
  if (found === undefined) throw oneSubmission(source);
  const students = [...groupBy(found.attributions, ({ student }) => student.id).values()];
  if (students.length === 0) throw nobodyIn(source, found.strays);
  if (students.length > limits.submissions) {
    const limit = limitNamed(limits, "submissions");
    throw new InputError(`${source} holds ${students.length} submissions, which is too many ${limit}.`);
  }
  const oversized = folder.diskPath ? new Set() : checkSize(folder, students, source, limits);
  const submissions = students.map((attributions) => {
    const submission = latestAttempt(attributions, options);
    return oversized.has(attributions) ? refusedForSize(submission, limits) : submission;
  });
  submissions.sort((a, b) => compareText(a.student.id, b.student.id));
  return { platform: found.platform, submissions, strays: found.strays };
}

/** Gives the students who pass the download's limit all by themselves, and so must not sink the others. */
function checkSize(
  download: Folder,
  students: Attributions[],
  source: string,
  limits: Limits,
): Set<Attributions> {
  const most = limits.downloadMegabytes * megabyte;
  const total = sizeOf([download]);
  if (total <= most) return new Set();
  const entriesIn = (attributions: Attribution[]): Entry[] => attributions.map(({ entry }) => entry);
  const oversized = students.filter((attributions) => sizeOf(entriesIn(attributions)) > most);
  const rest = total - sizeOf(entriesIn(oversized.flat()));
  if (rest <= most && oversized.length < students.length) return new Set(oversized);
  const size = Math.ceil(total / megabyte);
  throw new InputError(
    `${source} unpacks to ${size} MB, which is too much ${limitNamed(limits, "downloadMegabytes")}.`,
  );
}

function sizeOf(entries: Entry[]): number {
  return entries.reduce(
    (sum, entry) => sum + (entry.kind === "file" ? entry.size() : sizeOf(entriesOf(entry))),
    0,
  );
}

function refusedForSize({ student }: Submission, limits: Limits): Submission {
  const reason = `The hand-in unpacks to more than a whole download may ${limitNamed(limits, "downloadMegabytes")}.`;
  return { student, read: async () => ({ kind: "refused", reason, notes: [] }) };
}

function oneSubmission(source: string): InputError {
  return new InputError(
    `${source} looks like one submission, not a class. Use \`bigfish check\` for one; ` +
      "`grade` takes a folder that holds a folder per student, or a platform's download.",
  );
}

function nobodyIn(source: string, strays: string[]): InputError {
  const holds = strays.length === 0 ? "it is empty" : `it holds only files such as ${strays[0]}`;
  return new InputError(
    `Found no submissions in ${source}: ${holds}. Expected a folder, a zip or a source file per student.`,
  );
}
