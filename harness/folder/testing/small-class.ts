import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { GradeOptions } from "../../grade/options.js";
import type { Results, SubmissionResult } from "../../grade/results.js";
import { bigfish } from "../../testing/command-line.js";
import { scratch } from "../../testing/scratch.js";
import { type Asked, type AskedItem, overrideFor, rubricItemFor } from "../decide.js";
import { gradeClass } from "../grade.js";
import { MarkedClass } from "../marked-class.js";

export const styleConfig = "manualRules: [{ id: style, statement: Tidy., points: 10 }]\n";

/** Hand-ins for the other game need no toolchain and score 0, so only decisions move their marks. */
export function handIns(ids: string[], folder = "class"): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [`${folder}/${id}/fish.c`, `// ${id}\nint main() {}\n`]));
}

/** A graded class in a folder of its own, worked on in this process or by the real command. */
export async function smallClass(
  files: Record<string, string | Uint8Array>,
  first: Partial<GradeOptions> = {},
) {
  const cwd = scratch({ "bigfish.yaml": "", ...files });
  const out = join(cwd, "marks");
  const warnings: string[] = [];
  const onWarning = (message: string): void => {
    // That one depends on the machine.
    if (!message.startsWith("There is no sandbox")) warnings.push(message.replaceAll(cwd + sep, ""));
  };
  const open = (overrides: string[] = []) =>
    new MarkedClass(out, { overrides: overrides.map((name) => join(cwd, name)), onWarning });
  const results = (folder = "marks"): Results =>
    JSON.parse(readFileSync(join(cwd, folder, "results.json"), "utf8"));
  const small = {
    cwd,
    out,
    warnings,
    open,
    results,
    result: (id: string): SubmissionResult => results().submissions.find((one) => one.id === id)!,
    scores: (folder?: string) =>
      Object.fromEntries(results(folder).submissions.map(({ id, score }) => [id, score])),
    read: (path: string) => readFileSync(join(cwd, path), "utf8"),
    write: (path: string, text: string) => writeFileSync(join(cwd, path), text),
    run: (command: string, env?: Record<string, string>) => bigfish(command.split(" "), { cwd, env }),
    grade: (options: Partial<GradeOptions> = {}, source = "class") =>
      gradeClass(join(cwd, source), { out, config: join(cwd, "bigfish.yaml"), onWarning, ...options }),
    /** Gives the override's id. */
    async decide(asked: Asked, { by = "one", file }: { by?: string; file?: string } = {}): Promise<string> {
      const marked = open(file ? [file] : []);
      const choose = async (desk: Parameters<typeof overrideFor>[1]) => ({
        decisions: [await overrideFor({ reason: "Why", ...asked }, desk)],
      });
      return (await marked.decide(choose, by).finally(() => marked.close())).decisions[0]!.id;
    },
    setItem: (item: AskedItem, file?: string) =>
      open(file ? [file] : []).decide(async (desk) => ({ rubric: [rubricItemFor(item, desk)] })),
  };
  await small.grade(first);
  return small;
}
