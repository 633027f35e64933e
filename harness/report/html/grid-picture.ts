import type { Grid } from "../../grade/results.js";
import { type Content, type Markup, markup } from "../markup.js";

/** Labels that are drawn as fish. Any other word or number is a tile; a mere sign, or nothing, is water. */
const fishSizes = new Map([
  ["L", "large"],
  ["M", "medium"],
  ["S", "small"],
]);

/** Once in a page, for every fish in it to refer to. */
export const fishShape = markup`<svg class="shapes" aria-hidden="true"><symbol id="fish" viewBox="0 0 40 40">
<path d="M11 20 1.5 10.5Q4.5 20 1.5 29.5ZM16 11Q18 4 26 8.5ZM9 20C13 4.5 33 3.5 39.5 20 33 36.5 13 35.5 9 20Z"/>
<circle cx="34.5" cy="18" r="1.4" fill="currentColor"/></symbol></svg>`;

export function gridPictures(grids: readonly Grid[]): Markup {
  return markup`<div class="grids">${grids.map(gridPicture)}</div>`;
}

/** A table, so that a screen reader can walk it cell by cell. */
function gridPicture({ caption, cells, marked, rowLabels, columnLabels }: Grid): Markup {
  const isMarked = new Set(marked.map(String));
  const columns = Math.max(0, ...cells.map((row) => row.length));
  const headings = Array.from({ length: columns }, (_, at) => markup`<th>${columnLabels?.[at] ?? at}</th>`);
  const rows = cells.map(
    (row, at) =>
      markup`<tr><th>${rowLabels?.[at] ?? at}</th>${row.map((label, column) => cell(label, isMarked.has(`${at},${column}`)))}</tr>`,
  );
  return markup`<figure class="grid${columns > 5 && " fine"}"><figcaption>${caption}</figcaption><table>
<thead><tr><td></td>${headings}</tr></thead><tbody>${rows}</tbody></table></figure>`;
}

const water = markup`<td></td>`;

function cell(label: string, marked: boolean): Markup {
  if (marked) return markup`<td class="marked">${picture(label)}<span class="spoken"> (marked)</span></td>`;
  return label === "" ? water : markup`<td>${picture(label)}</td>`;
}

function picture(label: string): Content {
  const size = fishSizes.get(label);
  if (size)
    return markup`<b class="fish ${size}"><svg aria-hidden="true"><use href="#fish"/></svg>${label}</b>`;
  if (!/[\p{L}\p{N}]/u.test(label)) return label;
  return markup`<b class="tile${/\p{L}/u.test(label) && " piece"}">${label}</b>`;
}
