import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../count.js";
import { messageOf } from "../../input-error.js";
import { printable, printableBlock } from "../../report/printable.js";
import type { ClassView, FaultView, StudentView } from "../protocol.js";
import { setFilter } from "./actions.js";
import { Evidence } from "./evidence.js";
import { commentOnFault, setPointsOfFault } from "./forms.js";
import { faultKey } from "./queue.js";
import { ask } from "./server.js";
import { complain } from "./state.js";

export function FaultsTab({ view }: { view: ClassView }): VNode {
  return (
    <main class="sheet">
      <h2>Faults</h2>
      <p class="quiet">
        {view.faults.length > 0
          ? "Decide or comment once for all who share a fault."
          : "Nobody breaks a rule."}
      </p>
      {view.faults.map((group) => (
        <Fault key={faultKey(group)} group={group} />
      ))}
    </main>
  );
}

function Fault({ group }: { group: FaultView }): VNode {
  const { rule, fault, students } = group;
  const [example, setExample] = useState<StudentView>();
  const decided = students.filter(({ set }) => set.length > 0).length;
  const load = (): Promise<void> =>
    ask<StudentView>("student", { id: students[0]?.id ?? "" }).then(setExample, (error: unknown) =>
      complain(messageOf(error)),
    );
  return (
    <section class="card" aria-label={faultKey(group)}>
      <h3>
        <span class="fail tag">{rule}</span> {printable(fault)}
      </h3>
      <p class="quiet">
        {count(students.length, "student")}
        {decided > 0 && `; points are set for ${decided}`}.
      </p>
      <div class="buttons">
        <button onClick={() => commentOnFault(group)}>Comment for all</button>
        <button onClick={() => setPointsOfFault(group)}>Set points for all</button>
        <button onClick={() => setFilter({ show: faultKey(group), search: "" })}>Go through them</button>
      </div>
      <details onToggle={() => example ?? load()}>
        <summary>An example</summary>
        <p class="prose">
          {printableBlock(example?.result.rules.find(({ id }) => id === rule)?.message ?? "")}
        </p>
        <Evidence html={example?.evidence[rule]} />
      </details>
    </section>
  );
}
