import type { Feedback } from "../../grade/results.js";
import { linesOf } from "../content/shown-lines.js";
import { count } from "../../files/count.js";
import { type Content, markup } from "../markup.js";

/** Each numbered line is an element, so a file of a million lines would stall the browser. */
const mostLines = 5000;

export function lineAnchor(fileIndex: number, line: number): string {
  return `file-${fileIndex}-line-${line}`;
}

/** The student's files, with the lines that the evidence points to marked. */
export function sourcesHtml({ sources, details }: Feedback): Content {
  const cited = Object.values(details).flatMap(({ evidence }) =>
    evidence.filter((item) => item.kind === "source"),
  );
  return sources.map(({ path, text }, fileIndex) => {
    const atFault = new Set(cited.filter(({ file }) => file === path).map(({ line }) => line));
    const lines = linesOf(text);
    const numbered = lines
      .slice(0, mostLines)
      .map((code, at) =>
        atFault.has(at + 1)
          ? markup`<span class="actual" id="${lineAnchor(fileIndex, at + 1)}">${code}\n</span>`
          : markup`<span>${code}\n</span>`,
      );
    const cut =
      lines.length > mostLines && markup`<p>Only the first ${count(mostLines, "line")} are shown.</p>`;
    return markup`<details class="source"${atFault.size > 0 && markup` open`}><summary>${path} <small>${count(lines.length, "line")}</small></summary>
<pre tabindex="0"><code>${numbered}</code></pre>${cut}</details>`;
  });
}
