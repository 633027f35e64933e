import type { Feedback, SavedExample } from "../../grade/results.js";
import { groupedEntries, type RuleEntry } from "../content/rule-entries.js";
import {
  changeText,
  evidenceBase,
  gradedBy,
  handInText,
  inferenceNote,
  marks,
  number,
  outOf,
  replayCommand,
  scoreCaveat,
} from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";
import { evidenceHtml } from "./evidence-html.js";
import { fishShape } from "./grid-picture.js";
import { page } from "./page.js";
import { bulletList, section } from "./sections.js";
import { sourcesHtml } from "./source-html.js";

/** One student's report. It links to no other page, so it can be sent by itself. */
export function studentPage(feedback: Feedback): string {
  const { grading, result } = feedback;
  const entries = groupedEntries(feedback);
  const cards = (status: RuleEntry["status"]): Content[] =>
    entries.filter((entry) => entry.status === status).map((entry) => card(entry, feedback));
  const passed = entries.filter(({ status }) => status === "pass").map((entry) => passedRow(entry, feedback));
  const caveat = scoreCaveat(result);

  const body = markup`${fishShape}${header(feedback)}
<main>
${caveat !== undefined && markup`<p class="callout prose">${caveat}</p>`}
${entries.length > 0 && markup`<nav aria-label="Rules"><ul class="chips">${entries.map(chip)}</ul></nav>`}
${section("Changed by a person", bulletList(result.changes.map(changeText)))}
${section("What to fix", cards("fail"))}
${section("Not judged", cards("unknown"))}
${section("What works", passed.length > 0 && markup`<ul class="card passed">${passed}</ul>`)}
${section("Notes", bulletList(result.notes))}
${section("Your source", sourcesHtml(feedback))}
</main>
<footer><p class="prose">${evidenceBase(result)}</p><p>${gradedBy(grading)}</p></footer>`;
  return page("student-page", `${result.name}: ${grading.title}`, body);
}

function header({ grading, result }: Feedback): Markup {
  const { name, score, maxScore, provisional } = result;
  const shown =
    score === null
      ? markup`<b class="word">Not graded</b>`
      : markup`<b>${number(score)}</b> / ${number(maxScore)}${provisional && markup`<small>provisional</small>`}`;
  return markup`<header><div><p class="assignment">${grading.title}</p><h1>${name}</h1><p>${handInText(result)}</p></div>
<p class="score">${shown}</p></header>`;
}

function chip({ ids, status, title }: RuleEntry): Markup {
  return markup`<li><a class="${status}" href="#rule-${ids[0]}">${marks[status]} ${title}</a></li>`;
}

function card(entry: RuleEntry, feedback: Feedback): Markup {
  const { ids, status, title, statement, message, inferred } = entry;
  return markup`<article class="card rule" id="rule-${ids[0]}">
<h3><span class="mark ${status}">${marks[status]}</span> ${title} ${points(entry)}</h3>
<p class="statement">${statement}</p><p class="message prose">${message}</p>
${inferred && markup`<p class="callout">${inferenceNote}</p>`}${detail(entry, feedback)}</article>\n`;
}

function passedRow(entry: RuleEntry, feedback: Feedback): Markup {
  const { ids, title, statement, message } = entry;
  return markup`<li id="rule-${ids[0]}"><b><span class="mark pass">${marks.pass}</span> ${title}</b>
<div>${statement} <span class="quiet">${message}</span>${detail(entry, feedback)}</div>${points(entry)}</li>\n`;
}

function points({ points, maxPoints, changed }: RuleEntry): Markup {
  return markup`<span class="points">${changed && markup`<small>set by a person</small> `}${outOf(points, maxPoints)}</span>`;
}

function detail({ detail: { evidence, example } }: RuleEntry, { sources }: Feedback): Content {
  return [evidenceHtml(evidence, sources), example && rerun(example)];
}

/** The page carries the example itself, since it is read on another machine than the grader's. */
function rerun(example: SavedExample): Markup {
  const { fileName, content } = example;
  const address = `data:application/json;base64,${Buffer.from(content).toString("base64")}`;
  return markup`<div class="rerun"><p>To see it again, save <a download="${fileName}" href="${address}">${fileName}</a> beside your program, and run <code>${replayCommand(example)}</code></p>
<details><summary>What that file holds</summary><pre class="wrapped">${content.trim()}</pre></details></div>`;
}
