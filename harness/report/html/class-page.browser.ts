// The view is kept in the page's history entry, so that Back and a reload find it as it was left.

import { type MarksView, startMarks } from "./marks-view.js";

interface PageView {
  marks?: MarksView;
  /** Whether each fold is open. */
  folds: boolean[];
  /** How far the table is scrolled in its own frame, which a browser does not keep. */
  scrolled: ScrollToOptions;
}

const saved = history.state as PageView | null;
const folds = [...document.querySelectorAll("details")];
const table = document.querySelector<HTMLTableElement>("#marks");
const frame = table?.parentElement;
const marksView = table && startMarks(table, saved?.marks);

if (saved?.folds.length === folds.length) folds.forEach((fold, at) => (fold.open = saved.folds[at] ?? false));
if (saved) frame?.scrollTo(saved.scrolled);
addEventListener("input", save);
addEventListener("click", save);
addEventListener("toggle", save, { capture: true });

// The style sheet keeps the focus clear of the headings and the names, which stay in view.
const corner = table?.querySelector("th");
if (table && corner) {
  new ResizeObserver(() => {
    table.style.setProperty("--headings", `${corner.offsetHeight}px`);
    table.style.setProperty("--names", `${corner.offsetWidth}px`);
  }).observe(corner);
}

for (const button of document.querySelectorAll<HTMLButtonElement>(".project")) {
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => void button.previousElementSibling?.requestFullscreen());
}

function save(): void {
  const view: PageView = {
    marks: marksView?.(),
    folds: folds.map(({ open }) => open),
    scrolled: { top: frame?.scrollTop, left: frame?.scrollLeft },
  };
  history.replaceState(view, "");
}
