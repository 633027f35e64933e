import { structuredPatch } from "diff";
import type { SourceFile } from "../../files/source-file.js";
import type { Evidence, Feedback } from "../../grade/results.js";
import { number } from "./wording.js";

export const repairHeading = "An accident, and its repair";

/** Past this many changed lines, as when RTF became text, the difference says nothing. */
const maxEditLength = 200;

/** What was wrong, what the mended copy changes, and whether that counts. It is empty without a repair. */
export function repairEvidence({ result: { repair }, repaired }: Feedback): Evidence[] {
  if (repair === undefined) return [];
  const outcome = repair.accepted
    ? "The repair was accepted, so the mended copy is what was graded."
    : `Mended, it earns ${number(repair.score)} points. That counts only if an instructor accepts it, so mend your own copy.`;
  return [
    ...repair.slips.map(({ message }) => ({ kind: "text" as const, text: message })),
    ...(repaired?.after ?? []).flatMap((file) => differenceIn(file, repaired?.before ?? [])),
    { kind: "text", text: outcome },
  ];
}

function differenceIn({ path, text }: SourceFile, before: readonly SourceFile[]): Evidence[] {
  const earlier = before.find((file) => file.path === path)?.text ?? "";
  if (earlier === text) return [];
  const patch = structuredPatch(path, path, earlier, text, "", "", { context: 0, maxEditLength });
  if (patch === undefined) return [{ kind: "excerpt", caption: `${path}, as it was mended`, text }];
  const width = String(
    Math.max(...patch.hunks.map((hunk) => hunk.newStart + hunk.newLines + hunk.oldLines)),
  ).length;
  const lines = patch.hunks.flatMap(({ lines: changed, oldStart, newStart }) => {
    const side = (sign: string, start: number): string[] =>
      changed
        .filter((line) => line.startsWith(sign))
        .map((line, at) => `${sign} ${String(start + at).padStart(width)}  ${line.slice(1)}`);
    return [...side("-", oldStart), ...side("+", newStart)];
  });
  return [{ kind: "excerpt", caption: `${path} (- as handed in, + as mended)`, text: lines.join("\n") }];
}
