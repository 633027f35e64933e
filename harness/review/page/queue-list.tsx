import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count, grouped } from "../../count.js";
import { number } from "../../report/content/wording.js";
import { printable } from "../../report/printable.js";
import type { ClassView, Row } from "../protocol.js";
import { open, setFilter } from "./actions.js";
import { faultKey, kinds } from "./queue.js";
import { state } from "./state.js";

/** Rows drawn on either side of the student who is open. The search reaches the rest. */
const reach = 150;

export function QueueList({ view }: { view: ClassView }): VNode {
  const { queue, filter, student } = state;
  const current = student?.result.id;
  const list = useRef<HTMLOListElement>(null);
  useCurrentInView(list, current);

  const rows = new Map(view.students.map((row) => [row.id, row]));
  const from = Math.max(0, queue.indexOf(current ?? "") - reach);
  const drawn = queue.slice(from, from + 2 * reach).flatMap((id) => rows.get(id) ?? []);
  return (
    <nav class="queue" aria-label="Queue">
      <input
        type="search"
        aria-label="Search by name"
        placeholder="Search by name"
        value={filter.search}
        onInput={(event) => setFilter({ search: event.currentTarget.value })}
      />
      <select
        aria-label="Show"
        value={filter.show}
        onChange={(event) => setFilter({ show: event.currentTarget.value })}
      >
        {Object.entries(kinds).map(([kind, { label, holds }]) => (
          <option key={kind} value={kind}>
            {label} ({grouped(view.students.filter(holds).length)})
          </option>
        ))}
        {view.faults.map((fault) => (
          <option key={faultKey(fault)} value={faultKey(fault)}>
            {faultKey(fault)} ({grouped(fault.students.length)})
          </option>
        ))}
      </select>
      <ol ref={list}>
        {from > 0 && <More amount={from} id={queue[from - 1]} />}
        {drawn.map((row) => (
          <li key={row.id}>
            <button
              aria-current={row.id === current}
              tabIndex={row.id === current ? 0 : -1}
              title={row.look.join("\n")}
              onClick={() => open(row.id)}
            >
              <Flag row={row} />
              <span class="name">{printable(row.name)}</span>
              <span class="points">{row.score === null ? "–" : number(row.score)}</span>
            </button>
          </li>
        ))}
        {from + drawn.length < queue.length && (
          <More amount={queue.length - from - drawn.length} id={queue[from + drawn.length]} />
        )}
        {queue.length === 0 && <li class="quiet">Nobody.</li>}
      </ol>
    </nav>
  );
}

/** Scrolls `list` to its current row whenever `current` changes. */
export function useCurrentInView(list: RefObject<HTMLOListElement | null>, current: unknown): void {
  useEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current=true]")];
    // scrollIntoView would move the whole page too.
    if (
      box &&
      row &&
      Math.abs(row.offsetTop - box.scrollTop - box.clientHeight / 2) > box.clientHeight / 2 - row.offsetHeight
    ) {
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
    }
  }, [current]);
}

function More({ amount, id = "" }: { amount: number; id?: string }): VNode {
  return (
    <li>
      <button class="quiet" onClick={() => open(id)}>
        {count(amount, "more student")}…
      </button>
    </li>
  );
}

function Flag({ row }: { row: Row }): VNode {
  const [kind, sign, label] =
    row.look.length > 0
      ? ["unknown", "!", "needs a look"]
      : row.unmarked.length > 0
        ? ["manual", "✎", "waits for a mark"]
        : ["pass", "✓", "done"];
  return (
    <span class={`mark ${kind}`} role="img" aria-label={label}>
      {sign}
    </span>
  );
}
