import { count, grouped } from "../../count.js";
import type { Feedback, Results } from "../../grade/results.js";
import { type ClassExample, classExample } from "../content/class-example.js";
import { type FaultGroup, faultGroups, faultName } from "../content/fault-groups.js";
import { type Content, type Markup, markup } from "../markup.js";
import { gridPictures } from "./grid-picture.js";
import { studentLink } from "./marks-table.js";

/** The rarer faults fold away, so that the rest of the page stays within reach. */
const faultsInView = 6;

/** Each example costs the reading of a verdict, and a large class has hundreds of rare faults. */
const mostExamples = 30;

/** The class's faults, the commonest first, each with an example and with who has it. */
export async function faultList(
  results: Results,
  feedbackOf: (id: string) => Promise<Feedback>,
): Promise<Content> {
  const groups = faultGroups(results);
  const examples = await Promise.all(
    groups
      .slice(0, mostExamples)
      .map(async ({ rule, students: [first] }) => first && classExample(await feedbackOf(first.id), rule)),
  );
  const opened = examples.findIndex((example) => example !== undefined);
  const items = groups.map((group, rank) => faultItem(group, examples[rank], results, rank === opened));
  if (items.length === 0) return false;
  const rest = items.slice(faultsInView);
  const tail =
    rest.length > 0 &&
    markup`<details class="rest"><summary>${count(rest.length, "more fault")}</summary>${rest}</details>`;
  return markup`<div class="card items">${items.slice(0, faultsInView)}${tail}</div>`;
}

/** The names stay folded under an open example, which may be on a projector. */
function faultItem(
  group: FaultGroup,
  example: ClassExample | undefined,
  { rules }: Results,
  open: boolean,
): Markup {
  const { rule, students } = group;
  const statement = markup`<p class="quiet">${rule}: ${rules.find(({ id }) => id === rule)?.statement}</p>`;
  const links = students.map((student, at) => [at > 0 && ", ", studentLink(student, rule)]);
  return markup`<details class="item fault"${open && markup` open`}><summary><b class="count" title="${count(students.length, "student")}">${grouped(students.length)}</b> <b>${faultName(group)}</b> <span class="quiet">${rule}</span></summary>
${example ? exampleHtml(example, statement) : statement}
<details class="who"><summary>Who has it</summary><p>${links}</p></details></details>\n`;
}

function exampleHtml({ message, grids }: ClassExample, statement: Markup): Markup {
  return markup`<div class="example"><p class="prose">${message}</p>${grids.length > 0 && gridPictures(grids)}${statement}</div>
<button type="button" class="project" hidden>Show in class</button>`;
}
