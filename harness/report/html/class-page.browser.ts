// Sorts and searches the marks table. Only the rows on show are in the page, so a large class stays quick.

const table = document.querySelector("#marks") as HTMLTableElement;
const search = document.querySelector("#search") as HTMLInputElement;
const counter = document.querySelector("#shown") as HTMLOutputElement;
const more = document.querySelector("#more") as HTMLButtonElement;
const [shownRows, laterRows] = [...table.tBodies] as [HTMLTableSectionElement, HTMLTableSectionElement];

const pageSize = shownRows.rows.length;
const everyRow = [...table.querySelectorAll<HTMLTableRowElement>("tbody tr")].map((row) => ({
  row,
  words: folded(row.dataset.words ?? ""),
}));
const collator = new Intl.Collator(undefined, { numeric: true });
let sorted = everyRow;
let limit = pageSize;

laterRows.remove();
for (const heading of table.querySelectorAll<HTMLTableCellElement>("thead th")) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}
search.addEventListener("input", () => show(pageSize));
more.addEventListener("click", () => show(limit + 4 * pageSize));
addEventListener("beforeprint", () => show(Infinity));
addEventListener("afterprint", () => show(pageSize));
show(pageSize);

function show(most: number): void {
  const wanted = folded(search.value).split(/\s+/);
  const found = sorted.filter(({ words }) => wanted.every((word) => words.includes(word)));
  limit = most;
  shownRows.replaceChildren(...found.slice(0, limit).map(({ row }) => row));
  const cut = found.length > limit ? `, the first ${limit} shown` : "";
  counter.textContent = `${found.length} of ${everyRow.length}${cut}`;
  more.hidden = found.length <= limit;
}

function sortBy(heading: HTMLTableCellElement): void {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.ariaSort = sign === 1 ? "ascending" : "descending";
  sorted = everyRow
    .map((entry) => ({ entry, key: keyOf(entry.row.cells[heading.cellIndex]) }))
    .sort((one, other) => sign * compare(one.key, other.key))
    .map(({ entry }) => entry);
  show(pageSize);
}

function keyOf(cell: HTMLElement | undefined): number | string {
  const key = cell?.dataset.key;
  return key === undefined ? (cell?.textContent ?? "") : Number(key);
}

function compare(one: number | string, other: number | string): number {
  if (typeof one === "number" && typeof other === "number") return one - other;
  return collator.compare(String(one), String(other));
}

/** Without case or accents, so that "zoe" finds "Zoë". */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export {};
