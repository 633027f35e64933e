import type { Feedback } from "../../grade/results.js";
import { type CitedLine, citedLabel, citedLines, placeSentence } from "../content/places.js";
import { headline, type RuleEntry } from "../content/rule-entries.js";
import { groupedEntries } from "../content/rule-groups.js";
import { outOf } from "../content/wording.js";
import { entryText } from "../text/entry-lines.js";

export interface Annotation {
  title: string;
  text: string;
  at?: CitedLine;
}

/** For the rules of one status. Every rule's first comes before any second, since a platform shows only a few. */
export function annotations(feedback: Feedback, status: RuleEntry["status"]): Annotation[] {
  return groupedEntries(feedback)
    .filter((entry) => entry.status === status)
    .flatMap((entry) => annotationsOf(entry, feedback).map((annotation, rank) => ({ annotation, rank })))
    .sort((one, other) => one.rank - other.rank)
    .map(({ annotation }) => annotation);
}

/** The first tells it all, and the others only why their line is marked. */
function annotationsOf(entry: RuleEntry, { sources }: Feedback): Annotation[] {
  const titled = { ...entry, title: `${entry.title} ${outOf(entry.points, entry.maxPoints)}` };
  const [first, ...others] = citedLines(entry);
  return [
    { title: first ? citedLabel(titled, first) : titled.title, text: entryText(entry, sources), at: first },
    ...others.map((at) => {
      const { proved, evidence } = at;
      const place = proved === undefined ? [] : [placeSentence({ ...at, proved })];
      return {
        title: citedLabel(titled, at),
        text: [evidence?.message ?? headline(entry), ...place].join("\n"),
        at,
      };
    }),
  ];
}
