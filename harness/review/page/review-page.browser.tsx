import { options, render, type VNode } from "preact";
import { grouped } from "../../count.js";
import type { ClassView } from "../protocol.js";
import { setMarker, start } from "./actions.js";
import { FormDialog, KeysDialog } from "./dialogs.js";
import { ExportTab } from "./export-tab.js";
import { FaultsTab } from "./faults-tab.js";
import { onKey } from "./keys.js";
import { MendDialog } from "./mend-dialog.js";
import { isDone } from "./queue.js";
import { QueueList } from "./queue-list.js";
import { SimilarTab } from "./similar-tab.js";
import { state, type Tab, update, useRedraw } from "./state.js";
import { Student } from "./student.js";

const tabs: Record<Tab, string> = {
  students: "Students",
  faults: "Faults",
  similar: "Similar",
  export: "Export",
};

function Page(): VNode {
  useRedraw();
  const { view, student, tab, over, problems } = state;
  return (
    <>
      {view && <Header view={view} />}
      {problems.length > 0 && (
        <div class="problem fail" role="alert">
          <p class="prose">{problems.join("\n")}</p>
          <button onClick={() => update({ problems: [] })}>Dismiss</button>
        </div>
      )}
      {view && tab === "students" && (
        <main class="students">
          <QueueList view={view} />
          {student ? (
            <Student key={student.result.id} view={view} student={student} />
          ) : (
            <p>Nobody is open.</p>
          )}
        </main>
      )}
      {view && tab === "faults" && <FaultsTab view={view} />}
      {view && tab === "similar" && <SimilarTab />}
      {view && <ExportTab view={view} isShown={tab === "export"} />}
      {over === "keys" && <KeysDialog />}
      {over === "mend" && student && <MendDialog student={student} />}
      {typeof over === "object" && <FormDialog key={over} form={over} />}
    </>
  );
}

function Header({ view }: { view: ClassView }): VNode {
  const { length } = view.students;
  return (
    <header>
      <h1>{view.title}</h1>
      <nav aria-label="Views">
        {Object.entries(tabs).map(([tab, label]) => (
          <button key={tab} aria-pressed={state.tab === tab} onClick={() => update({ tab: tab as Tab })}>
            {label}
          </button>
        ))}
      </nav>
      <span>
        {grouped(view.students.filter(isDone).length)} of {grouped(length)} done
      </span>
      <span class="status" role="status">
        {state.status}
      </span>
      <label>
        Marker <input value={state.marker} onInput={(event) => setMarker(event.currentTarget.value)} />
      </label>
      <button onClick={() => update({ over: "keys" })}>Keys</button>
    </header>
  );
}

// A form must have the focus before the next key comes.
options.debounceRendering = queueMicrotask.bind(window);
addEventListener("keydown", onKey);
render(<Page />, document.getElementById("page") ?? document.body);
start();
