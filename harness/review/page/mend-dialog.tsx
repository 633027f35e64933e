import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SourceFile } from "../../files/source-file.js";
import { messageOf } from "../../input-error.js";
import { marks, outOf } from "../../report/content/wording.js";
import { printable, printableBlock } from "../../report/printable.js";
import type { StudentView, Trial } from "../protocol.js";
import { about, inTurn, save } from "./actions.js";
import { close, Dialog, FieldInput } from "./dialogs.js";
import { Editor } from "./editor.js";
import { Evidence } from "./evidence.js";
import { amount, deductField, reasonField } from "./forms.js";
import { ask } from "./server.js";
import { state, type Values } from "./state.js";

/** Edits a copy of the student's source, shows what it would get, and makes it count. */
export function MendDialog({ student }: { student: StudentView }): VNode {
  const start = state.cursor ?? student.result.rules.flatMap(({ where = [] }) => where)[0];
  const [sources, setSources] = useState(student.draft);
  const [path, setPath] = useState(start?.file);
  const [tried, setTried] = useState<{ sources: SourceFile[]; trial: Trial }>();
  const [note, setNote] = useState("");
  const source = sources.find((one) => one.path === path) ?? sources[0];

  const regrade = async (): Promise<void> => {
    setNote("Grading…");
    try {
      setTried({ sources, trial: await ask<Trial>("trial", {}, { sources }) });
      setNote("");
    } catch (error) {
      setNote(messageOf(error));
    }
  };
  const accept = ({ deduct, reason }: Values): void => {
    const decision = about({ mended: sources, deduct: amount(deduct), reason });
    inTurn(() => save("accepted a mended copy", { decisions: [decision] }).then(close), setNote);
  };
  const mayClose = (): boolean => sources === student.draft || confirm("Throw away what you mended?");
  const isCurrent = tried?.sources === sources;

  return (
    <Dialog title={`Mend a copy: ${printable(student.name)}`} kind="mend" mayClose={mayClose}>
      <div
        class="halves"
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && void regrade()}
      >
        <div>
          {sources.length > 1 && (
            <select
              aria-label="File"
              value={source?.path}
              onChange={(event) => setPath(event.currentTarget.value)}
            >
              {sources.map((one) => (
                <option key={one.path} value={one.path}>
                  {printable(one.path)}
                </option>
              ))}
            </select>
          )}
          {source && (
            <Editor
              source={source}
              line={source.path === start?.file ? start.line : undefined}
              onChange={(text) =>
                setSources((all) => all.map((one) => (one.path === source.path ? { ...one, text } : one)))
              }
            />
          )}
        </div>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            accept(Object.fromEntries(new FormData(event.currentTarget)) as Values);
          }}
        >
          <button type="button" aria-keyshortcuts="Control+Enter" onClick={regrade}>
            Regrade <kbd aria-hidden="true">Ctrl+Enter</kbd>
          </button>
          <p class="prose" role="status">
            {note || (tried && !isCurrent ? "The copy has changed since this verdict." : "")}
          </p>
          {tried && <Verdict trial={tried.trial} />}
          <FieldInput field={deductField} />
          <FieldInput field={reasonField()} />
          <div class="buttons">
            <button class="main" disabled={!isCurrent} title={isCurrent ? undefined : "Regrade it first"}>
              Accept this copy
            </button>
            <button type="button" onClick={() => mayClose() && close()}>
              Cancel
            </button>
          </div>
        </form>
      </div>
    </Dialog>
  );
}

function Verdict({ trial: { result, evidence } }: { trial: Trial }): VNode {
  const broken = result.rules.filter(({ status }) => status === "fail");
  return (
    <section aria-label="Verdict">
      <p class="score">{outOf(result.score ?? 0, result.maxScore)}</p>
      {broken.map(({ id, message }) => (
        <details key={id} class="card broken">
          <summary>
            <span class="mark fail">{marks.fail}</span> <b>{id}</b> {printableBlock(message)}
          </summary>
          <Evidence html={evidence[id]} />
        </details>
      ))}
      {result.reviewReasons.map((reason) => (
        <p key={reason} class="callout unknown prose">
          {printableBlock(reason)}
        </p>
      ))}
    </section>
  );
}
