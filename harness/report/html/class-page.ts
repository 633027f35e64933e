import { grouped } from "../../count.js";
import type { Feedback, Results } from "../../grade/results.js";
import {
  classFigures,
  classSentence,
  instructorNotes,
  toReview,
  waitingSentence,
} from "../content/class-overview.js";
import { gradedBy } from "../content/wording.js";
import { type Content, markup } from "../markup.js";
import { faultList } from "./fault-list.js";
import { fishShape } from "./grid-picture.js";
import { marksTable, studentLink } from "./marks-table.js";
import { page } from "./page.js";
import { bulletList, section } from "./sections.js";
import { spreadChart } from "./spread-chart.js";

const sandboxes: Record<Results["sandbox"], string> = {
  bubblewrap: "Programs ran in a bubblewrap sandbox.",
  user: "Programs ran as a separate user.",
  none: "Programs ran with no isolation.",
};

/** The instructor's page. It asks for the feedback of one student for each of the commonest faults. */
export async function classPage(
  results: Results,
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<string> {
  const faults = await faultList(results, feedbackOf);
  const waiting = waitingSentence(results);
  const body = markup`${fishShape}<header><div><p class="assignment">Class report</p><h1>${results.title}</h1><p>${classSentence(results)}</p></div></header>
<main>
<div class="columns">${section("Spread of marks", spreadChart(classFigures(results)))}${section("Commonest faults", faults)}</div>
${reviewList(results)}
${waiting !== undefined && markup`<p class="card waiting">${waiting}</p>`}
${noteList(results)}
${section("Files that belong to nobody", bulletList(results.strays))}
${section("Marks", results.submissions.length > 0 && marksTable(results))}
</main>
<footer><p>${gradedBy(results)} ${sandboxes[results.sandbox]}</p></footer>`;
  return page("class-page", `Class report: ${results.title}`, body);
}

function noteList(results: Results): Content {
  const items = Array.from(instructorNotes(results), ([note, those]) => {
    const links = those.map((submission, at) => markup`${at > 0 && ", "}${studentLink(submission)}`);
    return markup`<p class="item prose">${links}: ${note}</p>\n`;
  });
  return section("For you alone", items.length > 0 && markup`<div class="card items">${items}</div>`);
}

function reviewList(results: Results): Content {
  const items = toReview(results).map(
    ({ submission, why }) => markup`<p class="item prose">${studentLink(submission)} ${why}</p>\n`,
  );
  return section(
    `For a person to look at (${grouped(items.length)})`,
    items.length > 0 && markup`<div class="card items">${items}</div>`,
  );
}
