import { existsSync } from "node:fs";
import { join, normalize, sep } from "node:path";
import { realPath } from "../files/real-path.js";
import { names } from "../folder/names.js";
import { OutputFolder } from "../folder/output-folder.js";
import type { Entry } from "../folder/record.js";
import type { SubmissionResult } from "../grade/results.js";
import { buildsRule, type Verdict } from "../grade/store/verdict.js";
import { InputError } from "../input-error.js";
import { openClass } from "../intake/open-class.js";
import type { IntakeOptions, Student } from "../intake/submission.js";
import { type Code, codeIn } from "./code/code.js";

/** A hand-in that enters the comparison. */
export interface Entrant {
  /** Unique among all terms. */
  id: string;
  /** The folder of an earlier term, as it was named. */
  term?: string;
  platform: string;
  student: Student;
  code?: Code;
  /** Only those that were seen exactly, and not inferred. One that was never graded has no list. */
  faults?: { rule: string; fault: string }[];
  /** Its sources are not at hand, which is no fault of the student's. */
  isMissing?: boolean;
}

/** The class in the output folder `path`, and then each of the earlier terms. It writes nothing, and takes no lock. */
export async function readEntrants(
  path: string,
  terms: readonly string[],
  intake: IntakeOptions,
): Promise<Entrant[]> {
  let entrants = await graded(path);
  for (const [at, given] of terms.entries()) {
    if (!existsSync(given)) throw new InputError(`There is no ${given}, which --with names.`);
    if (realPath(given) === realPath(path))
      throw new InputError(`--with names ${given}, which is the class itself.`);
    if (terms.slice(0, at).some((other) => realPath(other) === realPath(given))) continue;
    const term = normalize(given).replaceAll(sep, "/").replace(/\/$/, "");
    const found = existsSync(join(given, names.results))
      ? await graded(given)
      : await ungraded(given, intake);
    entrants = entrants.concat(found.map((one) => ({ ...one, term, id: `${term}/${one.id}` })));
  }
  return entrants.filter(({ student }) => student.platformIds.role !== "test-student");
}

async function graded(path: string): Promise<Entrant[]> {
  const folder = new OutputFolder(path);
  const { results, record } = await folder.read();
  const entries = new Map(record.students.map((entry) => [entry.student.id, entry]));
  const entrants: Entrant[] = [];
  for (const result of results.submissions) {
    const { id, name, platformIds } = result;
    const key = handInKey(result, entries.get(id));
    const verdict = key === undefined ? undefined : await folder.verdicts.find(key);
    entrants.push({
      id,
      platform: results.platform,
      student: { id, name, platformIds },
      code: verdict && codeIn(verdict.sources, verdict.language),
      faults: verdict && faultsIn(verdict),
      isMissing: verdict === undefined,
    });
  }
  return entrants;
}

/** What the student handed in last, and not a copy that a marker mended. */
function handInKey({ changes, verdict }: SubmissionResult, entry?: Entry): string | undefined {
  const added = changes.findLast(({ kind, applied }) => applied && kind === "hand-in");
  return (added ? entry?.copies[added.id ?? ""] : entry?.handIn)?.key ?? verdict;
}

/** Of a program with an accident, only the mended copy shows any. */
function faultsIn(verdict: Verdict): Entrant["faults"] {
  return (verdict.repair ?? verdict).rules.flatMap(({ id, status, fault, inferred }) =>
    status === "fail" && fault !== undefined && !inferred && id !== buildsRule ? { rule: id, fault } : [],
  );
}

async function ungraded(path: string, intake: IntakeOptions): Promise<Entrant[]> {
  const listing = await openClass(path, intake);
  const entrants: Entrant[] = [];
  try {
    for (const submission of listing.submissions) {
      const [{ student }, handIn] = [submission, await submission.read()];
      const code = handIn.kind === "sources" ? codeIn(handIn.sources) : undefined;
      entrants.push({ id: student.id, platform: listing.platform, student, code });
    }
    return entrants;
  } finally {
    await listing.close();
  }
}
