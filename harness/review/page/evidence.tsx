import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addSteppers } from "../../report/html/replay-stepper.js";
import { state, update } from "./state.js";

/** What the reports' own code drew, with every student's word in it escaped. Its links pick a line. */
export function Evidence({ html = "" }: { html?: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) addSteppers(box.current);
  }, [html]);
  return <div ref={box} onClick={followLink} dangerouslySetInnerHTML={{ __html: html }} />;
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (link === null) return;
  event.preventDefault();
  const [index = -1, line = 0] = link.hash.match(/\d+/g)?.map(Number) ?? [];
  const file = state.student?.sources[index]?.path;
  if (file !== undefined) update({ cursor: { file, line } });
}
