import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { grouped } from "../../count.js";
import { messageOf } from "../../input-error.js";
import { printable } from "../../report/printable.js";
import type { ClassView, ExportQuery, ExportReply, Upload } from "../protocol.js";
import { inTurn } from "./actions.js";
import { amount } from "./forms.js";
import { ask } from "./server.js";
import { update } from "./state.js";

const choices = {
  changed: "Only marks that changed since the last export",
  includeReview: "Also those who still need review, as their scores stand",
  zeroMissing: "Give 0 to those who handed in nothing",
} as const;

/** It stays in the page while hidden, so that the roster and the choices outlast a look at a student. */
export function ExportTab({ view, isShown }: { view: ClassView; isShown: boolean }): VNode {
  const [query, setQuery] = useState<ExportQuery>({
    to: view.gradebooks.find(({ name }) => name === view.platform)?.name ?? "csv",
  });
  const [outcome, setOutcome] = useState<ExportReply | string>();
  const change = (more: Partial<ExportQuery>): void => setQuery((earlier) => ({ ...earlier, ...more }));
  const { takesFeedback = false } = view.gradebooks.find(({ name }) => name === query.to) ?? {};
  const request = { ...query, withFeedback: takesFeedback && query.withFeedback };

  useEffect(() => {
    let isWanted = isShown;
    const show = (reply: ExportReply | string): unknown => isWanted && setOutcome(reply);
    if (isShown)
      ask<ExportReply>("export", {}, { ...query, withFeedback: false, isPreview: true })
        .catch(messageOf)
        .then(show);
    return () => void (isWanted = false);
  }, [query, view.version, isShown]);

  const download = (): void =>
    inTurn(async () => {
      const reply = await ask<ExportReply>("export", {}, request);
      saveAs(`${query.to}-import.csv`, reply.text);
      if (reply.zipBase64)
        saveAs(
          `${query.to}-feedback.zip`,
          Uint8Array.from(atob(reply.zipBase64), (byte) => byte.charCodeAt(0)),
        );
      setOutcome(reply);
      update({ status: `Exported: ${reply.total}` });
    });

  const checkbox = (name: keyof typeof choices | "withFeedback", label: string): VNode => (
    <label key={name} class="field checkbox">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={query[name] ?? false}
        onChange={(event) => change({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
  const table = (name: "roster" | "map", label: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        type="file"
        onChange={async (event) => change({ [name]: await uploadOf(event.currentTarget.files?.[0]) })}
      />
    </label>
  );
  return (
    <main class="sheet export" hidden={!isShown}>
      <h2>Export to the gradebook</h2>
      <div class="halves">
        <section class="card" aria-label="Choices">
          <label class="field">
            <span>Gradebook</span>
            <select
              value={query.to}
              onChange={(event) => change({ to: event.currentTarget.value as ExportQuery["to"] })}
            >
              {view.gradebooks.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          {table(
            "roster",
            view.roster
              ? `Roster, if not ${view.roster}`
              : "Roster: the gradebook or worksheet that you downloaded",
          )}
          {Object.entries(choices).map(([name, label]) => checkbox(name as keyof typeof choices, label))}
          {takesFeedback && checkbox("withFeedback", "Also a zip of the students' reports")}
          <details>
            <summary>More</summary>
            <label class="field">
              <span>The assignment's column, where the roster has several</span>
              <input onChange={(event) => change({ column: event.currentTarget.value || undefined })} />
            </label>
            <label class="field">
              <span>What it is out of, if not as in the roster</span>
              <input
                type="number"
                min={0}
                step="any"
                onChange={(event) => change({ points: amount(event.currentTarget.value) })}
              />
            </label>
            {table("map", "A table that joins submissions to the roster")}
          </details>
          <button
            class="main"
            disabled={typeof outcome !== "object" || outcome.marks === 0}
            onClick={download}
          >
            Download the import file
          </button>
        </section>
        <section aria-label="Preview">
          {typeof outcome === "object" ? (
            <Preview reply={outcome} />
          ) : (
            <p class="callout fail prose">{outcome}</p>
          )}
        </section>
      </div>
    </main>
  );
}

function Preview({ reply }: { reply: ExportReply }): VNode {
  return (
    <>
      <p class="total">{printable(reply.total)}</p>
      {reply.warnings.map((warning) => (
        <p key={warning} class="callout unknown">
          {printable(warning)}
        </p>
      ))}
      {reply.sections.map(({ heading, lines }) => (
        <details key={heading} class="card" open>
          <summary>
            <b>{heading}</b> ({grouped(lines.length)})
          </summary>
          <ul>
            {lines.map((line, at) => (
              <li key={at}>{printable(line)}</li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

/** As bytes, since the server knows the encodings that spreadsheets save. */
async function uploadOf(file: File | undefined): Promise<Upload | undefined> {
  if (file === undefined) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function saveAs(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
