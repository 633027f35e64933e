import type { SourceFile } from "../../files/source-file.js";
import type { Place, SavedExample } from "../../grade/results.js";
import { certainty, codeAt } from "../content/places.js";
import { replayCommands } from "../content/replay-commands.js";
import {
  headline,
  idsOf,
  pointsText,
  type RuleEntry,
  ruleReminder,
  subjectOf,
} from "../content/rule-entries.js";
import { inferenceNote, marks } from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";
import { evidenceHtml } from "./evidence-html.js";
import { lineLink } from "./source-html.js";

/** A rule that failed or was not judged. A link to any rule of a group leads to the group's card. */
export function ruleCard(entry: RuleEntry, sources: readonly SourceFile[]): Markup {
  const { status, title, inferred, where, detail } = entry;
  const [id, ...others] = idsOf(entry);
  return markup`<article class="card rule" id="rule-${id}">${others.map((other) => markup`<span id="rule-${other}"></span>`)}
<h3><span class="mark ${status}">${marks[status]}</span> ${title} ${points(entry)}</h3>
<p class="message prose">${headline(entry)}</p>
${inferred && markup`<p class="callout">${inferenceNote}</p>`}${evidenceHtml(detail.evidence, sources)}
${reminder(entry)}${where.map((place) => placeHtml(place, entry, sources))}${detail.example && rerun(detail.example, entry)}</article>\n`;
}

/** A rule that passed, or that a person marks. */
export function ruleRow(entry: RuleEntry, sources: readonly SourceFile[]): Markup {
  const { status, title, message, detail } = entry;
  return markup`<li id="rule-${title}"><b><span class="mark ${status}">${marks[status]}</span> ${title}</b>
<div>${subjectOf(entry)} <span class="quiet">${message}</span>${evidenceHtml(detail.evidence, sources)}</div>${points(entry)}</li>\n`;
}

function points(entry: RuleEntry): Markup {
  return markup`<span class="points">${entry.changed && markup`<small>set by a person</small> `}${pointsText(entry)}</span>`;
}

function reminder(entry: RuleEntry): Content {
  const { sentence, list = [] } = ruleReminder(entry) ?? {};
  return [
    sentence !== undefined && markup`<p class="statement">${sentence}</p>`,
    list.length > 0 && markup`<ul class="statements">${list.map((rule) => markup`<li>${rule}</li>`)}</ul>`,
  ];
}

function placeHtml(place: Place, entry: RuleEntry, sources: readonly SourceFile[]): Markup {
  const code = codeAt(place, entry, sources);
  const quote =
    Boolean(code) && markup`<pre class="quote ${place.proved ? "proved" : "likely"}">${code}</pre>`;
  return markup`<div class="place"><p>Look at ${lineLink(place, sources)}. ${certainty(place.proved)}</p>${quote}</div>`;
}

/** The page carries the example itself, since it is read on another machine than the grader's. */
function rerun(example: SavedExample, { byConfig }: RuleEntry): Markup {
  const { fileName, content } = example;
  const address = `data:application/json;base64,${Buffer.from(content).toString("base64")}`;
  const { commands, caveat } = replayCommands(example, byConfig);
  const choices = commands.map(
    ({ label, command }) => markup`<dt>${label}</dt><dd><code>${command}</code></dd>`,
  );
  return markup`<div class="rerun"><p>Watch it: save <a download="${fileName}" href="${address}">${fileName}</a> beside your program. Then run, in that folder:</p>
<dl>${choices}</dl><p class="quiet">${caveat}</p>
<details><summary>What that file holds</summary><pre class="wrapped">${content.trim()}</pre></details></div>`;
}
