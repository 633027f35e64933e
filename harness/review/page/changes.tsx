import type { VNode } from "preact";
import type { Change } from "../../grade/results.js";
import { changeText } from "../../report/content/changes.js";
import { printableBlock } from "../../report/printable.js";
import { undoOverride } from "./actions.js";

/** What people have decided. Of decisions that clash, undoing one leaves the other standing. */
export function Changes({ changes }: { changes: Change[] }): VNode | null {
  if (changes.length === 0) return null;
  return (
    <section class="changes" aria-label="Changed by a person">
      <h3>Changed by a person</h3>
      <ul>
        {changes.map((change, index) => {
          const { id, by, at, clash, description } = change;
          return (
            <li key={`${id} ${index}`} class={clash ? "unknown" : undefined}>
              <div class="prose">
                {clash && <b>Clash: </b>}
                {printableBlock(changeText(change))}
                <small class="quiet">{[by, at && when(at)].filter(Boolean).join(", ")}</small>
              </div>
              {id !== undefined && (
                <button class="small" aria-label={`Undo: ${description}`} onClick={() => undoOverride(id)}>
                  Undo
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function when(at: string): string {
  const date = new Date(at);
  return Number.isNaN(date.getTime())
    ? at
    : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
