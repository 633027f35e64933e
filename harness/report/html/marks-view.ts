// In a browser: sorts and filters the marks table. Only the rows on show are in the page, so a large class stays quick.

import { grouped } from "../../count.js";
import { searchWords } from "./search-words.js";

/** All that decides which rows are shown. */
export interface MarksView {
  search: string;
  /** A broken rule, a flag or a reading. It is empty for everyone. */
  tag: string;
  sort?: { column: number; descending: boolean };
  limit: number;
}

interface Row {
  element: HTMLTableRowElement;
  name: string[];
  tags: string[];
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Brings the table to life, from `saved` if given. The function that it gives tells the view of the moment. */
export function startMarks(table: HTMLTableElement, saved?: MarksView): () => MarksView {
  const search = document.querySelector("#search") as HTMLInputElement;
  const filter = document.querySelector("#filter") as HTMLSelectElement;
  const counter = document.querySelector("#shown") as HTMLOutputElement;
  const more = document.querySelector("#more") as HTMLButtonElement;
  const [shownRows, laterRows] = [...table.tBodies] as [HTMLTableSectionElement, HTMLTableSectionElement];
  const headings = [...table.querySelectorAll<HTMLTableCellElement>("thead th")];
  const everyTag = new Set<string>(JSON.parse(table.dataset.tags ?? "[]").flatMap(searchWords));
  const rows = [...table.querySelectorAll<HTMLTableRowElement>("tbody tr")].map(readRow);
  const pageSize = shownRows.rows.length;
  let view: MarksView = { search: "", tag: "", limit: pageSize, ...saved };

  const show = ({ search, tag, sort, limit }: MarksView): void => {
    const words = searchWords(search);
    const found = rows.filter(
      (row) => (tag === "" || row.tags.includes(tag)) && words.every((word) => answers(row, word, everyTag)),
    );
    shownRows.replaceChildren(
      ...sorted(found, sort)
        .slice(0, limit)
        .map(({ element }) => element),
    );
    for (const heading of headings)
      heading.ariaSort =
        heading.cellIndex !== sort?.column ? null : sort.descending ? "descending" : "ascending";
    const cut = found.length > limit ? `, the first ${grouped(limit)} shown` : "";
    counter.textContent = `${grouped(found.length)} of ${grouped(rows.length)}${cut}`;
    more.hidden = found.length <= limit;
  };
  const change = (changes: Partial<MarksView>): void => {
    view = { ...view, limit: pageSize, ...changes };
    show(view);
  };

  for (const heading of headings) {
    heading.querySelector("button")?.addEventListener("click", () => {
      change({ sort: { column: heading.cellIndex, descending: heading.ariaSort === "ascending" } });
    });
  }
  search.addEventListener("input", () => change({ search: search.value }));
  filter.addEventListener("input", () => change({ tag: filter.value }));
  more.addEventListener("click", () => change({ limit: view.limit + 4 * pageSize }));
  addEventListener("beforeprint", () => show({ ...view, limit: Infinity }));
  addEventListener("afterprint", () => show(view));

  laterRows.remove();
  search.value = view.search;
  // A regrade may have taken the saved choice away.
  filter.selectedIndex = Math.max(
    0,
    [...filter.options].findIndex(({ value }) => value === view.tag),
  );
  change({ tag: filter.value, limit: view.limit });
  return () => view;
}

function readRow(element: HTMLTableRowElement): Row {
  const name = searchWords(element.querySelector("a")?.textContent ?? "");
  return { element, name, tags: JSON.parse(element.dataset.tags ?? "[]") };
}

/** A word that is a rule or a flag means just that: `late` finds no Slater, and `legal-moves` no `illegal-moves`. */
function answers({ name, tags }: Row, word: string, everyTag: Set<string>): boolean {
  if (everyTag.has(word)) return [...name, ...tags.flatMap(searchWords)].includes(word);
  return name.some((part) => part.includes(word));
}

function sorted(rows: Row[], sort: MarksView["sort"]): Row[] {
  if (sort === undefined) return rows;
  return rows
    .map((row) => ({ row, key: keyOf(row.element.cells[sort.column]) }))
    .sort((one, other) => (sort.descending ? -1 : 1) * compare(one.key, other.key))
    .map(({ row }) => row);
}

function keyOf(cell: HTMLElement | undefined): number | string {
  const key = cell?.dataset.key;
  return key === undefined ? (cell?.textContent ?? "") : Number(key);
}

function compare(one: number | string, other: number | string): number {
  if (typeof one === "number" && typeof other === "number") return one - other;
  return collator.compare(String(one), String(other));
}
