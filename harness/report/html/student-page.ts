import type { Evidence, Feedback } from "../../grade/results.js";
import { commentEvidence, lineComments, listedChanges } from "../content/changes.js";
import { type FirstStep, firstStep } from "../content/first-step.js";
import { repairEvidence, repairHeading } from "../content/repair.js";
import { idsOf, type RuleEntry } from "../content/rule-entries.js";
import { groupedEntries } from "../content/rule-groups.js";
import {
  evidenceBase,
  gradedBy,
  handInText,
  latePenaltyText,
  manualHeading,
  marks,
  number,
  scoreCaveat,
} from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";
import { evidenceHtml } from "./evidence-html.js";
import { fishShape } from "./grid-picture.js";
import { page } from "./page.js";
import { ruleCard, ruleRow } from "./rule-card.js";
import { bulletList, section } from "./sections.js";
import { sourcesHtml } from "./source-html.js";

/** One student's report. It links to no other page, so it can be sent by itself. */
export function studentPage(feedback: Feedback): string {
  const { grading, result, sources } = feedback;
  const entries = groupedEntries(feedback);
  const cards = (status: RuleEntry["status"]): Content[] =>
    entries.filter((entry) => entry.status === status).map((entry) => ruleCard(entry, sources));
  const rows = (status: RuleEntry["status"]): Content => {
    const items = entries.filter((entry) => entry.status === status).map((entry) => ruleRow(entry, sources));
    return items.length > 0 && markup`<ul class="card rows">${items}</ul>`;
  };
  const card = (evidence: Evidence[]): Content =>
    evidence.length > 0 && markup`<div class="card">${evidenceHtml(evidence, sources)}</div>`;
  const callouts = [latePenaltyText(result), scoreCaveat(feedback)].filter((text) => text !== undefined);
  const step = firstStep(feedback);

  const body = markup`${fishShape}${header(feedback)}
<main>
${step && startWith(step)}
${callouts.map((text) => markup`<p class="callout prose">${text}</p>`)}
${entries.length > 0 && markup`<nav aria-label="Rules"><ul class="chips">${entries.map(chip)}</ul></nav>`}
${section(repairHeading, card(repairEvidence(feedback)))}
${section("Changed by a person", bulletList(listedChanges(result)))}
${section("Comments on your source", card(commentEvidence(result)))}
${section("What to fix", cards("fail"))}
${section("Not judged", cards("unknown"))}
${section(manualHeading, rows("manual"))}
${section("What works", rows("pass"))}
${section("Notes", bulletList(result.notes))}
${section("Your source", sourcesHtml(sources, entries, lineComments(result)))}
</main>
<footer><p class="prose">${evidenceBase(result)}</p><p>${gradedBy(grading)}</p></footer>`;
  return page("student-page", `${result.name}: ${grading.title}`, body);
}

function header({ grading, result }: Feedback): Markup {
  const { name, score, maxScore, provisional } = result;
  const shown =
    score === null
      ? markup`<b class="word">Not graded</b>`
      : markup`<b>${number(score)}</b>/${number(maxScore)}${provisional && markup`<small>provisional</small>`}`;
  return markup`<header><div><p class="assignment">${grading.title}</p><h1>${name}</h1><p>${handInText(result)}</p></div>
<p class="score">${shown}</p></header>`;
}

function startWith({ rule, rest }: FirstStep): Markup {
  return markup`<p class="first-step">Start with <a href="#rule-${rule}">${rule}</a>${rest}</p>`;
}

function chip(entry: RuleEntry): Markup {
  const { status, title } = entry;
  return markup`<li><a class="${status}" href="#rule-${idsOf(entry)[0]}">${marks[status]} ${title}</a></li>`;
}
