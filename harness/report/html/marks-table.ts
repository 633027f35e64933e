import { grouped } from "../../count.js";
import { fingerprintOf } from "../../files/fingerprint.js";
import type { Results, RuleResult, SubmissionResult } from "../../grade/results.js";
import { flags, flagsOf } from "../content/class-overview.js";
import { judgedRules } from "../content/manual-rules.js";
import { needOf } from "../content/need.js";
import { marks, nameAndId, noPoints, number, readingText } from "../content/wording.js";
import { type Content, type Markup, markup } from "../markup.js";

/** The browser lays out only this many rows until it is asked for more. */
const firstRows = 100;

/** What the table can be filtered by, exactly, under its heading in the menu. */
type Tags = Record<"Broken rule" | "Flag" | "Reading", string[]>;

interface Row {
  tags: Tags;
  html: Markup;
  /** What it took from the rest of the class. */
  columns: string;
}

/** Each of a marker's decisions draws the table again, and all results but the changed ones are the same objects. */
const drawnRows = new WeakMap<SubmissionResult, Row>();

/** Every student against every rule. A cell's `data-key` is the number that it sorts by. */
export function marksTable(results: Results): Markup {
  const hasReadings = results.submissions.some((submission) => readingText(submission) !== "");
  const drawn = rowsOf(results, hasReadings);
  const [rows, everyone] = [drawn.map(({ html }) => html), drawn.map(({ tags }) => tags)];
  const choices: Tags = {
    "Broken rule": results.rules.filter(({ manual }) => !manual).map(({ id }) => id),
    Flag: [...Object.keys(flags), "unmarked", "not-graded"],
    Reading: [...new Set(everyone.flatMap((tags) => tags.Reading))],
  };
  const heading = (name: string): Markup =>
    markup`<th scope="col"><button type="button">${name}</button></th>`;
  const ruleHeadings = results.rules.map(
    ({ id, statement }) =>
      markup`<th scope="col" class="upright" title="${statement}"><button type="button"><span>${id}</span></button></th>`,
  );

  const manualKey = results.rules.some(({ manual }) => manual) && ` ${noPoints} not marked yet,`;

  // The script restores the controls itself, along with the rows.
  return markup`<div class="tools"><input id="search" type="search" autocomplete="off" aria-label="Search" placeholder="Name or id">
<select id="filter" autocomplete="off" aria-label="Filter"><option value="">Everyone</option>${filterOptions(choices, everyone)}</select><output id="shown"></output>
<p class="quiet">${marks.pass} passes, ${marks.fail} fails, ${marks.unknown} not judged,${manualKey} * inferred. A number is a rule's points, where a person set them.</p></div>
<div class="card scrolls" tabindex="0" role="region" aria-label="Marks"><table id="marks" data-tags="${listed(choices)}">
<thead><tr>${heading("Student")}${heading("Score")}${ruleHeadings}${results.late && heading("Late penalty")}${hasReadings && heading("Reading")}</tr></thead>
<tbody>${rows.slice(0, firstRows)}</tbody><tbody class="later">${rows.slice(firstRows)}</tbody></table>
<button id="more" type="button" hidden>Show more</button></div>`;
}

export function studentLink(submission: SubmissionResult, rule?: string): Markup {
  const anchor = rule !== undefined && `#rule-${encodeURIComponent(rule)}`;
  return markup`<a href="students/${encodeURIComponent(submission.fileName)}.html${anchor}">${nameAndId(submission)}</a>`;
}

function rowsOf(results: Results, hasReadings: boolean): Row[] {
  const columns = fingerprintOf([results.rules, results.late, hasReadings]);
  return results.submissions.map((submission) => {
    const known = drawnRows.get(submission);
    if (known?.columns === columns) return known;
    const tags = tagsOf(submission, results);
    const row = { tags, html: rowHtml(submission, tags, results, hasReadings), columns };
    drawnRows.set(submission, row);
    return row;
  });
}

function tagsOf(submission: SubmissionResult, results: Results): Tags {
  const broken = judgedRules(submission, results).filter(({ status }) => status === "fail");
  return {
    "Broken rule": broken.map(({ id }) => id),
    Flag: [
      ...flagsOf(submission, results),
      ...(needOf(submission, results).unmarked.length > 0 ? ["unmarked"] : []),
      ...(submission.score === null ? ["not-graded"] : []),
    ],
    Reading: Object.values(submission.reading ?? {}),
  };
}

function listed(tags: Tags): string {
  return JSON.stringify(Object.values(tags).flat());
}

/** The choices that find somebody, each with how many. */
function filterOptions(choices: Tags, everyone: Tags[]): Content {
  return (Object.keys(choices) as (keyof Tags)[]).map((group) => {
    const options = choices[group].flatMap((tag) => {
      const found = everyone.filter((tags) => tags[group].includes(tag)).length;
      return found > 0 ? markup`<option value="${tag}">${tag} (${grouped(found)})</option>` : [];
    });
    return options.length > 0 && markup`<optgroup label="${group}">${options}</optgroup>`;
  });
}

function rowHtml(submission: SubmissionResult, tags: Tags, results: Results, hasReadings: boolean): Markup {
  const { score } = submission;
  const badges = flagsOf(submission, results).map((flag) => markup` <small class="flag">${flag}</small>`);
  const cells = results.rules.map(({ id, manual }) => {
    const rule = submission.rules.find((rule) => rule.id === id);
    if (score === null || rule === undefined) return emptyCell;
    return manual ? manualCell(rule) : ruleCell(rule);
  });

  return markup`<tr data-tags="${listed(tags)}"><th scope="row">${studentLink(submission)}${badges}</th><td class="total" data-key="${score ?? -1}">${score === null ? "not graded" : number(score)}</td>${cells}${results.late && penaltyCell(submission)}${hasReadings && markup`<td class="reading">${readingText(submission)}</td>`}</tr>\n`;
}

const emptyCell = markup`<td data-key="2"></td>`;
const passedCell = markup`<td data-key="1">${marks.pass}</td>`;

/** Failures sort first, then what was not judged, then passes. */
function ruleCell({ status, points, maxPoints, message, inferred }: RuleResult): Markup {
  const usual = points === (status === "pass" ? maxPoints : 0);
  if (status === "pass" && usual) return passedCell;
  const key = status === "unknown" ? 0.999 : points / (maxPoints || 1);
  return markup`<td class="${status}" data-key="${key}" title="${message}">${usual ? marks[status] : number(points)}${inferred && "*"}</td>`;
}

function penaltyCell({ latePenalty }: SubmissionResult): Markup {
  return markup`<td data-key="${-(latePenalty?.points ?? 0)}">${latePenalty && `-${number(latePenalty.points)}`}</td>`;
}

function manualCell({ status, points, maxPoints }: RuleResult): Markup {
  const [key, text] = status === "unknown" ? [-1, noPoints] : [points / (maxPoints || 1), number(points)];
  return markup`<td class="manual" data-key="${key}">${text}</td>`;
}
