import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { count } from "../../count.js";
import { linesOf } from "../../report/content/shown-lines.js";
import { printable } from "../../report/printable.js";
import type { Side } from "../../similar/protocol.js";
import { pickPart } from "./similar.js";
import { codeOf } from "./sources.js";

/** Of all the files of one side together. */
const mostLines = 3000;

/** One program of a pair. It keeps the picked `part` in view, so the two sides move together. */
export function SharedCode({ name, files, part }: { name: string; files: Side; part: number }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const drawn = useMemo(() => drawnOf(files), [files]);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => box.current?.querySelector(selector);
    const first = find(".shared.picked") ?? find(".picked");
    // scrollIntoView would move the whole page too.
    if (box.current && first) box.current.scrollTop = first.offsetTop - box.current.clientHeight / 6;
  }, [files, part]);
  return (
    <section class="source card" aria-label={name}>
      <h3>{name}</h3>
      <div ref={box} class="files" role="group" aria-label={`The code of ${name}`} tabIndex={0}>
        {drawn.map(({ path, code, marks, hidden }) => (
          <div key={path}>
            <h4>{printable(path)}</h4>
            <ol>
              {code.map((tokens, at) => {
                const mark = marks.get(at + 1);
                const kind =
                  mark && `${mark.isCommon ? "common" : "shared"}${mark.part === part ? " picked" : ""}`;
                return (
                  <li key={at} class={kind} onClick={() => mark && pickPart(mark.part)}>
                    <span class="number">{at + 1}</span>
                    <b title={mark && `Part ${mark.part}`}>{mark && (mark.isCommon ? "·" : mark.part)}</b>
                    <code>{tokens}</code>
                  </li>
                );
              })}
            </ol>
            {hidden > 0 && <p>… and {count(hidden, "more line")}.</p>}
          </div>
        ))}
      </div>
    </section>
  );
}

interface Drawn {
  path: string;
  code: VNode[][];
  marks: Map<number, Side[number]["marks"][number]>;
  hidden: number;
}

/** The files with most marks come first, so that a huge one cannot crowd them out. */
function drawnOf(files: Side): Drawn[] {
  let room = mostLines;
  return files
    .toSorted((one, other) => other.marks.length - one.marks.length)
    .map(({ path, text, marks }) => {
      const lines = linesOf(text);
      const code = room > 0 ? codeOf(path, lines.slice(0, room)) : [];
      room -= code.length;
      return {
        path,
        code,
        marks: new Map(marks.map((mark) => [mark.line, mark])),
        hidden: lines.length - code.length,
      };
    });
}
