import type { Results, RuleResult, SubmissionResult } from "../../grade/results.js";
import { flagsOf } from "../content/class-overview.js";
import { marks, nameAndId, number, readingText } from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";

/** The browser lays out only this many rows until it is asked for more. */
const firstRows = 100;

/** Every student against every rule. A cell's `data-key` is the number that it sorts by. */
export function marksTable(results: Results): Markup {
  const hasReadings = results.submissions.some((submission) => readingText(submission) !== "");
  const rows = results.submissions.map((submission) => row(submission, results, hasReadings));
  const heading = (name: string): Markup =>
    markup`<th scope="col"><button type="button">${name}</button></th>`;
  const ruleHeadings = results.rules.map(
    ({ id, statement }) =>
      markup`<th scope="col" class="upright" title="${statement}"><button type="button">${id}</button></th>`,
  );

  return markup`<div class="tools"><input id="search" type="search" aria-label="Search" placeholder="Name, broken rule, fault, late…"><output id="shown"></output>
<p class="quiet">${marks.pass} passes, ${marks.fail} fails, ${marks.unknown} not judged, * inferred. A number is a rule's points, where a person changed them.</p></div>
<div class="card scrolls" tabindex="0" role="region" aria-label="Marks"><table id="marks">
<thead><tr>${heading("Student")}${heading("Score")}${ruleHeadings}${hasReadings && heading("Reading")}</tr></thead>
<tbody>${rows.slice(0, firstRows)}</tbody><tbody class="later">${rows.slice(firstRows)}</tbody></table></div>
<button id="more" type="button" hidden>Show more</button>`;
}

export function studentLink(submission: SubmissionResult, rule?: string): Markup {
  const anchor = rule !== undefined && `#rule-${encodeURIComponent(rule)}`;
  return markup`<a href="students/${encodeURIComponent(submission.fileName)}.html${anchor}">${nameAndId(submission)}</a>`;
}

function row(submission: SubmissionResult, { rules }: Results, hasReadings: boolean): Markup {
  const { score, provisional } = submission;
  const flags = [...flagsOf(submission), ...(provisional && score !== null ? ["provisional"] : [])];
  const broken = submission.rules.filter(({ status }) => status === "fail");
  const scoreText = score === null ? "not graded" : number(score);
  const words = [
    nameAndId(submission),
    ...flags,
    score === null ? scoreText : readingText(submission),
    ...broken.map(({ id, fault = "" }) => `${id} ${fault}`),
  ];
  const cells = rules.map(({ id }) =>
    ruleCell(score === null ? undefined : submission.rules.find((rule) => rule.id === id)),
  );

  return markup`<tr data-words="${words.join(" ")}"><th scope="row">${studentLink(submission)}${flags.map((flag) => markup` <small class="flag">${flag}</small>`)}</th><td class="total" data-key="${score ?? -1}">${scoreText}</td>${cells}${hasReadings && markup`<td class="reading">${readingText(submission)}</td>`}</tr>\n`;
}

const passedCell = markup`<td data-key="1">${marks.pass}</td>`;

/** Failures sort first, then what was not judged, then passes. */
function ruleCell(rule: RuleResult | undefined): Content {
  if (rule === undefined) return markup`<td data-key="2"></td>`;
  const { status, points, maxPoints, message, inferred } = rule;
  const usual = points === (status === "pass" ? maxPoints : 0);
  if (status === "pass" && usual) return passedCell;
  const key = status === "unknown" ? 0.999 : points / (maxPoints || 1);
  return markup`<td class="${status}" data-key="${key}" title="${message}">${usual ? marks[status] : number(points)}${inferred && "*"}</td>`;
}
