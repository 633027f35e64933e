import { count } from "../../count.js";
import type { SourceFile } from "../../files/source-file.js";
import type { LineComment } from "../content/changes.js";
import { type CitedLine, citedLabel, citedLines, placeName } from "../content/places.js";
import { idsOf, type RuleEntry } from "../content/rule-entries.js";
import { linesOf } from "../content/shown-lines.js";
import { type Content, type Markup, markup } from "../markup.js";

/** Each numbered line is an element, so a file of a million lines would stall the browser. */
const mostLines = 5000;

type Mark = CitedLine & { entry: RuleEntry };

/** A line's name, which leads to it if the page shows it. */
export function lineLink(cited: CitedLine, sources: readonly SourceFile[]): Content {
  const fileIndex = sources.findIndex(({ path }) => path === cited.file);
  const source = sources[fileIndex];
  const shown = source === undefined ? 0 : Math.min(mostLines, linesOf(source.text).length);
  if (cited.line < 1 || cited.line > shown) return placeName(cited);
  return markup`<a href="#${lineAnchor(fileIndex, cited.line)}">${placeName(cited)}</a>`;
}

/** The student's files, with the lines that the entries point to marked, and the comments under theirs. */
export function sourcesHtml(
  sources: readonly SourceFile[],
  entries: readonly RuleEntry[],
  allComments: readonly LineComment[],
): Content {
  const allMarks = entries.flatMap((entry) => citedLines(entry).map((cited) => ({ ...cited, entry })));
  return sources.map(({ path, text }, fileIndex) => {
    const marks = allMarks.filter(({ file }) => file === path);
    const comments = allComments.filter(({ file }) => file === path);
    const lines = linesOf(text);
    const numbered = lines.slice(0, mostLines).map((code, at) => {
      const here = marks.filter(({ line }) => line === at + 1);
      const said = comments.filter(({ line }) => line === at + 1);
      if (here.length + said.length === 0) return markup`<span>${code}\n</span>`;
      const anchor = lineAnchor(fileIndex, at + 1);
      return [
        here.length > 0 ? markedLine(code, anchor, here) : markup`<span id="${anchor}">${code}\n</span>`,
        said.map(({ description }) => markup`<small class="labels manual prose">${description}</small>`),
      ];
    });
    const cut =
      lines.length > mostLines && markup`<p>Only the first ${count(mostLines, "line")} are shown.</p>`;
    return markup`<details class="source"${marks.length + comments.length > 0 && markup` open`}><summary>${path} <small>${count(lines.length, "line")}</small></summary>
<pre tabindex="0"><code>${numbered}</code></pre>${cut}</details>`;
  });
}

/** Under the line, a label for each rule leads back to its card. */
function markedLine(code: string, anchor: string, marks: Mark[]): Markup {
  const kind = marks.every(({ proved }) => proved === false) ? "likely" : "proved";
  const labels = marks.map(
    (mark) => markup`<a href="#rule-${idsOf(mark.entry)[0]}">${citedLabel(mark.entry, mark)}</a>`,
  );
  return markup`<span class="${kind}" id="${anchor}">${code}\n</span><small class="labels ${kind}">${labels}</small>`;
}

function lineAnchor(fileIndex: number, line: number): string {
  return `file-${fileIndex}-line-${line}`;
}
