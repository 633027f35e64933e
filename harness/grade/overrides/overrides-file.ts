import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isSeq } from "yaml";
import { InputError } from "../../input-error.js";
import { writeAtomically } from "../../files/write-atomically.js";
import type { Grading, Results } from "../results.js";
import { sum } from "../scoring/sum.js";
import { suggest } from "../suggest.js";
import { YamlFile } from "../yaml/yaml-file.js";
import { type Override, overridesSchema } from "./override.js";

export function defaultOverridesPath(outputFolder: string): string {
  return join(outputFolder, "overrides.yaml");
}

export async function loadOverrides(path: string, rules: Grading["rules"]): Promise<Override[]> {
  const file = await YamlFile.read(path);
  const { overrides } = file.parse(overridesSchema);
  const mistakes = overrides.flatMap((override, at) => {
    const mistake = findMistake(override, rules, path);
    return mistake ? [{ path: ["overrides", at, mistake.key], message: mistake.message }] : [];
  });
  if (mistakes.length > 0) throw file.refuse(...mistakes);
  return overrides;
}

export function patchedPath(patched: string, overridesPath: string): string {
  return resolve(dirname(overridesPath), patched.replaceAll("\\", "/"));
}

/** Appends an override for the sources that `results` graded. The file keeps its comments. */
export async function addOverride(
  path: string,
  results: Results,
  { student, ...asked }: Omit<Override, "sources">,
): Promise<void> {
  const patched = asked.patched && relative(dirname(path), asked.patched).replaceAll("\\", "/");
  const sources = fingerprintFor(student, results);
  const parsed = overridesSchema.safeParse({ overrides: [{ student, sources, ...asked, patched }] });
  const [override] = parsed.data?.overrides ?? [];
  if (override === undefined) {
    const [issue] = parsed.error?.issues ?? [];
    throw new InputError(
      issue?.code === "custom" ? issue.message : `"${String(issue?.path.at(-1))}" cannot be empty.`,
    );
  }
  const mistake = findMistake(override, results.rules, path);
  if (mistake !== undefined) throw new InputError(mistake.message);

  const file = existsSync(path) ? await YamlFile.read(path) : new YamlFile(path, "version: 1");
  file.parse(overridesSchema);
  const { document } = file;
  const list = document.get("overrides");
  if (isSeq(list)) {
    list.flow = false;
    list.add(document.createNode(override));
  } else {
    document.set("overrides", document.createNode([override]));
  }
  await writeAtomically(path, document.toString());
}

function fingerprintFor(student: string, results: Results): string {
  const submission = results.submissions.find(({ id }) => id === student);
  if (submission?.fingerprint !== undefined) return submission.fingerprint;
  if (submission !== undefined) throw new InputError(`The hand-in of "${student}" could not be read.`);
  const named = results.submissions.filter(({ name }) => name.toLowerCase().includes(student.toLowerCase()));
  const advice = named.slice(0, 5).map(({ id, name }) => `${name} has the id "${id}".`);
  throw new InputError(
    `No submission has the id "${student}". ${advice.join(" ") || "results.json lists the ids."}`,
  );
}

function findMistake(
  { rule, points, patched }: Override,
  rules: Grading["rules"],
  path: string,
): { key: keyof Override; message: string } | undefined {
  const concerned = rules.filter(({ id }) => rule === undefined || id === rule);
  if (rule !== undefined && concerned.length === 0) {
    const ids = rules.map(({ id }) => id);
    return { key: "rule", message: `No rule "${rule}" is in force. ${suggest(rule, ids)}` };
  }
  const most = sum(concerned.map(({ maxPoints }) => maxPoints));
  if (points !== undefined && points > most) {
    return { key: "points", message: `${rule ?? "The score"} has at most ${most} points, not ${points}.` };
  }
  if (patched !== undefined && !existsSync(patchedPath(patched, path))) {
    return { key: "patched", message: `There is no patched copy at ${patchedPath(patched, path)}.` };
  }
  return undefined;
}
