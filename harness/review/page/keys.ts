import type { ItemView } from "../protocol.js";
import { inTurn, move, toggleItem, undoLast } from "./actions.js";
import { accept, acceptRepair, comment, deduct, editItem, setPoints } from "./forms.js";
import { movePair, movePart } from "./similar.js";
import { state, type Tab, update } from "./state.js";

interface Shortcut {
  does: string;
  run: () => void;
  /** It acts on a student, so it works only where one is shown. */
  onStudent?: boolean;
}

const goTo = (tab: Tab) => () => update({ tab });

export const shortcuts: Record<string, Shortcut> = {
  j: { does: "Next student", run: () => move(1), onStudent: true },
  k: { does: "Previous student", run: () => move(-1), onStudent: true },
  n: { does: "Next who needs something", run: () => move(1, true), onStudent: true },
  a: { does: "Accept the mark as it stands", run: accept, onStudent: true },
  r: { does: "Accept the offered repair", run: acceptRepair, onStudent: true },
  p: { does: "Set a rule's points", run: () => setPoints(), onStudent: true },
  d: { does: "Take points off", run: deduct, onStudent: true },
  s: {
    does: "Go to the source; the arrow keys then pick a line",
    run: () => focus(".source ol"),
    onStudent: true,
  },
  c: { does: "Comment, on the picked line if there is one", run: comment, onStudent: true },
  m: { does: "Mend a copy and regrade it", run: mend, onStudent: true },
  e: {
    does: "Show or hide the evidence",
    run: () => update({ showsEvidence: !state.showsEvidence }),
    onStudent: true,
  },
  i: { does: "New rubric item", run: () => editItem() },
  u: { does: "Undo", run: undoLast },
  "/": { does: "Search the queue", run: () => focus(".queue input") },
  q: { does: "Students", run: goTo("students") },
  f: { does: "Faults", run: goTo("faults") },
  l: { does: "Similar programs", run: goTo("similar") },
  x: { does: "Export", run: goTo("export") },
  "?": { does: "These keys", run: () => update({ over: "keys" }) },
};

/** In the tab of similar programs, these take the place of the same keys above. */
export const pairShortcuts: Record<string, Shortcut> = {
  j: { does: "Next pair", run: () => movePair(1) },
  k: { does: "Previous pair", run: () => movePair(-1) },
  n: { does: "Next shared part", run: () => movePart(1) },
  p: { does: "Previous shared part", run: () => movePart(-1) },
};

const digits = "1234567890";

/** The rubric's items in the order in which they are shown, each with its key while those last. */
export function keyedItems(): (ItemView & { key?: string })[] {
  const { rules = [], rubric = [] } = state.view ?? {};
  return rules
    .flatMap(({ id }) => rubric.filter(({ rule }) => rule === id))
    .map((item, at) => ({ ...item, key: digits[at] }));
}

export function mend(): void {
  inTurn(async () =>
    update(state.student?.draft.length ? { over: "mend" } : { status: "There is no source to mend." }),
  );
}

export function onKey(event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
  if (state.over !== undefined || altKey) return;
  if (
    target instanceof HTMLElement &&
    target.matches("select, textarea, input:not([type=checkbox], [type=range])")
  ) {
    if (key === "Escape" || (key === "Enter" && target.closest("header, .queue"))) target.blur();
    return;
  }
  const item = keyedItems().find((one) => one.key === key);
  const keys = state.tab === "similar" ? { ...shortcuts, ...pairShortcuts } : shortcuts;
  const plain = item ? { run: () => toggleItem(item), onStudent: true } : keys[key.toLowerCase()];
  const shortcut = ctrlKey || metaKey ? key === "z" && shortcuts.u : plain;
  if (!shortcut || (shortcut.onStudent && (state.tab !== "students" || !state.student))) return;
  event.preventDefault();
  // A key that is held down may hurry through the queue, but decides only once.
  if (!repeat || "jk".includes(key)) shortcut.run();
}

function focus(selector: string): void {
  update({ tab: "students" });
  queueMicrotask(() => document.querySelector<HTMLElement>(selector)?.focus());
}
