import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { SourceFile } from "../files/source-file.js";
import { type Desk, overrideFor, rubricItemFor } from "../folder/decide.js";
import type { Decided, Step } from "../folder/marked-class.js";
import { names } from "../folder/names.js";
import { newFolderFor } from "../folder/place.js";
import { type Decision, itemIn } from "../grade/overrides/standing.js";
import { InputError } from "../input-error.js";
import type { StepRequest } from "./protocol.js";

/** The entries to store for one step that a marker took in the page. */
export async function stepFor(request: StepRequest, desk: Desk): Promise<Step> {
  const decisions: Decision[] = [];
  for (const { mended, ...asked } of request.decisions ?? []) {
    const patched = mended && (await saveCopy(asked.student, mended, desk));
    decisions.push(await overrideFor({ ...asked, patched }, desk));
  }
  return { decisions, rubric: request.rubric?.map((item) => rubricItemFor(item, desk)) };
}

/** An override is undone by its id, and a rubric item by giving it its earlier wording again. */
export function undoOf({ decisions, rubric, before }: Decided): StepRequest {
  return {
    decisions: decisions
      .filter(({ undo }) => !undo)
      .map(({ student, id }) => ({ student, undo: id, seen: [] })),
    rubric: rubric.map((made) => {
      const earlier = itemIn(before.rubric, made.item);
      const { item, rule, points, comment } = earlier ?? made;
      return { item, rule, points, comment, removed: !earlier || undefined, seen: made.id ? [made.id] : [] };
    }),
  };
}

/** Each file must stay inside the folder that it is written to, on any system. */
export function assertSafePaths(sources: readonly SourceFile[]): void {
  if (sources.length === 0) throw new InputError("A mended copy needs at least one file.");
  const forbidden = process.platform === "win32" ? /[<>:"|?*\0]/ : /^[a-z]:|\0/i;
  const unsafe = sources.find(
    ({ path }) => forbidden.test(path) || path.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part)),
  );
  if (unsafe !== undefined) throw new InputError(`"${unsafe.path}" cannot be the name of a source file.`);
}

/** It goes beside the file of overrides, so that the two can be passed on together. */
async function saveCopy(id: string, sources: SourceFile[], { folder }: Desk): Promise<string> {
  assertSafePaths(sources);
  const copy = await newFolderFor(id, join(dirname(folder.overrides.target), names.mended));
  for (const { path, text } of sources) {
    await mkdir(dirname(join(copy, path)), { recursive: true });
    await writeFile(join(copy, path), text, { flush: true });
  }
  return copy;
}
