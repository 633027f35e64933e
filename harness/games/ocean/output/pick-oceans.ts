import { fishIn, type Layout } from "../../../../reference/ocean/layout.js";
import { count } from "../../../count.js";
import { remembered } from "../remembered.js";
import { type Block, type Grid, gridsOf } from "./grids.js";
import { type Line, looksLikeRow } from "./lines.js";

export interface Printed {
  beginning?: Layout;
  end?: Layout;
  /** Whether a heading calls `end` the END, so that it counts even if the run then crashed. */
  endHeaded?: boolean;
  /** The END of a run that went on afterwards, and drew no other ocean unless in a new game. */
  lastWord?: { end: Layout; isHeaded: boolean };
  /** Why one of the two is missing. `text` follows "Your program". */
  trouble?: { text: string; line?: Line };
}

type Heading = "BEGINNING" | "start" | "END" | undefined;

/** Headings pick the two oceans. Without them, they are the first grid that has fish, and the last. */
export function pick(blocks: readonly Block[], side: number): Printed {
  const grids: Grid[] = [];
  for (const block of blocks) for (const grid of gridsOf(block, side)) grids.push(grid);
  const headings = grids.map(headingOf);
  if (grids.length === 1 && headings[0] !== "END") return { beginning: grids[0]?.layout };

  const headed = headings.lastIndexOf("END");
  const last = headed > 0 ? headed : grids.length - 1;
  const before = headings.slice(0, last);
  const first = [before.indexOf("BEGINNING"), before.indexOf("start")].find((index) => index >= 0) ?? 0;
  // Some programs print the empty ocean first.
  const candidates = grids.slice(first, last);
  const beginning = candidates.find((grid) => fishIn(grid.layout) > 0) ?? candidates[0];
  const lastWord = lastWordOf(grids, headings);
  return { beginning: beginning?.layout, end: grids[last]?.layout, endHeaded: headed > 0, lastWord };
}

function lastWordOf(grids: readonly Grid[], headings: readonly Heading[]): Printed["lastWord"] {
  const headed = headings.indexOf("END");
  const first = headed > 0 ? headed : 1;
  const nextGame = headings.findIndex(
    (heading, at) => at > first && heading !== undefined && heading !== "END",
  );
  const [end, ...rest] = grids.slice(first, nextGame < 0 ? undefined : nextGame).map(({ layout }) => layout);
  const stands = headed > 0 ? rest.every((layout) => layout === end) : grids.length === 2;
  return end !== undefined && stands ? { end, isHeaded: headed > 0 } : undefined;
}

/** By the nearest line above that says one thing or the other. */
function headingOf({ above }: Grid): Heading {
  for (const { text } of above.slice(-4).reverse()) {
    const said = saidIn(text);
    if (said !== undefined) return said === "on the way" ? undefined : said;
  }
  return undefined;
}

const saidIn = remembered((line): Heading | "on the way" => {
  const text = line.slice(0, 200).replace(/\b(\p{L}) (?=\p{L}\b)/gu, "$1");
  if (
    /(?:round|pass|step|turn|sweep|iteration|move|cycle|tick|day) ?#?\d/i.test(text) &&
    !/\bEND\b(?! OF)/.test(text)
  ) {
    return "on the way";
  }
  const starts = /begin|\bstart|\binitial|\bbefore\b|\boriginal/i.test(text);
  const ends = /\bend(?:ing|ed)?\b|\bfinal|\bresult/i.test(text);
  if (starts && !ends) return /beg+in+ing/i.test(text) ? "BEGINNING" : "start";
  return ends && !starts ? "END" : undefined;
});

export function explain(
  printed: Printed,
  lines: readonly Line[],
  blocks: readonly Block[],
  side: number,
): Printed["trouble"] {
  const rows = new Set(blocks.flatMap((block) => block.rows.map((row) => row.line)));
  const unread = lines.find((line) => !rows.has(line) && looksLikeRow(line.text) && /[a-z]/i.test(line.text));
  if (unread !== undefined)
    return { text: `prints a line that is not a row of ${count(side, "cell")}`, line: unread };

  const uneven = blocks.find((block) => block.rows.length % side !== 0);
  if (uneven !== undefined) {
    return {
      text: `prints ${count(uneven.rows.length, "row")} where A is ${side}`,
      line: uneven.rows[0]?.line,
    };
  }
  if (printed.beginning !== undefined) return { text: "prints one ocean, and no END after it" };
  if (printed.end !== undefined) return { text: "prints an END, and no BEGINNING before it" };
  const line = lines.find(({ text }) => text.trim() !== "" && !/begin|end/i.test(text));
  return { text: line === undefined ? "prints no ocean" : "prints no ocean that can be read", line };
}
