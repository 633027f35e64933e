import type { VNode } from "preact";
import { grouped } from "../../count.js";
import { number } from "../../report/content/wording.js";
import { printable } from "../../report/printable.js";
import type { ClassView, Row } from "../protocol.js";
import { open, setFilter } from "./actions.js";
import { LongList } from "./long-list.js";
import { faultKey, kinds } from "./queue.js";
import { state } from "./state.js";

export function QueueList({ view }: { view: ClassView }): VNode {
  const { queue, filter, student } = state;
  const rows = new Map(view.students.map((row) => [row.id, row]));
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
      <LongList
        items={queue}
        current={student?.result.id}
        noun="student"
        keyOf={(id) => id}
        titleOf={(id) => rows.get(id)?.look.join("\n")}
        draw={(id) => rowContent(rows.get(id))}
        onOpen={open}
      />
    </nav>
  );
}

function rowContent(row: Row | undefined): VNode | undefined {
  if (row === undefined) return undefined;
  const [kind, sign, label] =
    row.look.length > 0
      ? ["unknown", "!", "needs a look"]
      : row.unmarked.length > 0
        ? ["manual", "✎", "waits for a mark"]
        : ["pass", "✓", "done"];
  return (
    <>
      <span class={`mark ${kind}`} role="img" aria-label={label}>
        {sign}
      </span>
      <span class="name">{printable(row.name)}</span>
      <span class="points">{row.score === null ? "–" : number(row.score)}</span>
    </>
  );
}
