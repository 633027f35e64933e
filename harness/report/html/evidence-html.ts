import type { SourceFile } from "../../files/source-file.js";
import type { Evidence } from "../../grade/results.js";
import { lineDiff } from "../content/line-diff.js";
import { shownLines, shownProse, transcriptLines } from "../content/shown-lines.js";
import { quoteSource, type SourceEvidence } from "../content/source-quote.js";
import { type Content, type Markup, markup } from "../markup.js";
import { gridPictures } from "./grid-picture.js";
import { lineLink } from "./source-html.js";

type Of<Kind> = Extract<Evidence, { kind: Kind }>;

const diffSigns = { both: " ", expected: "-", actual: "+" };

export function evidenceHtml(evidence: readonly Evidence[], sources: readonly SourceFile[]): Content {
  return evidence.map((item, at) => {
    switch (item.kind) {
      case "text":
        return markup`<p class="prose">${shownProse(item.text).join("\n")}</p>`;
      case "grids":
        return gridPictures(item.grids);
      case "replay":
        return replay(item);
      case "diff":
        return diff(
          item,
          evidence.slice(0, at).some(({ kind }) => kind === "grids"),
        );
      case "excerpt":
        return figure(
          item.caption,
          item.text === "" ? markup`<i>nothing</i>` : shownLines(item.text).join("\n"),
        );
      case "transcript":
        return transcript(item);
      case "source":
        return sourceMessage(item, sources);
    }
  });
}

/** The block takes the focus, so that it can be scrolled by keyboard. */
function figure(caption: Content, lines: Content): Markup {
  return markup`<figure><figcaption class="prose">${caption}</figcaption><pre tabindex="0"><samp>${lines}</samp></pre></figure>`;
}

/** Every frame is in the page. Its script shows one at a time; without it, and in print, all are shown. */
function replay({ caption, frames, start = 0 }: Of<"replay">): Content {
  if (frames.length === 0) return false;
  const items = frames.map(
    (frame) =>
      markup`<li class="frame"><p class="prose">${frame.caption}</p>${gridPictures(frame.grids)}</li>`,
  );
  return markup`<figure class="replay"><figcaption>${caption}</figcaption>
<div class="controls" hidden><button type="button" data-step="-1">Back</button><input type="range" min="1" max="${frames.length}" value="${Math.min(start + 1, frames.length)}" aria-label="Step"><button type="button" data-step="1">Next</button><output></output></div>
<ol aria-live="polite">${items}</ol></figure>`;
}

function diff({ caption, expected, actual }: Of<"diff">, repeatsGrids: boolean): Markup {
  const lines = lineDiff(expected, actual).map(
    ({ side, text }) => markup`<span class="line ${side}">${diffSigns[side]} ${text}\n</span>`,
  );
  const shown = figure(`${caption} (- expected, + yours)`, lines);
  return repeatsGrids ? markup`<details><summary>The difference as text</summary>${shown}</details>` : shown;
}

function transcript({ caption, parts }: Of<"transcript">): Markup {
  const lines = transcriptLines(parts).map(
    ({ printed, typed }) =>
      markup`${printed}${typed !== undefined && markup`<kbd>${typed}</kbd>  <i>← typed</i>`}\n`,
  );
  return figure(caption, lines);
}

function sourceMessage(item: SourceEvidence, sources: readonly SourceFile[]): Markup {
  const place = lineLink(item, sources);
  const message = shownProse(item.message).join("\n");
  const quote = quoteSource(item, sources);
  if (quote.length === 0) return markup`<p class="prose">${place}: ${message}</p>`;

  const gutter = (label: string): string => `${label.padStart(String(item.line + 1).length)} │ `;
  const lines = quote.map(({ number, text, before }) =>
    before === undefined
      ? markup`${gutter(String(number))}${text}\n`
      : markup`<span class="line actual">${gutter(String(number))}${text}\n${gutter("")}${" ".repeat(before.length)}^\n</span>`,
  );
  return figure(markup`${place}: ${message}`, lines);
}
