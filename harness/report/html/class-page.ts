import type { Results } from "../../grade/results.js";
import { type BrokenRule, brokenRules, faultSummary } from "../content/broken-rules.js";
import { classFigures, classSentence, toReview } from "../content/class-overview.js";
import { count } from "../../count.js";
import { gradedBy } from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";
import { marksTable, studentLink } from "./marks-table.js";
import { page } from "./page.js";
import { bulletList, section } from "./sections.js";
import { spreadChart } from "./spread-chart.js";

/** Longer lists fold their tail away, so that the table stays within reach. */
const itemsInView = 6;

const sandboxes: Record<Results["sandbox"], string> = {
  bubblewrap: "Programs ran in a bubblewrap sandbox.",
  user: "Programs ran as a separate user.",
  none: "Programs ran with no isolation.",
};

/** The instructor's page. */
export function classPage(results: Results): string {
  const faults = brokenRules(results).map(ruleItem);
  const review = toReview(results).map(
    ({ submission, why }) => markup`<p class="item prose">${studentLink(submission)} ${why}</p>`,
  );

  const body = markup`<header><div><p class="assignment">Class report</p><h1>${results.title}</h1><p>${classSentence(results)}</p></div></header>
<main>
<div class="columns">${section("Spread of marks", spreadChart(classFigures(results)))}${section("Commonest faults", folded(faults))}</div>
${section(`For a person to look at (${review.length})`, folded(review))}
${section("Marks", results.submissions.length > 0 && marksTable(results))}
${section("Files that belong to nobody", bulletList(results.strays))}
</main>
<footer><p>${gradedBy(results)} ${sandboxes[results.sandbox]}</p></footer>`;
  return page("class-page", `Class report: ${results.title}`, body);
}

function ruleItem(rule: BrokenRule): Markup {
  const { id, statement, students } = rule;
  const faults = rule.faults.map(({ fault, submissions }) => {
    const links = submissions.map((submission, at) => [at > 0 && ", ", studentLink(submission, id)]);
    return markup`<li>${fault}: ${links}</li>`;
  });
  return markup`<details class="item fault"><summary><b class="count" title="${count(students, "student")}">${students}</b> <b>${id}</b> <span class="quiet">${faultSummary(rule)}</span></summary>
<p>${statement}</p><ul>${faults}</ul></details>`;
}

function folded(items: Markup[]): Content {
  if (items.length === 0) return false;
  const rest = items.slice(itemsInView);
  const tail =
    rest.length > 0 && markup`<details class="rest"><summary>${rest.length} more</summary>${rest}</details>`;
  return markup`<div class="card items">${items.slice(0, itemsInView)}${tail}</div>`;
}
