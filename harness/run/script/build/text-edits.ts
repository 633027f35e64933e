import type { AnyNode } from "acorn";

/** Replaces the text from `start` to `end`, which for an insertion are the same. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

export function insert(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}

export function replace({ start, end }: Pick<AnyNode, "start" | "end">, text: string): TextEdit {
  return { start, end, text };
}

/**
 * Edits at one position keep their order. The walk meets inner nodes first, so brackets that close together nest.
 * `landed` is told where each edit's text begins in the result.
 */
export function applyEdits(
  code: string,
  edits: readonly TextEdit[],
  landed?: (edit: TextEdit, at: number) => void,
): string {
  let edited = "";
  let done = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    edited += code.slice(done, edit.start);
    landed?.(edit, edited.length);
    edited += edit.text;
    done = edit.end;
  }
  return edited + code.slice(done);
}
