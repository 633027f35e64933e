import { randomBytes } from "node:crypto";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import { wayTo } from "../files/real-path.js";
import { standingBySubject } from "../grade/overrides/adjustments.js";
import { mistakeInPaths, mistakeInPoints } from "../grade/overrides/mistakes.js";
import {
  type Override,
  overrideSchema,
  type RubricItem,
  rubricItemSchema,
  type Stamp,
} from "../grade/overrides/override.js";
import { type Decision, type Filed, filed, itemIn, undoneIn } from "../grade/overrides/standing.js";
import { subjectsOf } from "../grade/overrides/subjects.js";
import type { SubmissionResult } from "../grade/results.js";
import { suggest } from "../grade/suggest.js";
import { parseGiven } from "../grade/yaml/describe-issue.js";
import { InputError } from "../input-error.js";
import type { OutputFolder } from "./output-folder.js";
import type { Published } from "./publish.js";

/** What a marker had before them. What they did not see, they do not overrule: the two then clash. */
interface Seen {
  /** The ids of those entries, or "all". By default, all in the file that they write to. */
  seen?: readonly string[] | "all";
}

/** An override as a person asks for it. Its paths are relative to the working directory. */
export type Asked = Omit<Override, keyof Stamp | "sources"> & Partial<Pick<Override, "sources">> & Seen;

export type AskedItem = Omit<RubricItem, keyof Stamp> & Seen;

/** Who decides, about which class. */
export interface Desk {
  folder: OutputFolder;
  marks: Published;
  by: string;
}

export function defaultMarker(): string {
  try {
    return userInfo().username;
  } catch {
    return "unknown";
  }
}

/** The override to store for what was asked, or an `InputError` that says what is wrong with it. */
export async function overrideFor({ seen, ...asked }: Asked, desk: Desk): Promise<Decision> {
  const { folder, marks } = desk;
  const { origin } = folder.overrides;
  const result =
    asked.handIn && asked.sources ? undefined : findStudent(asked.student, marks.results.submissions);
  const student = result?.id ?? asked.student;
  const earlier = marks.decisionsOf.get(student) ?? [];
  const sources =
    asked.undo === undefined ? (asked.sources ?? result?.fingerprint) : toUndo(asked.undo, earlier).sources;
  if (sources === undefined) throw new InputError(`The hand-in of "${student}" could not be read.`);

  const rivals = standingBySubject(
    earlier.filter((one) => one.handIn ?? one.sources === sources),
    undoneIn(earlier),
  );
  const fromFile = (path: string): string => wayTo(path, dirname(origin));
  const override = parseGiven(overrideSchema, {
    ...asked,
    student,
    sources,
    rule: asked.rule ?? (asked.items?.[0] && itemNamed(asked.items[0], marks).rule),
    file: asked.line === undefined || !result ? asked.file : await fileWithLine(asked, result, desk),
    patched: asked.patched && fromFile(asked.patched),
    handIn: asked.handIn && { ...asked.handIn, path: fromFile(asked.handIn.path) },
  });
  const overruled = subjectsOf(override).flatMap(({ name }) => rivals.get(name)?.entries ?? []);
  const decision = filed({ ...override, ...stamp(overruled, seen, desk) }, origin);

  const mistake = mistakeInPoints(decision, marks.results.rules) ?? mistakeInPaths(decision);
  if (mistake !== undefined) throw new InputError(mistake.message);
  const foreign = decision.items?.find((name) => itemNamed(name, marks).rule !== decision.rule);
  if (foreign !== undefined)
    throw new InputError(`The rubric item "${foreign}" is not for ${decision.rule}.`);
  if (decision.acceptRepair && !(await offersRepair(student, desk))) {
    throw new InputError(`No repair is offered for "${student}". To grade a mended copy, give --patched.`);
  }
  return decision;
}

export function rubricItemFor({ seen, ...asked }: AskedItem, desk: Desk): RubricItem {
  const { results, rubric } = desk.marks;
  const item = parseGiven(rubricItemSchema, asked);
  const manual = results.rules.filter((rule) => rule.manual).map(({ id }) => id);
  if (manual.length === 0)
    throw new InputError('Rubric items are for manual rules: add "manualRules" to the config.');
  if (!manual.includes(item.rule))
    throw new InputError(`"${item.rule}" is no manual rule. ${suggest(item.rule, manual)}`);
  const mistake = mistakeInPoints({ rule: item.rule, points: Math.abs(item.points) }, results.rules);
  if (mistake !== undefined) throw new InputError(mistake.message);
  const earlier = rubric.get(item.item)?.entries ?? [];
  const other = earlier.find(({ rule }) => rule !== item.rule);
  if (other !== undefined) throw new InputError(`The rubric item "${item.item}" is for ${other.rule}.`);
  return { ...item, ...stamp(earlier, seen, desk) };
}

/** By their id, or by one that an earlier release gave to them alone. */
export function findStudent(id: string, submissions: readonly SubmissionResult[]): SubmissionResult {
  const former = submissions.filter(({ formerIds }) => formerIds?.includes(id));
  const found = submissions.find((one) => one.id === id) ?? (former.length === 1 ? former[0] : undefined);
  if (found !== undefined) return found;
  const named = submissions.filter(({ name }) => name.toLowerCase().includes(id.toLowerCase()));
  const advice = [...former, ...named].slice(0, 5).map((one) => `${one.name} has the id "${one.id}".`);
  throw new InputError(
    `No submission has the id "${id}". ${advice.join(" ") || "results.json lists the ids."}`,
  );
}

/** The overrides that can still be undone, the oldest first. */
export function undoable(decisions: readonly Decision[]): Decision[] {
  const undone = undoneIn(decisions);
  return decisions.filter(({ id, undo }) => undo === undefined && !undone.has(id));
}

function toUndo(id: string, decisions: readonly Decision[]): Decision {
  const found = undoable(decisions).find((decision) => decision.id === id);
  if (found !== undefined) return found;
  throw new InputError(`The student has no override "${id}" to undo. results.json gives each change's id.`);
}

function stamp(rivals: readonly Filed<Stamp>[], seen: Seen["seen"], { folder, by }: Desk): Stamp {
  const saw = ({ id, origin }: Filed<Stamp>): boolean =>
    seen === undefined ? origin === folder.overrides.origin : seen === "all" || seen.includes(id);
  const replaces = [...new Set(rivals.filter(saw).map(({ id }) => id))];
  return {
    id: randomBytes(4).toString("hex"),
    by,
    at: new Date().toISOString().replace(/\.\d+/, ""),
    replaces: replaces.length > 0 ? replaces : undefined,
  };
}

function itemNamed(name: string, { rubric }: Published): RubricItem {
  const item = itemIn(rubric, name);
  if (item !== undefined) return item;
  const all = [...rubric.keys()].filter((other) => itemIn(rubric, other));
  const advice = all.length > 0 ? suggest(name, all) : "bigfish rubric makes one.";
  throw new InputError(`There is no rubric item "${name}". ${advice}`);
}

async function fileWithLine(
  { file, line = 0 }: Asked,
  result: SubmissionResult,
  desk: Desk,
): Promise<string> {
  const { sources } = await desk.folder.feedback(desk.marks.results, result);
  const fitting = sources.filter(({ path }) => file === undefined || `/${path}`.endsWith(`/${file}`));
  const source = sources.find(({ path }) => path === file) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (source === undefined) {
    const paths = sources.map(({ path }) => path).join(", ") || "none";
    throw new InputError(
      `Say which file the line is in, as FILE:LINE. The files of "${result.id}": ${paths}.`,
    );
  }
  const { length } = source.text.replace(/\n$/, "").split("\n");
  if (line > length) throw new InputError(`${source.path} has ${length} lines, so there is no line ${line}.`);
  return source.path;
}

/** The offer is of what was handed in, even while a patched copy is graded in its place. */
async function offersRepair(id: string, { folder, marks }: Desk): Promise<boolean> {
  if (findStudent(id, marks.results.submissions).repair !== undefined) return true;
  const key = marks.record.students.find(({ student }) => student.id === id)?.handIn?.key;
  return key !== undefined && (await folder.verdicts.get(key)).repair !== undefined;
}
